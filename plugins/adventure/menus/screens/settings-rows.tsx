/** @jsxImportSource inkgate */

import { literal, type TextTypes } from "../../../screen/text/index.ts";
import type { Ui } from "../../../screen/ui/index.ts";
import type { Hud } from "../../hud/index.ts";
import { MenuButton } from "../frame.tsx";

type Row = { id: string; look: Hud.Look; label: TextTypes.Content };

/** In HUD units: a slider's track, the value beside it, and the row's padding. */
const [TRACK, VALUE, PADDING] = [90, 34, 6];

const ROW: Ui.Style = { direction: "row", justify: "start" };
const caption = ({ look, label }: Row): Ui.Element => (
  <text content={label} style={{ ...look.type(), grow: 1, shrink: 1 }} />
);

export function switchRow(row: Row & { on: boolean; word: TextTypes.Content; toggle(): void }): Ui.Element {
  const { id, look, label, on, word, toggle } = row;
  const { px } = look;
  const track = { shrink: 0, width: px(18), height: px(10), radius: px(5), padding: px(2), margin: { left: px(4) } };
  return (
    <MenuButton key={`option:${id}`} {...{ look, label }} role={{ is: "switch", on }} style={ROW} onTap={toggle}>
      {caption(row)}
      <text content={word} style={look.type(on ? look.accent : look.muted)} />
      <row style={{ ...track, fill: on ? look.accent : look.slot, justify: on ? "end" : "start" }}>
        <row style={{ width: px(6), radius: px(3), fill: on ? look.onAccent : look.muted }} />
      </row>
    </MenuButton>
  );
}

type Stepping = Row & { step: number; last: number; value: string; go(step: number): void };

function stepping({ id, look, label, step, last, value, go }: Stepping): Parameters<typeof MenuButton>[0] {
  const onAction = (action: string): boolean => {
    const by = { left: -1, right: 1 }[action];
    if (by && step + by >= 0 && step + by <= last) go(step + by);
    return by !== undefined;
  };
  return { key: `option:${id}`, look, label, role: { is: "slider", step, last, text: value }, style: ROW, onAction };
}

export function sliderRow(row: Stepping): Ui.Element {
  const { look, step, last, value, go } = row;
  const { px } = look;
  const slide = ({ x, width }: Ui.PointerInfo): void =>
    go(Math.max(0, Math.min(last, Math.round(((x - px(4)) / (width - px(8))) * last))));
  const bar = (grow: number, fill: number): Ui.Element => <row style={{ grow, height: px(2), fill }} />;
  // A narrow row has its track on a line of its own.
  const narrow = look.shape === "portrait";
  const shown = (
    <text
      content={literal(value)}
      style={{
        ...look.type(look.muted),
        minWidth: narrow ? 0 : (px(VALUE) * look.line) / px(9),
        align: "right",
        wrap: "none",
      }}
    />
  );
  const track = (
    <row
      key={`track:${row.id}`}
      focusable={false}
      style={{
        width: narrow ? "100%" : px(TRACK),
        minHeight: look.tap,
        alignSelf: "stretch",
        align: "center",
        shrink: 0,
      }}
      onTap={slide}
      onDrag={slide}
    >
      {bar(step, look.accent)}
      <row style={{ width: px(8), height: px(8), radius: px(4), fill: look.accent }} />
      {bar(last - step, look.slot)}
    </row>
  );
  const layout = narrow
    ? ({ direction: "column", padding: { x: px(PADDING), top: px(3) } } as const)
    : { ...ROW, padding: { x: px(PADDING) } };
  return (
    <MenuButton {...stepping(row)} style={layout}>
      {narrow ? [<row style={{ width: "100%" }}>{[caption(row), shown]}</row>, track] : [caption(row), track, shown]}
    </MenuButton>
  );
}

/** A value out of a few. A press goes on to the next, round and round. */
export function choiceRow(row: Stepping): Ui.Element {
  const { look, step, last, value, go } = row;
  return (
    <MenuButton {...stepping(row)} onTap={() => go(step < last ? step + 1 : 0)}>
      {caption(row)}
      <text content={literal(`<  ${value}  >`)} style={{ ...look.type(look.accent), wrap: "none" }} />
    </MenuButton>
  );
}
