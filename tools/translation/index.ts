export { checkStrings, compileStrings, type StringsOptions, type StringsReport } from "./compile-strings.ts";
export { extract } from "./extract.ts";
export { type GameStrings, readGameStrings } from "./game-strings.ts";
export { unextracted, updateStrings } from "./update-strings.ts";
