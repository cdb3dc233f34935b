import type { Emphasis, Span } from "./markup.ts";
import type { FontMetrics, ResolvedStyle } from "./types.ts";

/** One character as a reader counts them: a glyph of the font, something that the browser shapes, or an icon. */
export type Cell = {
  readonly kind: "glyph" | "shaped" | "icon";
  readonly text: string;
  readonly emphasis: Emphasis;
  readonly icon: string | undefined;
  /** How far the pen moves on. */
  width: number;
  /** How far right of the pen the glyph stands. Only digits of equal width use it. */
  inset: number;
};

const NEEDS_SEGMENTS = /[^\0-\u02ff\u0400-\u0482\u2010-\u2027]/;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60]/u;
const UNSPACED = /[\p{Mn}\p{Me}\p{Cf}\p{Cc}]/gu;
export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** How much a bold glyph is thickened on each side, in ems. */
export const BOLD_WEIGHT = 0.024;

let segmenter: Intl.Segmenter | undefined;

export function graphemes(text: string): string[] {
  if (!NEEDS_SEGMENTS.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function cellsOf(spans: readonly Span[], style: ResolvedStyle, font: FontMetrics): Cell[] {
  const scale = style.size / font.size;
  const digit = style.digits ? Math.max(...[..."0123456789"].map((one) => advanceOf(one, font) ?? 0)) : 0;
  const cells: Cell[] = [];
  for (const { text: whole, icon, emphasis: given } of spans) {
    const emphasis = { ...given, bold: given.bold || style.bold, italic: given.italic || style.italic };
    const extra = style.letterSpacing + (emphasis.bold ? style.size * (font.pixel ?? 2 * BOLD_WEIGHT) : 0);
    for (const text of graphemes(whole)) {
      const advance = icon === undefined ? advanceOf(text, font) : undefined;
      const kind = icon !== undefined ? "icon" : advance === undefined ? "shaped" : "glyph";
      const natural = advance === undefined ? style.size * (icon ? 1 : reservedEms(text)) : advance * scale;
      const tabular = digit > 0 && /^\d$/.test(text);
      const width = tabular ? digit * scale : natural;
      const previous = cells.at(-1);
      if (previous && !tabular) previous.width += (font.kernings.get(previous.text + text) ?? 0) * scale;
      const inset = font.pixel ? 0 : (width - natural) / 2;
      cells.push({ kind, text, emphasis, icon, width: width > 0 ? width + extra : 0, inset });
    }
  }
  return cells;
}

function advanceOf(text: string, font: FontMetrics): number | undefined {
  if (/^[\n\u00ad\u200b\ufeff]$/.test(text)) return 0;
  return font.advances.get(/^[\u00a0\u202f]$/.test(text) ? " " : text);
}

/**
 * The room kept for a character that the font lacks. It comes from the script alone and never from the browser, so
 * that lines break at the same places on every machine. What the browser draws is narrowed to it if need be.
 */
function reservedEms(text: string): number {
  if (/\p{Emoji_Presentation}|\ufe0f/u.test(text)) return 1.25;
  if (WIDE.test(text)) return 1;
  return [...text.replace(UNSPACED, "")].length * (RIGHT_TO_LEFT.test(text) ? 0.54 : 0.66);
}
