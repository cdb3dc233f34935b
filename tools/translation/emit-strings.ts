import type { ParamUse } from "../../src/messages/index.ts";
import type { Entry } from "./read-strings.ts";

export const HEADER = "// Written by `inkgate assets` from the strings files. Edit those, not this.";

const TYPES: Record<ParamUse, string> = { value: "I18n.Param", number: "number", select: "string | number | boolean" };
const quote = JSON.stringify;

/** `strings.ts`: the params of each key, and an import for each locale. */
export function emitIndex(
  keys: ReadonlyMap<string, ReadonlyMap<string, ParamUse>>,
  locales: readonly string[],
): string {
  const paramsOf = (params: ReadonlyMap<string, ParamUse>): string =>
    params.size === 0
      ? "undefined"
      : `{ ${[...params].map(([name, use]) => `${quote(name)}: ${TYPES[use]}`).join("; ")} }`;
  return module([
    "export type Strings = {",
    ...sorted(keys).map(([key, params]) => `  ${quote(key)}: ${paramsOf(params)};`),
    "};",
    "",
    "export const locales: Record<string, I18n.Source> = {",
    ...locales.map((locale) => `  ${quote(locale)}: () => import("./strings.${locale}.ts"),`),
    "};",
  ]);
}

/** `strings.<locale>.ts`: the compiled messages. */
export function emitLocale(table: ReadonlyMap<string, Entry>): string {
  // In an object literal only a computed "__proto__" is a key.
  const literal = (value: unknown): string => quote(value).replace(/(?<=[{,])"__proto__":/g, '["__proto__"]:');
  return module([
    "const messages: I18n.CompiledMessages = {",
    ...sorted(table).map(([key, { message }]) => `  ${literal({ [key]: message }).slice(1, -1)},`),
    "};",
    "",
    "export default messages;",
  ]);
}

function module(lines: readonly string[]): string {
  return [HEADER, 'import type { I18n } from "inkgate";', "", ...lines, ""].join("\n");
}

function sorted<Value>(table: ReadonlyMap<string, Value>): [string, Value][] {
  return [...table].sort(([a], [b]) => (a < b ? -1 : 1));
}
