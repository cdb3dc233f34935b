export { type AppAtSave, appAtSave } from "./app-at-save.ts";
export { decode, decodeSave, MAX_MEGABYTES, type Save, uniqueName } from "./format.ts";
export { entryText } from "./log.ts";
export { savesPlugin } from "./plugin.ts";
export { SaveError, storageError } from "./save-error.ts";
export { indexedDbStorage } from "./storage/indexed-db.ts";
export { memoryStorage } from "./storage/memory.ts";
export type * as Saves from "./types.ts";
export type { Storage } from "./types.ts";
