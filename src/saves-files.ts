export { fileStorage } from "../plugins/saves/storage/files.ts";
