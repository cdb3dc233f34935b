import { component, resource, type World } from "../world/index.ts";
import type {
  GlyphRun,
  NineSliceData,
  PaintedData,
  Point,
  ShapeData,
  SpriteData,
  TransformData,
  ViewportData,
} from "./types.ts";

const WHITE = 0xffffff;

/** Where an entity is, inside its parent or its layer. Without it an entity is at the origin. */
export const Transform = /* @__PURE__ */ component<TransformData>("Transform", {
  x: 0,
  y: 0,
  rotation: 0,
  scale: 1,
  scaleX: 1,
  scaleY: 1,
  pivotX: 0,
  pivotY: 0,
});

/** Hides, fades or tints an entity with all that is inside it. A hidden entity takes no input; a faded one does. */
export const Appearance = /* @__PURE__ */ component("Appearance", { visible: true, alpha: 1, tint: WHITE });

export const Sprite = /* @__PURE__ */ component<SpriteData>("Sprite", {
  texture: "",
  anchor: { x: 0.5, y: 0.5 },
  width: 0,
  height: 0,
  fit: "fill",
  columns: 1,
  rows: 1,
  frame: 0,
  region: undefined,
  flipX: false,
  flipY: false,
  tint: WHITE,
  alpha: 1,
  blend: "normal",
});

export const NineSlice = /* @__PURE__ */ component<NineSliceData>("NineSlice", {
  texture: "",
  width: 0,
  height: 0,
  borders: undefined,
  tint: WHITE,
  alpha: 1,
});

export const Shape = /* @__PURE__ */ component<ShapeData>("Shape", {
  kind: "rect",
  width: 0,
  height: 0,
  anchor: { x: 0, y: 0 },
  radius: 0,
  points: [],
  fill: undefined,
  fillAlpha: 1,
  stroke: undefined,
  strokeWidth: 1,
  alpha: 1,
});

/** Glyphs that are laid out already. Only the first `reveal` quads are drawn, counted through the runs. */
export const Glyphs = /* @__PURE__ */ component<{ runs: readonly GlyphRun[]; alpha: number; reveal: number }>(
  "Glyphs",
  {
    runs: [],
    alpha: 1,
    reveal: Number.MAX_SAFE_INTEGER,
  },
);

export const Painted = /* @__PURE__ */ component<PaintedData>("Painted", {
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  paint: undefined,
  alpha: 1,
});

/** Cuts an entity and its children to a box in its own units, for drawing and for input. */
export const Clip = /* @__PURE__ */ component("Clip", { x: 0, y: 0, width: 0, height: 0, radius: 0 });

/** Marks the entity that a place scrolls with. When it is given another `name`, what flew about in it is gone. */
export const Space = /* @__PURE__ */ component("Space", { name: "" });

/** A Pixi display object of the game's own, drawn as the entity. Its maker destroys it. */
export const Display = /* @__PURE__ */ component<{ object: object | undefined }>("Display", { object: undefined });

/** The size of the view, and how it lies in the window. The renderer writes it. */
export const Viewport = /* @__PURE__ */ resource<ViewportData>("Viewport", {
  width: 1080,
  height: 1920,
  scale: 1,
  resolution: 1,
  left: 0,
  top: 0,
  safeArea: { left: 0, top: 0, right: 0, bottom: 0 },
  orientation: "portrait",
});

export type SpriteOptions<Key extends string = string> = World.Fields<SpriteData<Key>> & {
  readonly texture: Key;
  readonly at?: Point;
  readonly scale?: number;
  readonly rotation?: number;
};

/** A `Sprite` and its `Transform`, as a view's result: `sprite({ texture: "hero", at: { x, y } })`. */
export function sprite({ at, scale, rotation, ...fields }: SpriteOptions): World.ComponentValue[] {
  return [Sprite(fields), Transform({ x: at?.x, y: at?.y, scale, rotation })];
}
