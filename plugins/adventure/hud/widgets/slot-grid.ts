import type { Renderer } from "../../../screen/renderer/index.ts";
import { cellsIn } from "../controls.tsx";
import type { Look } from "../look.ts";
import { countedName } from "../messages.ts";
import type { Item } from "../types.ts";

export type SlotGrid = { readonly columns: number; readonly rows: number };

export const arrowWidth = (look: Look): number => Math.max(look.px(14), look.tap);

/** The grid that was asked for, as far as a finger can use it. On a phone, the one that suits the box and the names. */
export function slotGridOf(asked: SlotGrid, items: readonly Item[], size: Renderer.Size, look: Look): SlotGrid {
  const gap = look.px(1);
  const names = items.filter(({ icon }) => icon === undefined).map(countedName);
  const side = Math.max(look.tap, Math.min(look.px(38), Math.sqrt((size.width * size.height) / 14)));

  function within(width: number): SlotGrid {
    if (look.shape === "wide") {
      const columns = Math.min(asked.columns, cellsIn(width, look.tap, gap));
      return { columns, rows: Math.min(asked.rows, cellsIn(size.height, look.tap, gap)) };
    }
    for (let columns = cellsIn(width, side, gap); ; columns--) {
      const room = Math.floor((width + gap) / columns) - gap - 2 * look.px(1) - 1;
      const sizes = names.map((name) => look.measure(name, room));
      const tallest = Math.max(0, ...sizes.map(({ height }) => height));
      // A long name may shrink as far as the least size of text, so that it does not cost the others their room.
      const shrunk = Math.ceil(tallest * Math.min(1, look.leastText / (look.type().size ?? 1)));
      const fits = sizes.every(({ width }) => width <= room) && shrunk <= Math.min(size.height, 3 * look.line);
      if (!fits && columns > 1) continue;
      const needed = Math.max(shrunk, Math.min(tallest, 2 * look.line)) + look.px(2);
      return { columns, rows: cellsIn(size.height, Math.max(look.tap, 0.85 * side, needed), gap) };
    }
  }

  const whole = within(size.width);
  if (items.length <= whole.columns * whole.rows) return whole;
  // The arrows stand one over the other beside several rows, and at both ends of one.
  const beside = within(size.width - arrowWidth(look) - gap);
  return beside.rows > 1 ? beside : { ...within(size.width - 2 * (arrowWidth(look) + gap)), rows: 1 };
}
