/** @jsxImportSource inkgate */
import { Shape } from "../../screen/renderer/index.ts";
import type { TextTypes } from "../../screen/text/index.ts";
import type { Ui } from "../../screen/ui/index.ts";
import type { Look } from "./look.ts";

export type ButtonProps = Ui.ButtonProps & {
  readonly look: Look;
  /** It wraps between words, and then shrinks, to fit. With `oneLine` it only shrinks. */
  readonly text?: TextTypes.Content | undefined;
  readonly oneLine?: boolean | undefined;
  /** Marks it as the one that a plain click would take. */
  readonly hinted?: boolean | undefined;
};

/** A button in the theme's look. It takes all that `<button>` does, and `state.selected` lights it. */
export function Button({ look, text, oneLine, hinted, style, children, ...props }: ButtonProps): Ui.Element {
  const selected = props.state?.selected;
  const ring = { stroke: selected ? look.text : look.accent, strokeWidth: look.px(1) };
  const lit = { fill: selected ? look.accent : look.buttonHover };
  const ink = selected ? look.onAccent : hinted ? look.accent : look.text;
  const wrap = oneLine ? "none" : "words";
  const box: Ui.Style = {
    direction: "column",
    padding: { x: look.px(2) },
    radius: look.px(look.radius),
    fill: look.button,
    ...style,
    is: {
      selected: lit,
      hover: { ...lit, ...(!selected && { stroke: look.accent, strokeWidth: look.px(0.5) }) },
      focus: { ...lit, ...ring },
      pressed: { alpha: 0.8 },
      disabled: { alpha: 0.35 },
      ...style?.is,
    },
  };
  return (
    <button {...props} style={box}>
      {text !== undefined && (
        <text content={text} style={{ ...look.type(ink), wrap, align: "center", fit: "contain" }} />
      )}
      {children}
    </button>
  );
}

/** A triangle that points up, or with `sign` 1 down. With `sideways` those are left and right. */
export function Arrow({ look, sign, sideways }: { look: Look; sign: number; sideways: boolean }): Ui.Element {
  const [wide, tall] = [look.px(3), look.px(2) * sign];
  const corners: [number, number][] = [
    [-wide, -tall],
    [wide, -tall],
    [0, tall],
  ];
  const points = corners.map(([x, y]) => (sideways ? ([y, x] as const) : ([x, y] as const)));
  return <row components={[Shape({ kind: "polygon", points, fill: look.text })]} />;
}

/** Lays children out in rows of equal cells that fill their parent. */
export function Grid({ columns, rows, gap, children }: GridProps): Ui.Element {
  const cells = Array.from({ length: rows * columns }, (_, at) => children[at]);
  return (
    <column style={{ grow: 1, gap }}>
      {Array.from({ length: rows }, (_, row) => (
        <row style={{ grow: 1, height: 0, gap }}>
          {cells.slice(row * columns, (row + 1) * columns).map((cell) => cell ?? <row style={CELL} />)}
        </row>
      ))}
    </column>
  );
}
type GridProps = { columns: number; rows: number; gap: number; children: readonly Ui.Child[] };

/** The style of a child of `Grid`. */
export const CELL: Ui.Style = { grow: 1, width: 0 };
