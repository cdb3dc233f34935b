import type { I18n } from "../i18n/index.ts";

/** How a stretch of text departs from its style. */
export type Emphasis = { readonly bold: boolean; readonly italic: boolean; readonly color: number | undefined };
/** A stretch of text, or an icon, whose text is the object replacement character. */
export type Span = { readonly text: string; readonly emphasis: Emphasis; readonly icon?: string };

export const ICON = "\ufffc";
const TOKEN = /\\([\\<])|<(\/?)(b|i)>|<color=#([\da-f]{6})>|<\/color>|<icon=([^<>\n]+)>/gi;

/** Text that is shown exactly as given, with no tags read in it: a player's name, a maker's line. */
export function literal(text: string): string {
  return text.replace(/[\\<]/g, "\\$&");
}

/** A formatted message as one string, in which only the translator's tags count. */
export function markupOf(parts: readonly I18n.Part[]): string {
  // A backslash that escapes nothing is doubled, or it would escape the start of the next part.
  const closed = (text: string): string => text.replace(/\\[\\<]?/g, (found) => (found === "\\" ? "\\\\" : found));
  return parts.map(({ kind, text }) => (kind === "value" ? literal(text) : closed(text))).join("");
}

/** Reads the inline tags. Anything that is no tag stays text, and a tag left open lasts to the end. */
export function parseMarkup(markup: string): Span[] {
  const spans: Span[] = [];
  const depth = { b: 0, i: 0 };
  const colors: number[] = [];
  let emphasis: Emphasis = { bold: false, italic: false, color: undefined };
  let from = 0;
  const add = (text: string): void => void (text && spans.push({ text: tidy(text), emphasis }));
  for (const { 0: token, 1: escaped, 2: closing, 3: face, 4: color, 5: icon, index } of markup.matchAll(TOKEN)) {
    add(markup.slice(from, index) + (escaped ?? ""));
    from = index + token.length;
    if (escaped) continue;
    if (icon) spans.push({ text: ICON, emphasis, icon });
    else if (color) colors.push(Number.parseInt(color, 16));
    else if (!face) colors.pop();
    else {
      const name = face.toLowerCase() as "b" | "i";
      depth[name] = Math.max(0, depth[name] + (closing ? -1 : 1));
    }
    emphasis = { bold: depth.b > 0, italic: depth.i > 0, color: colors.at(-1) };
  }
  add(markup.slice(from));
  return spans;
}

/** One spelling for line ends and accents, so that the same words always take the same glyphs. */
function tidy(text: string): string {
  return text
    .normalize()
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replaceAll("\t", " ");
}
