export { type AppAtSave, appAtSave } from "./app-at-save.ts";
export { decode, MAX_MEGABYTES } from "./format.ts";
export { entryText } from "./log.ts";
export { savesPlugin } from "./plugin.ts";
export { SaveError } from "./save-error.ts";
export { indexedDbStorage } from "./storage/indexed-db.ts";
export { memoryStorage } from "./storage/memory.ts";
export type * as Saves from "./types.ts";
