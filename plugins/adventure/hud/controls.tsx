/** @jsxImportSource inkgate */
import { type Renderer, Shape } from "../../screen/renderer/index.ts";
import type { TextTypes } from "../../screen/text/index.ts";
import { atLeast, type Ui } from "../../screen/ui/index.ts";
import type { Look } from "./look.ts";

export type ButtonProps = Ui.ButtonProps & {
  readonly look: Look;
  /** It wraps between words, and then shrinks, to fit. With `oneLine` it only shrinks. */
  readonly text?: TextTypes.Content | undefined;
  readonly oneLine?: boolean | undefined;
  /** Marks it as the one that a plain click would take. */
  readonly hinted?: boolean | undefined;
};

/** A button in the theme's look, and never too small for a finger. It takes all that `<button>` does, and `state.selected` lights it. */
export function Button({ look, text, oneLine, hinted, style, children, ...props }: ButtonProps): Ui.Element {
  const selected = props.state?.selected;
  const ring = { stroke: selected ? look.text : look.accent, strokeWidth: look.px(1) };
  // A picture may have the accent's colour and would vanish on it, so a button with no text is ringed instead.
  const chosen =
    text === undefined ? { fill: look.slot, stroke: look.accent, strokeWidth: look.px(2) } : { fill: look.accent };
  const lit = selected ? chosen : { fill: look.buttonHover };
  const ink = selected ? look.onAccent : hinted ? look.accent : look.text;
  const wrap = oneLine ? "none" : "words";
  const box: Ui.Style = {
    direction: "column",
    padding: { x: look.px(2) },
    radius: look.px(look.radius),
    fill: look.button,
    nineSlice: look.buttonImage,
    ...style,
    // A cell takes an equal share of its row, which a least width would add to.
    minWidth: atLeast(style?.minWidth, style?.width === 0 ? 0 : look.tap),
    minHeight: atLeast(style?.minHeight, look.tap),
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

/** A `Grid` of as many rows as a finger can tell apart in this size, and so of as few columns. */
export function FillingGrid({ look, size, children }: FillingGridProps): Ui.Element {
  const gap = look.px(1);
  const columns = Math.ceil(children.length / cellsIn(size.height, Math.max(look.tap, look.line), gap));
  return Grid({ columns, gap, children, rows: Math.ceil(children.length / columns) });
}
type FillingGridProps = { look: Look; size: Renderer.Size; children: readonly Ui.Child[] };

/** How many cells of at least this length go into a span. */
export function cellsIn(span: number, least: number, gap: number): number {
  return Math.max(1, Math.floor((span + gap) / (least + gap)));
}

/** The style of a child of `Grid`. */
export const CELL: Ui.Style = { grow: 1, width: 0 };
