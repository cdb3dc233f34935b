export { fileStorage } from "./file-storage.ts";
export { openSaveFile } from "./save-file.ts";
