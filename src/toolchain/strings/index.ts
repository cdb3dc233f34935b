export { checkStrings, compileStrings, type StringsOptions, type StringsReport } from "./compile.ts";
export { type ParsedMessage, parseMessage } from "./parse-message.ts";
