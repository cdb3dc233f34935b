import { readText } from "../files/index.ts";

/** The moves of a route file, with their line numbers. A `#` at the start of a word begins a comment. */
export function readRoute(file: string): { line: number; text: string }[] {
  return readText(file)
    .split(/\r\n|\r|\n/)
    .map((text, index) => ({ line: index + 1, text: text.replace(/(^|\s)#.*/, "").trim() }))
    .filter(({ text }) => text !== "");
}
