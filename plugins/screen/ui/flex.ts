import type { Node, Yoga } from "yoga-layout/load";
import { didYouMean, InkgateError, sameJson } from "../../../src/kernel/index.ts";
import type { BoxValues, Edges, Length, Loose, Side } from "./style.ts";

export type FlexValues = Loose<BoxValues>;
export type Insets = Readonly<Record<Side, number>>;
type YogaLength = number | `${number}%` | undefined;

const SIDES = ["left", "top", "right", "bottom"] as const;
const SIZES = ["Width", "Height", "MinWidth", "MinHeight", "MaxWidth", "MaxHeight"] as const;

/** Hands Yoga the values that differ from the ones before, so that a new colour costs no layout. */
export function applyFlex(yoga: Yoga, node: Node, before: FlexValues, now: FlexValues, safeArea: Insets): void {
  const changed = (key: keyof FlexValues): boolean => !sameJson(before[key], now[key]);
  const length = (value: Length | undefined): YogaLength => lengthOf(value, safeArea);
  const edges = [yoga.EDGE_LEFT, yoga.EDGE_TOP, yoga.EDGE_RIGHT, yoga.EDGE_BOTTOM] as const;
  const aligns = {
    start: yoga.ALIGN_FLEX_START,
    center: yoga.ALIGN_CENTER,
    end: yoga.ALIGN_FLEX_END,
    stretch: yoga.ALIGN_STRETCH,
  };

  if (changed("direction")) {
    const directions = {
      row: yoga.FLEX_DIRECTION_ROW,
      column: yoga.FLEX_DIRECTION_COLUMN,
      "row-reverse": yoga.FLEX_DIRECTION_ROW_REVERSE,
      "column-reverse": yoga.FLEX_DIRECTION_COLUMN_REVERSE,
    };
    node.setFlexDirection(choose("direction", now.direction ?? "column", directions));
  }
  if (changed("justify")) {
    const spreads = {
      start: yoga.JUSTIFY_FLEX_START,
      center: yoga.JUSTIFY_CENTER,
      end: yoga.JUSTIFY_FLEX_END,
      between: yoga.JUSTIFY_SPACE_BETWEEN,
      around: yoga.JUSTIFY_SPACE_AROUND,
      evenly: yoga.JUSTIFY_SPACE_EVENLY,
    };
    node.setJustifyContent(choose("justify", now.justify ?? "start", spreads));
  }
  if (changed("align")) node.setAlignItems(choose("align", now.align ?? "stretch", aligns));
  if (changed("alignSelf"))
    node.setAlignSelf(now.alignSelf ? choose("alignSelf", now.alignSelf, aligns) : yoga.ALIGN_AUTO);
  if (changed("wrap")) node.setFlexWrap(now.wrap ? yoga.WRAP_WRAP : yoga.WRAP_NO_WRAP);
  if (changed("gap")) node.setGap(yoga.GUTTER_ALL, now.gap);
  if (changed("grow")) node.setFlexGrow(now.grow);
  if (changed("shrink")) node.setFlexShrink(now.shrink);
  if (changed("aspect")) node.setAspectRatio(now.aspect);
  if (changed("position")) {
    const positions = { relative: yoga.POSITION_TYPE_RELATIVE, absolute: yoga.POSITION_TYPE_ABSOLUTE };
    node.setPositionType(choose("position", now.position ?? "relative", positions));
  }
  for (const size of SIZES) {
    const key = (size.charAt(0).toLowerCase() + size.slice(1)) as Uncapitalize<typeof size>;
    if (changed(key)) node[`set${size}`](length(now[key]));
  }
  const [padded, spaced] = [changed("padding"), changed("margin")];
  for (const [index, side] of SIDES.entries()) {
    const edge = edges[index] as (typeof edges)[number];
    if (changed(side)) node.setPosition(edge, length(now[side]));
    if (padded) node.setPadding(edge, length(sideOf(now.padding, side)));
    if (!spaced) continue;
    const margin = sideOf(now.margin, side);
    node.setMargin(edge, margin === "auto" ? margin : length(margin));
  }
}

function sideOf<Value extends number | string>(edges: Edges<Value> | undefined, side: Side): Value | undefined {
  if (typeof edges !== "object") return edges;
  return edges[side] ?? edges[side === "left" || side === "right" ? "x" : "y"];
}

function lengthOf(value: Length | undefined, safeArea: Insets): YogaLength {
  if (value === undefined || Number.isFinite(value) || /^-?[\d.]+%$/.test(String(value))) return value as YogaLength;
  const side = SIDES.find((one) => value === `safeArea.${one}`);
  if (side) return safeArea[side];
  throw new InkgateError(
    `${String(value)} is not a length.`,
    'Use a number, a share such as "50%", or "safeArea.top".',
  );
}

function choose<Value>(key: string, word: string, choices: Readonly<Record<string, Value>>): Value {
  if (Object.hasOwn(choices, word)) return choices[word] as Value;
  const known = Object.keys(choices);
  throw new InkgateError(`${key} cannot be "${word}".`, `${didYouMean(word, known)}Use ${known.join(", ")}.`);
}
