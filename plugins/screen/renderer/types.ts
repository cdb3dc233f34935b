import type { Container, Renderer as PixiRenderer, Texture } from "pixi.js";
import type { Assets } from "../assets/index.ts";
import type { World } from "../world/index.ts";

export type Point = { readonly x: number; readonly y: number };
export type Size = { readonly width: number; readonly height: number };
export type Rect = Assets.Rect;
export type Points = readonly (readonly [x: number, y: number])[];

/** The pivot, in the entity's own units, is put at `x, y`. The entity scales and turns around it. */
export type TransformData = {
  x: number;
  y: number;
  /** In radians, clockwise. */
  rotation: number;
  scale: number;
  /** These two multiply `scale`. */
  scaleX: number;
  scaleY: number;
  pivotX: number;
  pivotY: number;
};

export type SpriteData<Key extends string = string> = {
  /** An asset key. "" draws nothing. */
  texture: Key | "";
  /** The point of the picture that lies on the entity's origin, from 0 to 1. By default its middle. */
  anchor: Point;
  /** The size of its box. 0 is the picture's own, or keeps its proportions when the other is given. */
  width: number;
  height: number;
  fit: "fill" | "contain" | "cover";
  /** Cuts the picture into a grid, and shows the cell `frame`, counted along the rows from 0. */
  columns: number;
  rows: number;
  frame: number;
  /** Shows only this part of the picture, in its pixels. The grid is cut from it. */
  region: Rect | undefined;
  /** Mirrors around the anchor. */
  flipX: boolean;
  flipY: boolean;
  tint: number;
  alpha: number;
  blend: "normal" | "add" | "multiply" | "screen";
};

/** Its top left corner is the entity's origin. */
export type NineSliceData<Key extends string = string> = {
  texture: Key | "";
  width: number;
  height: number;
  /** By default those of the manifest, else a third of the picture. */
  borders: Assets.Borders | undefined;
  tint: number;
  alpha: number;
};

export type ShapeData = {
  kind: "rect" | "ellipse" | "polygon" | "line";
  /** The box of a rect or an ellipse. */
  width: number;
  height: number;
  /** The point of that box that lies on the entity's origin, from 0 to 1. By default its top left corner. */
  anchor: Point;
  /** Rounds a rect's corners. */
  radius: number;
  /** The corners of a polygon, or the way of a line. */
  points: Points;
  /** Colours are 0xrrggbb. One that is left out is not drawn. */
  fill: number | undefined;
  fillAlpha: number;
  /** It lies inside a rect or an ellipse, and astride a polygon or a line. */
  stroke: number | undefined;
  strokeWidth: number;
  alpha: number;
};

/** A rectangle of a font's page, drawn at `x, y, width, height` in the entity's units. */
export type GlyphQuad = Rect & {
  /** In the page's pixels. Leave it out to draw the whole image, as for an icon. */
  readonly source?: Rect | undefined;
  readonly color: number;
  /** Thickens the glyph by so many units on each side: a bold from a regular font. */
  readonly weight?: number | undefined;
  /** Moves the top edge and the bottom edge to the right by so many units: an italic. */
  readonly slant?: readonly [top: number, bottom: number] | undefined;
};
export type GlyphRun = {
  /** An image's key. A font's first page is `<font key>#0`. */
  readonly texture: string;
  /** The MSDF page's distance range in its pixels. 0 draws plain pictures, tinted by their `color`. */
  readonly distanceRange: number;
  readonly quads: readonly GlyphQuad[];
  /** An outline behind the glyphs. It can reach half the distance range, less a pixel of the page. */
  readonly stroke?: number | undefined;
  readonly strokeWidth?: number | undefined;
};

/** A box that `paint` fills through the browser's 2D canvas, in the entity's units and at the screen's resolution. */
export type PaintedData = {
  x: number;
  y: number;
  width: number;
  height: number;
  /** Called again when the component or the window's scale changes. Never called headless. */
  paint: ((context: CanvasRenderingContext2D) => void) | undefined;
  alpha: number;
};

export type ViewportData = {
  /** The view, in view units. */
  width: number;
  height: number;
  /** CSS pixels to a view unit. */
  scale: number;
  /** Device pixels to a view unit. */
  resolution: number;
  /** Where the view starts inside its mount, in CSS pixels. */
  left: number;
  top: number;
  /** How far notches and system bars reach into the view, in view units. */
  safeArea: Assets.Borders;
  orientation: "portrait" | "landscape";
};

/** The room that the game has, in CSS pixels. */
export type Frame = Size & { readonly pixelRatio?: number; readonly safeArea?: Assets.Borders };

