export { noFile } from "./no-file.ts";
export { readText } from "./read-text.ts";
