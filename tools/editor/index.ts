export { createEditorSite, EDITOR_PATH } from "./server/editor-site.ts";
export { GUARD_HEADERS, refusal } from "./server/guard.ts";
export { SceneFiles } from "./server/scene-files.ts";
