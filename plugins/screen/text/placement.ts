import type { Renderer } from "../renderer/index.ts";
import { type Cell, RIGHT_TO_LEFT } from "./cells.ts";
import { type Layout, type Line, lineHeightOf, type Typeface } from "./layout.ts";
import type { TextData } from "./types.ts";

/** A cell at the left end of its baseline. `shown` is false for one that a typewriter has not reached. */
export type PlacedCell = { readonly cell: Cell; readonly x: number; readonly y: number; readonly shown: boolean };

/** Neighbouring cells that the browser shapes together, and the room that was kept for them. */
export type Stretch = {
  readonly cells: readonly PlacedCell[];
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly rtl: boolean;
  /** Where it stands in its room when it is narrower: 0 is left and 1 is right. */
  readonly lean: number;
};

export type Placement = { box: Renderer.Rect; loose: PlacedCell[]; stretches: Stretch[] };

/** Gives each cell of a layout its place in the entity's units. */
export function place(layout: Layout, face: Typeface, { anchor, width, reveal }: Readonly<TextData>): Placement {
  const { style, font } = face;
  // At a size between its own, a pixel font's letters would be spaced unevenly by whole units.
  const onGrid = font.pixel && Number.isInteger(style.size * font.pixel);
  const snap = (length: number): number => (onGrid ? Math.floor(length + 1e-6) : length);
  const size = { width: width || layout.width, height: layout.height };
  const box = { x: snap(-anchor.x * size.width), y: snap(-anchor.y * size.height), ...size };
  const [lineHeight, scale] = [lineHeightOf(face), style.size / font.size];
  const firstBaseline =
    box.y + style.strokeWidth + snap((lineHeight - font.lineHeight * scale) / 2) + font.base * scale;
  const placement: Placement = { box, loose: [], stretches: [] };

  for (const [row, line] of layout.lines.entries()) {
    const lean = { start: line.rtl ? 1 : 0, left: 0, center: 0.5, right: 1 }[style.align];
    const left = box.x + style.strokeWidth + snap((box.width - 2 * style.strokeWidth - line.width) * lean);
    const y = firstBaseline + row * lineHeight;
    let pen = 0;
    const cells = line.cells.map((cell, index): PlacedCell => {
      pen += cell.width;
      const x = left + (line.rtl ? line.width - pen : snap(pen - cell.width));
      return { cell, x, y, shown: line.start + index < reveal };
    });
    let done = 0;
    for (const [from, to] of shapedRanges(line)) {
      const inside = cells.slice(from, to);
      placement.loose.push(...cells.slice(done, from));
      placement.stretches.push({
        cells: inside,
        x: inside.at(line.rtl ? -1 : 0)?.x ?? left,
        y,
        width: inside.reduce((sum, { cell }) => sum + cell.width, 0),
        rtl: line.rtl || RIGHT_TO_LEFT.test(inside[0]?.cell.text ?? ""),
        lean: inside.length === cells.length ? lean : to === cells.length ? Number(line.rtl) : 0.5,
      });
      done = to;
    }
    placement.loose.push(...cells.slice(done));
  }
  return placement;
}

/**
 * The ranges of a line that go to the browser. Spaces, digits and punctuation between and after shaped words go with
 * them, and so does all of a line that reads from the right, because the browser can order only what it sees together.
 */
function shapedRanges({ cells, rtl }: Line): [from: number, to: number][] {
  const ranges: [number, number][] = [];
  let open: [number, number] | undefined;
  for (const [index, { kind, text }] of cells.entries()) {
    if (kind === "shaped" || (rtl && kind === "glyph")) {
      if (open) open[1] = index + 1;
      else {
        open = [index, index + 1];
        ranges.push(open);
      }
    } else if (open && (kind === "icon" || /\p{L}/u.test(text))) open = undefined;
  }
  if (open && !RIGHT_TO_LEFT.test(cells[open[0]]?.text ?? "")) open[1] = cells.length;
  return ranges;
}
