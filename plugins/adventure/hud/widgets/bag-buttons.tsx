/** @jsxImportSource inkgate */

import type { Program } from "../../../../src/adventure/index.ts";
import type { Renderer } from "../../../screen/renderer/index.ts";
import { literal, type TextTypes } from "../../../screen/text/index.ts";
import type { Ui } from "../../../screen/ui/index.ts";
import { Button, CELL, cellsIn, Grid } from "../controls.tsx";
import { message } from "../messages.ts";
import { HudState } from "../resources.ts";
import type { Reader, WidgetDeps } from "../types.ts";

/** The usual inventory has no `id`. */
export type Bag = { readonly id: string | undefined; readonly name: TextTypes.Content };
/** `all` is empty in a game with no bags. */
export type Bags = { readonly all: readonly Bag[]; readonly open: string | undefined };

const usual = new WeakMap<Program, boolean>();

export function bagsOf({ program, screen, words }: Reader): Bags {
  if (program.bags.size === 0) return { all: [], open: undefined };
  if (!usual.has(program))
    usual.set(
      program,
      [...program.items.values()].some(({ spec }) => spec.bag === undefined),
    );
  const named = [...program.bags.keys()].map((id) => ({ id, name: literal(words.bag(id)) }));
  const all: Bag[] = usual.get(program) ? [{ id: undefined, name: message("inventory.items") }, ...named] : named;
  return { all, open: screen.resource(HudState).bag ?? all[0]?.id };
}

export const bagKey = (id: string | undefined): string => (id === undefined ? "items" : `bag:${id}`);

/** The slots, with a button for each bag: over them in a box that is tall enough, and else beside them. */
export function withBagButtons(
  { all, open }: Bags,
  { look, hud, size }: WidgetDeps,
  slots: (room: Renderer.Size) => Ui.Element,
): Ui.Element {
  if (all.length === 0) return slots(size);
  const [gap, high] = [look.px(2), Math.max(look.tap, look.line + look.px(2))];
  const widest = Math.max(look.tap, ...all.map(({ name }) => look.measure(name).width + look.px(6)));
  const across = Math.min(all.length, cellsIn(size.width, widest, look.px(1)));
  const down = Math.ceil(all.length / across);
  const over = look.shape !== "wide" && size.height >= (down + 1) * (high + gap);
  const rows = over ? down : Math.min(all.length, cellsIn(size.height, high, look.px(1)));
  const columns = Math.ceil(all.length / rows);
  const taken = over ? rows * (high + look.px(1)) : Math.min(size.width / 2, columns * (widest + look.px(1)));
  const side = over ? "height" : "width";
  const buttons = all.map(({ id, name }) => (
    <Button
      key={bagKey(id)}
      look={look}
      text={name}
      oneLine
      state={{ selected: id === open }}
      style={CELL}
      onTap={() => hud.set({ bag: id })}
    />
  ));
  return (
    <panel style={{ grow: 1, gap, direction: over ? "column" : "row" }}>
      <column style={{ [side]: taken, shrink: 0 }}>
        <Grid {...{ columns, rows }} gap={look.px(1)}>
          {buttons}
        </Grid>
      </column>
      {slots({ ...size, [side]: size[side] - taken - gap })}
    </panel>
  );
}
