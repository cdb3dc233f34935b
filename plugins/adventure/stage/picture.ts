import type { Direction, Effect, LayerSpec, Target } from "../../../src/adventure/index.ts";
import type { Area, FloorShape, Point, Rect } from "../../../src/geometry/index.ts";
import { component, resource } from "../../screen/world/index.ts";
import { WHITE } from "./colors.ts";
import type { Hand } from "./directions.ts";
import type { Picture } from "./sheets.ts";

// What the stage has worked out for this frame, in the scene's units. Its projections draw it.

/** A picture, placed by its anchor. */
export type Placed = { readonly picture: Picture; readonly at: Point; readonly scale: Point };

/** A thing or an exit that is present. */
export type Prop = {
  readonly key: string;
  readonly target: Target;
  readonly name: string;
  readonly area: Area;
  /** Where it sorts among the cast's feet. */
  readonly order: number;
  readonly art: Placed | undefined;
  /** Whether a shape stands in for its art, and how far that shape is shaken aside. */
  readonly sketch: boolean;
  readonly nudge: number;
  readonly tint: number | undefined;
  readonly effects: readonly Effect[];
};

/** The background, or a layer. */
export type Backcloth = Pick<LayerSpec, "alpha" | "blend" | "effects"> & {
  readonly key: string;
  readonly art: Placed;
  readonly parallax: Point;
  readonly order: number;
};

export type Figure = {
  readonly id: string;
  readonly at: Point;
  /** The box that they take up. */
  readonly box: Rect;
  /** From their art's units to the scene's. */
  readonly scale: number;
  readonly tint: number;
  readonly picture: Picture | undefined;
  readonly sketch: FigureSketch | undefined;
  readonly clickable: boolean;
  readonly effects: readonly Effect[];
};
/** `beat` counts eighths of the pose's cycle. */
export type FigureSketch = {
  readonly color: number;
  readonly wide: boolean;
  readonly pose: string;
  readonly beat: number;
  readonly facing: Direction;
  readonly hand: Hand;
};

export const StageSet = /* @__PURE__ */ resource<{
  props: readonly Prop[];
  cloths: readonly Backcloth[];
  /** The parts of the floor that are open. */
  floors: readonly FloorShape[];
}>("StageSet", { props: [], cloths: [], floors: [] });

export const StageCast = /* @__PURE__ */ resource<{ figures: readonly Figure[] }>("StageCast", { figures: [] });

/** The camera's corner, how far the scene is faded out, and the colour of its light. */
export const StageShot = /* @__PURE__ */ resource("StageShot", { x: 0, y: 0, veil: 0, light: WHITE });

/** On the entity of a thing, person or exit, with its key in `StageTargets`. */
export const StageTarget = /* @__PURE__ */ component("StageTarget", { key: "" });

/** The bands in which the scene's children sort. The cast and things lie between `exit` and `front`, by y. */
export const ORDER = { sky: -5e6, background: -4e6, back: -3e6, flat: -2e6, exit: -1e6, front: 1e6 } as const;
