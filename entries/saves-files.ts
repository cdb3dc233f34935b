export { fileStorage } from "../plugins/adventure/save-files/index.ts";
