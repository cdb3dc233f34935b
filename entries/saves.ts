export {
  appAtSave,
  indexedDbStorage,
  memoryStorage,
  SaveError,
  type Saves,
  savesPlugin,
} from "../plugins/adventure/saves/index.ts";
