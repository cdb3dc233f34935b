// Bun and Node only. The saves plugin does not import this folder, so it never reaches a browser bundle.
export { fileStorage } from "./file-storage.ts";
export { openSaveFile } from "./save-file.ts";
