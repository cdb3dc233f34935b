const NAMED: Record<string, string> = { a: "\x07", b: "\b", f: "\f", v: "\v" };
const ESCAPE = /((?:\\[0-7]{1,3}|\\x[\da-fA-F]{1,2})+)|\\(.)/g;
/** A line of strings, or the same of a retired message or of the words before. */
const HOLDS_STRINGS = /^\s*(#~?\|?\s*)?(msg(ctxt|id|str)\S*\s*)?"/;

function fromBytes(escapes: string): string {
  const bytes = escapes
    .split("\\")
    .slice(1)
    .map((digits) => (digits[0] === "x" ? Number.parseInt(digits.slice(1), 16) : Number.parseInt(digits, 8)));
  return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(Uint8Array.from(bytes));
}

/** Writes out the escapes of C that gettext reads and `gettext-parser` does not: bytes by number, and \a, \b, \f and \v. */
export function expandEscapes(text: string): string {
  const expand = (line: string, index: number): string => {
    if (!line.includes("\\") || !HOLDS_STRINGS.test(line) || /^\s*#(?![~|])/.test(line)) return line;
    return line.replace(ESCAPE, (whole, bytes: string | undefined, letter: string) => {
      if (bytes === undefined && /[ntr"'?\\]/.test(letter)) return whole;
      try {
        const meant = bytes === undefined ? NAMED[letter] : fromBytes(bytes);
        if (meant !== undefined) return meant.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n");
      } catch (cause) {
        throw new Error(`At line ${index + 1}, the bytes ${whole} are not UTF-8.`, { cause });
      }
      throw new Error(`At line ${index + 1}, ${whole} is no escape. A backslash that is only text is written \\\\.`);
    });
  };
  return text.split("\n").map(expand).join("\n");
}
