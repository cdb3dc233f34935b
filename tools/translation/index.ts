export { compileEntries, poFiles } from "./compile-po.ts";
export { checkStrings, compileStrings, type StringsOptions, type StringsReport } from "./compile-strings.ts";
export { type ParsedMessage, parseMessage } from "./parse-message.ts";
export { readPo } from "./po-file.ts";
export { readTemplate } from "./template.ts";
export { unextracted, updateStrings } from "./update-strings.ts";
export { keyClipsByLine } from "./voice-clips.ts";
