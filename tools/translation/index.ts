export { checkStrings, compileStrings, type StringsOptions, type StringsReport } from "./compile-strings.ts";
export { type GameStrings, messagesOf, readGameStrings } from "./game-strings.ts";
export { type ParsedMessage, parseMessage } from "./parse-message.ts";
export { unextracted, updateStrings } from "./update-strings.ts";
