import { type Cell, cellsOf, RIGHT_TO_LEFT } from "./cells.ts";
import type { BreakFinder } from "./line-breaks.ts";
import { parseMarkup } from "./markup.ts";
import type { FontMetrics, ResolvedStyle } from "./types.ts";

export type Line = {
  /** In reading order, without the spaces at which it broke. */
  readonly cells: readonly Cell[];
  readonly width: number;
  /** How many characters stand before it. */
  readonly start: number;
  /** Whether its paragraph starts in a script that reads from the right. */
  readonly rtl: boolean;
};

/** The size is in whole units and includes the outline. */
export type Layout = { readonly width: number; readonly height: number; readonly lines: readonly Line[] };

export type Typeface = { readonly style: ResolvedStyle; readonly font: FontMetrics };

const NEVER_FIRST = /^[\p{Pe}\p{Pf},.;:!?…、。，．：；！？ー]/u;
/** Sums of advances are not exact, and a line must fit the width that was measured for it. */
const SLACK = 1e-3;
/** A longer run without a space is cut all the same: it may be a whole sentence, in a script that has no spaces. */
const LONGEST_WORD = 16;

export function lineHeightOf({ style, font }: Typeface): number {
  const height = style.size * (style.lineHeight ?? font.lineHeight / font.size);
  return font.pixel ? Math.round(height) : height;
}

export function layOut(markup: string, face: Typeface, maxWidth: number, findBreaks: BreakFinder): Layout {
  const cells = cellsOf(parseMarkup(markup), face.style, face.font);
  const edges = 2 * face.style.strokeWidth;
  const room = Math.max(maxWidth - edges, face.style.wrap === "words" ? widestWord(cells) : 0);
  const lines: Line[] = [];
  const hyphenFor = ({ emphasis }: Cell): Cell => cellsOf([{ text: "-", emphasis }], face.style, face.font)[0] as Cell;
  let start = 0;
  for (let end = 0; end <= cells.length; end++) {
    if (end < cells.length && cells[end]?.text !== "\n") continue;
    for (const line of wrap(cells.slice(start, end), room, findBreaks, hyphenFor)) {
      lines.push({ ...line, start: start + line.start });
    }
    start = end + 1;
  }
  const widest = lines.reduce((width, line) => Math.max(width, line.width), 0);
  const whole = (length: number): number => Math.max(0, Math.ceil(length + edges - SLACK));
  return { width: whole(widest), height: whole(lines.length * lineHeightOf(face)), lines };
}

function widestWord(cells: readonly Cell[]): number {
  let [widest, width, length] = [0, 0, 0];
  for (const cell of [...cells, { text: " ", width: 0 }]) {
    const ends = /^[ \n\u00ad]/.test(cell.text);
    if (ends && length <= LONGEST_WORD) widest = Math.max(widest, width);
    [width, length] = ends ? [0, 0] : [width + cell.width, length + 1];
  }
  return widest;
}

/** Fills lines greedily. A word that is wider than a line is cut where the line ends. */
function wrap(cells: readonly Cell[], room: number, findBreaks: BreakFinder, hyphenFor: (soft: Cell) => Cell): Line[] {
  const text = cells.map((cell) => cell.text).join("");
  const rtl = RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? "");
  /** A soft hyphen shows only where a line breaks after it. */
  const hyphenBefore = (end: number): [Cell] | undefined =>
    cells[end - 1]?.text === "\u00ad" ? [hyphenFor(cells[end - 1] as Cell)] : undefined;
  const lineOf = (start: number, end: number): Line => {
    let last = end;
    while (end < cells.length && last > start && cells[last - 1]?.text === " ") last--;
    const kept = cells.slice(start, last);
    if (end < cells.length) kept.splice(-1, 1, ...(hyphenBefore(end) ?? kept.slice(-1)));
    return { cells: kept, width: kept.reduce((sum, cell) => sum + cell.width, 0), start, rtl };
  };
  const unbroken = lineOf(0, cells.length);
  if (unbroken.width <= room + SLACK) return [unbroken];

  const breaks = findBreaks(text);
  let offset = 0;
  const mayStart = cells.map((cell) => {
    offset += cell.text.length;
    return breaks.has(offset - cell.text.length);
  });
  const lines: Line[] = [];
  for (let start = 0; start < cells.length; ) {
    let [end, width, chance] = [start, 0, start];
    for (; end < cells.length; end++) {
      const cell = cells[end] as Cell;
      if (mayStart[end] && width + (hyphenBefore(end)?.[0].width ?? -width) <= room + SLACK) chance = end;
      width += cell.width;
      if (width > room + SLACK && end > start && cell.text !== " ") break;
    }
    if (end < cells.length) end = chance > start ? chance : cutBefore(cells, start, end);
    const line = lineOf(start, end);
    // Spaces at the very end count where they fit, so that a caret can stand after them.
    lines.push(line.width > room + SLACK ? withoutEndSpaces(line) : line);
    start = end;
  }
  return lines.length > 0 ? lines : [unbroken];
}

function withoutEndSpaces(line: Line): Line {
  const cells = line.cells.slice(0, line.cells.findLastIndex((cell) => cell.text !== " ") + 1);
  return { ...line, cells, width: cells.reduce((sum, cell) => sum + cell.width, 0) };
}

/** The last place up to `end` at which the next line would not start with closing punctuation. */
function cutBefore(cells: readonly Cell[], start: number, end: number): number {
  for (let cut = end; cut > start; cut--) if (!NEVER_FIRST.test(cells[cut]?.text ?? "")) return cut;
  return end;
}
