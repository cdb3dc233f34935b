import { deepFreeze, didYouMean, InkgateError } from "../../../src/kernel/index.ts";

export type Side = "top" | "right" | "bottom" | "left";
export type Point = { readonly x: number; readonly y: number };
/** Reference units, a share of the parent, or what a notch or a rounded corner takes from that side of the view. */
export type Length = number | `${number}%` | `safeArea.${Side}`;
/** One length for every side, or some sides. `x` is left and right, `y` is top and bottom. */
export type Edges<Value = Length> = Value | { readonly [Name in Side | "x" | "y"]?: Value };
export type Align = "start" | "center" | "end" | "stretch";

export type StateFlag = "hover" | "pressed" | "focus" | "disabled" | "active" | "selected" | "covered";
export type ViewFlag = "portrait" | "landscape" | "tall" | "wide";
export type Flags = { readonly [Flag in StateFlag | ViewFlag]?: boolean | undefined };

/** `undefined` leaves a key unset, so a style can be put together from values that may be missing. */
export type Loose<Values> = { readonly [Key in keyof Values]?: Values[Key] | undefined };

/** What every element takes: its size and place among its siblings, and how it is moved after the layout. */
export type Placement = {
  alignSelf: Align;
  grow: number;
  shrink: number;
  margin: Edges<Length | "auto">;
  width: Length;
  height: Length;
  minWidth: Length;
  minHeight: Length;
  maxWidth: Length;
  maxHeight: Length;
  aspect: number;
  position: "relative" | "absolute";
  left: Length;
  top: Length;
  right: Length;
  bottom: Length;
  /** Why the element is absolute. `lint` asks for one. */
  reason: string;
  /** The point of the element that stands at its place: `{ x: 0.5, y: 1 }` puts it centred above `left` and `top`. */
  anchor: Point;
  /** Slides the element back into the view. A number is the margin to keep. */
  keepInside: boolean | number;
  offsetX: number;
  offsetY: number;
  scale: number;
  /** The point that `scale` and motions turn about, in shares of the size. The default is the centre. */
  origin: Point | "center" | "top" | "topLeft";
  /** Scales the element down until it fits its parent. */
  fit: "contain";
  alpha: number;
};

export type BoxValues<Asset extends string = string> = Placement & {
  direction: "row" | "column" | "row-reverse" | "column-reverse";
  wrap: boolean;
  justify: "start" | "center" | "end" | "between" | "around" | "evenly";
  align: Align;
  gap: number;
  padding: Edges;
  overflow: "visible" | "hidden";
  fill: number;
  /** The opacity of the fill alone. `alpha` fades the children too. */
  fillAlpha: number;
  stroke: number;
  strokeWidth: number;
  radius: number;
  nineSlice: Asset;
  tint: number;
};

/** Values, and the variants that are merged over them while a flag holds. */
export type Varied<Values> = Loose<Values> & {
  readonly is?: { readonly [Flag in StateFlag]?: Loose<Values> | undefined };
  readonly when?: { readonly [Flag in ViewFlag]?: Loose<Values> | undefined };
};

export type Style<Asset extends string = string> = Varied<BoxValues<Asset>>;

const VIEW_FLAGS: readonly ViewFlag[] = ["portrait", "landscape", "tall", "wide"];
/** A later flag wins over an earlier one. */
const STATE_FLAGS: readonly StateFlag[] = ["active", "selected", "hover", "focus", "pressed", "disabled", "covered"];

const PLACEMENT =
  "alignSelf grow shrink margin width height minWidth minHeight maxWidth maxHeight aspect position left top right bottom reason anchor keepInside offsetX offsetY scale origin fit alpha";
const BOX = "direction wrap justify align gap padding overflow fill fillAlpha stroke strokeWidth radius nineSlice tint";
export const PLACEMENT_KEYS: readonly string[] = /* @__PURE__ */ PLACEMENT.split(" ");
export const BOX_KEYS: ReadonlySet<string> = /* @__PURE__ */ (() => new Set([...PLACEMENT_KEYS, ...BOX.split(" ")]))();

/** The values of a style while these flags hold. */
export function resolve<Values>(style: Varied<Values>, flags: Flags = {}): Loose<Values> {
  const { is, when, ...values } = style;
  const layers = [
    values,
    ...(when ? VIEW_FLAGS.map((flag) => flags[flag] && when[flag]) : []),
    ...(is ? STATE_FLAGS.map((flag) => flags[flag] && is[flag]) : []),
  ];
  const resolved: Record<string, unknown> = {};
  for (const layer of layers) {
    for (const [key, value] of Object.entries(layer || {})) if (value !== undefined) resolved[key] = value;
  }
  return resolved as Loose<Values>;
}

/** Refuses a key that the style's element does not know, in the style or in a variant of it. */
export function checkStyle({ is, when, ...values }: Varied<object>, known: ReadonlySet<string>, where: string): void {
  const refuseStray = (given: object, keys: ReadonlySet<string>, what: string): void => {
    const stray = Object.keys(given).find((key) => !keys.has(key));
    if (stray === undefined) return;
    const fix = `${didYouMean(stray, keys)}The choices are: ${[...keys].join(", ")}.`;
    throw new InkgateError(`${where} has no ${what} "${stray}".`, fix);
  };
  if (is) refuseStray(is, new Set(STATE_FLAGS), "state");
  if (when) refuseStray(when, new Set(VIEW_FLAGS), "breakpoint");
  for (const layer of [values, ...Object.values({ ...is, ...when })]) refuseStray(layer ?? {}, known, "style key");
}

/** A least width or height that is no less than this. A share is left as it is. */
export function atLeast(length: Length | undefined, least: number): Length | undefined {
  return typeof length === "string" ? length : Math.max(length ?? 0, least) || undefined;
}

/** A checked and frozen style. */
export function defineStyle<const Given extends Style>(style: Given): Given {
  checkStyle(style, BOX_KEYS, "defineStyle");
  return deepFreeze(style);
}

/** The colours and lengths that a game's styles share, frozen. */
export function defineTokens<const Tokens extends object>(tokens: Tokens): Tokens {
  return deepFreeze(tokens);
}
