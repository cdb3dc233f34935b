export { changesExcept, createUiState as createStage, type Deps, inOrder, type UiState as Stage } from "./state.ts";
