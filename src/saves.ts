export {
  appAtSave,
  indexedDbStorage,
  memoryStorage,
  SaveError,
  type Saves,
  savesPlugin,
} from "../plugins/saves/index.ts";
