import type { World } from "../world/index.ts";

/** One value, or the least and the most to draw from. */
export type Range = number | readonly [least: number, most: number];
/** A value at the start of a particle's life, and at its end. */
export type Span = { readonly from: number; readonly to: number };
export type EmitterShape =
  | { readonly kind: "point" }
  | { readonly kind: "circle"; readonly radius: number }
  | { readonly kind: "rect"; readonly w: number; readonly h: number }
  | { readonly kind: "ring"; readonly radius: number; readonly width: number };

export type EmitterSettings<Key extends string = string> = {
  /** Each particle takes one of these at random. */
  readonly textures: readonly Key[];
  /** So many at once, when the emitter appears or becomes active. */
  readonly burst: number;
  /** So many a second, while it is active. */
  readonly rate: number;
  readonly lifeMs: Range;
  /** In view units a second. */
  readonly speed: Range;
  /** In degrees: 0 is right and 90 is down. */
  readonly angle: Range;
  /** Downward, in view units a second, each second. */
  readonly gravity: number;
  /** The share of its speed that a particle loses in a second. */
  readonly drag: number;
  /** In radians a second. */
  readonly spin: Range;
  /** Where particles start, around the entity's origin. */
  readonly shape: EmitterShape;
  readonly scale: Span;
  readonly alpha: Span;
  readonly tint: Span;
  /** The share of its life over which a particle fades in. */
  readonly fadeIn: number;
  /** "world" particles stay where they were let go, and outlive the entity. "local" ones move and go with it. */
  readonly space: "world" | "local";
  /** A stream starts as if it had been running for so long. */
  readonly prewarmMs: number;
  readonly maxParticles: number;
  readonly blend: "normal" | "add";
};
export type EmitterConfig<Key extends string = string> = Pick<EmitterSettings<Key>, "textures"> &
  Partial<Omit<EmitterSettings, "textures" | "burst" | "rate">> &
  ({ readonly burst: number; readonly rate?: never } | { readonly rate: number; readonly burst?: never });
export type EmitterDefinition = { readonly id: string; readonly config: EmitterSettings };
/** With the effect "" nothing is drawn. */
export type EmitterData<Id extends string = string> = { effect: Id | ""; active: boolean };

/** A number, which can be tweened, a colour, or a vector of 2 to 4 numbers. */
export type Uniform = number | { readonly color: number } | readonly number[];
export type Uniforms = Readonly<Record<string, Uniform>>;
/** A disabled filter costs nothing. The filters of an entity apply by rising `order`. */
export type FilterBase = { enabled: boolean; order: number };
export type FilterData<Own extends Uniforms> = FilterBase & {
  -readonly [Name in keyof Own]: Own[Name] extends readonly number[] ? readonly number[] : number;
};
export type FilterSpec<Own extends Uniforms = Uniforms> = {
  /** `fn mainFragment`, which reads a uniform as `fu.amount`. */
  readonly wgsl: string;
  /** `void main()` in GLSL ES 3.0, which sets `finalColor` and reads a uniform as `amount`. */
  readonly glsl: string;
  readonly uniforms?: Own;
  /** How many times the shader runs, each time over its own output. */
  readonly passes?: number;
  /** How far it draws beyond the entity, in view units, or the name of the uniform that says so. */
  readonly padding?: number | NoInfer<keyof Own & string>;
};
export type FilterType<Data extends object = FilterBase> = World.Component<Data> & {
  readonly filter: Required<FilterSpec>;
  /** The fields that a tween blends as colours. */
  readonly colors: readonly string[];
};
export type DisplacementData<Key extends string = string> = FilterBase & {
  /** An image whose red moves pixels sideways, and whose green moves them up and down. It repeats. */
  map: Key | "";
  scaleX: number;
  scaleY: number;
  /** Slides the map, which makes water flow. */
  offsetX: number;
  offsetY: number;
};

export type Config = {
  /** A warning is logged each time that the game goes over one of these two. */
  maxParticles: number;
  maxPasses: number;
  /** Whether to blur at `phoneResolution`. With "auto", a device whose only pointer is a finger does. */
  phone: boolean | "auto";
  blur: { readonly quality?: number; readonly phoneResolution?: number };
};

export type Stats = { particles: number; emitters: number; filters: number; renderPasses: number };

export type Api = {
  /** What is being drawn. Headless, every number is 0. */
  stats(): Stats;
};