/** What notches leave of the frame, in CSS pixels. */
export type Window = Size & { readonly pixelRatio: number };
/** The size of a view, and the CSS pixels to one of its units. */
export type Fit = Size & { readonly scale: number };
/** Chooses the view for a window. Headless there is none, until `resize` is called. */
export type Fitter = (window: Window | undefined) => Fit;

export type Backend = "webgpu" | "webgl";

/** Pixi's side of the renderer, for `effects`. It lasts as long as the app, through a lost context too. */
export type Surface = {
  readonly pixi: PixiRenderer;
  /** An entity's display object, made on demand and destroyed with the entity. Set its `filters`, or add children. */
  containerOf(entity: World.Entity): Container;
  /** The display object of a layer, in view units. */
  layerOf(name: string): Container;
  /** Nothing while it loads, and a placeholder if it is missing. It is good until `assets.onChange` names its key. */
  textureOf(key: string): Texture | undefined;
};

export type Stats = {
  readonly backend: Backend | "none";
  /** How many frames were drawn. A frame in which nothing changed is not. */
  readonly draws: number;
  /** How many times an entity was brought up to date. */
  readonly synced: number;
  readonly objects: number;
  readonly textures: number;
  /** The milliseconds that the last drawn frame spent updating display objects, and in Pixi. */
  readonly syncMs: number;
  readonly drawMs: number;
};

export type Config = {
  /** The element to fill, or its selector. By default the whole window. With `false` nothing is drawn. */
  mount: string | HTMLElement | false | undefined;
  /** A fixed view, letterboxed. Without it the view has the window's shape, and `referenceSide` on its shorter side. */
  view: Size | undefined;
  /** Sharp pixels, and a fixed view scaled by whole numbers of device pixels. */
  pixelArt: boolean;
  /** Behind the layers, and around the view. */
  background: number;
  bars: number;
  /** "auto" is WebGPU on a real graphics card, else WebGL. "webgpu" falls back to WebGL too. */
  backend: Backend | "auto";
  /** Denser screens are drawn at this ratio and stretched. Pixel art ignores it. */
  maxPixelRatio: number;
};

export type Events = {
  "renderer:resized": ViewportData;
  "renderer:lost": { backend: Backend };
  "renderer:restored": { backend: Backend };
};

/** Where things are. All of it works headless. */
export type Geometry = {
  /** A point in an entity's own units, in view units. */
  toView(entity: World.Entity, point: Point): Point;
  toLocal(entity: World.Entity, point: Point): Point;
  /** The box around what the entity itself draws, in its own units. */
  localBounds(entity: World.Entity): Rect | undefined;
  /** The same box, or another in the entity's units, in view units. */
  bounds(entity: World.Entity, local?: Rect): Rect | undefined;
  /** Whether it and all that it is inside exist and are visible. With a point, also whether no `Clip` cuts that off. */
  isShown(entity: World.Entity, at?: Point): boolean;
  /** Positive if `a` is drawn in front of `b`. */
  compareDepth(a: World.Entity, b: World.Entity): number;
};

export type Api = Geometry & {
  /** The value of the `Viewport` resource. */
  viewport(): Readonly<ViewportData>;
  /** Fits the view to a window of this size. In a browser the mount's size does so by itself. */
  resize(frame: Frame): void;
  /** Has a function choose the view in place of the config, now and at each resize. It is centred clear of notches. */
  fitWith(fitter: Fitter): void;
  /** From the page's CSS pixels, as in `clientX`, to view units, and back. */
  fromClient(point: Point): Point;
  toClient(point: Point): Point;
  /** Nothing headless, or before the app has started. The canvas's parent is the place for DOM overlays. */
  canvas(): HTMLCanvasElement | undefined;
  surface(): Surface | undefined;
  /** Has `load` awaited before Pixi starts, which is when its extensions must be imported. Call it in `onInit`. */
  beforeStart(load: () => Promise<unknown>): void;
  /** While something hides the canvas, as a loading screen does, frames ask for their pictures and draw nothing. */
  setCovered(covered: boolean): void;
  /** Asks for the next frame to be drawn, after a change that was made through `surface`. */
  invalidate(): void;
  /** Goes up whenever something changes that could move what is under the pointer. */
  revision(): number;
  /** Called with an entity whose place or bounds may have changed, or with nothing when any entity's may have. */
  onMove(listener: (entity?: World.Entity) => void): () => void;
  /** The picture as a PNG data URL, at its size on screen or scaled to `width`; all of it, or an `area` of the view. Nothing headless. */
  capture(options?: { width?: number; area?: Rect }): Promise<string | undefined>;
  stats(): Stats;
};
