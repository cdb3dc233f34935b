import * as v from "valibot";
import type { Area, Point } from "../../geometry/index.ts";
import { area, BOOLEAN, DIRECTION, type Field, type Fields, field, POINT, point, SIZE, TEXT } from "./fields.ts";
import type { Condition, Direction } from "./steps.ts";

// What only the screen reads. Each type has a table of fields, by which `check` knows its keys and their shapes.

const number = v.pipe(v.number(), v.finite());
const positive = v.pipe(number, v.gtValue(0));
const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const count = v.pipe(index, v.minValue(1));
const color = v.pipe(index, v.maxValue(0xffffff));
const COLOR_WORDS = "a colour such as 0xffcc88";
const COLOR = field(color, COLOR_WORDS);
const withConditions = (base: Field): Field => ({ ...base, conditions: true });

/** Cells of the sheet's grid, counted along the rows from 0, or the asset keys of pictures. */
export type ClipFrames = readonly (number | string)[];
export type ClipSpec = ClipFrames | { readonly frames: ClipFrames; readonly fps?: number; readonly loop?: boolean };
export type SheetSpec = {
  /** An asset key. Clips that are made of asset keys need none. */
  readonly image?: string;
  /** The asset key of the JSON that Aseprite exported with the image. Its tags are the clips. */
  readonly aseprite?: string;
  readonly columns?: number;
  readonly rows?: number;
  /** By pose, or by pose and direction: `idle`, `walk-left`, `talk-up-right`. */
  readonly clips?: Readonly<Record<string, ClipSpec>>;
  readonly fps?: number;
  /** The way that clips with no direction in their name look. By default right. */
  readonly faces?: "left" | "right";
  /** The point of a frame that stands on the ground, from 0 to 1. By default `[0.5, 1]`. */
  readonly anchor?: Point;
};
/** The asset key of a still picture, or a sheet. */
export type Art = string | SheetSpec;

const frames = v.pipe(v.array(v.union([index, v.string()])), v.nonEmpty());
const clip = v.union([frames, v.strictObject({ frames, fps: v.optional(positive), loop: v.optional(v.boolean()) })]);
const sheet = v.pipe(
  v.partial(
    v.strictObject({
      image: v.string(),
      aseprite: v.string(),
      columns: count,
      rows: count,
      clips: v.record(v.string(), clip),
      fps: positive,
      faces: v.picklist(["left", "right"]),
      anchor: point,
    }),
  ),
  v.check(({ image, aseprite, columns = 1, rows = 1, clips = {} }) => {
    const all = Object.values(clips).flatMap((one) => ("frames" in one ? one.frames : one));
    const cells = all.filter((frame) => typeof frame === "number");
    if (image === undefined) return all.length > 0 && cells.length === 0 && aseprite === undefined;
    return aseprite !== undefined || cells.every((cell) => cell < columns * rows);
  }),
);
const art = v.union([v.string(), sheet]);
const ART = field(
  art,
  "an asset key, or { image, aseprite, columns, rows, clips, fps, faces, anchor }, whose clips name only cells that the grid has",
);

/** A component for the entity that shows something, such as `Glow({ color })` or `Emitter({ effect })`. */
export type Effect = {
  readonly type: { readonly kind: "component"; readonly id: string; readonly defaults: object };
  readonly value: object;
};
const effects = v.array(v.custom((given) => (given as Effect | undefined)?.type?.kind === "component"));
const EFFECTS = field(effects, "a list of components, such as [Glow({ color: 0xffcc88 })]");

export type GameLooks = {
  readonly title?: string;
  /** The name of a HUD preset, or a HUD of the game's own. */
  readonly hud?: string | object;
  /** The name of the first theme. */
  readonly theme?: string;
  /** Sharp pixels, scaled by whole numbers. */
  readonly pixelArt?: boolean;
};
export const GAME_LOOKS: Fields<GameLooks> = {
  title: TEXT,
  hud: field(v.union([v.string(), v.looseObject({})]), "the name of a preset, or an object"),
  theme: TEXT,
  pixelArt: BOOLEAN,
};

export type LayerSpec = {
  readonly sprite: Art;
  /** Its top left corner while the camera is at the scene's. By default `[0, 0]`. */
  readonly at?: Point;
  /** By default the picture's own. */
  readonly size?: Point;
  /** How far it scrolls with the scene: 0 stands still, 1 keeps up, and more is nearer than the floor. */
  readonly parallax?: number | Point;
  /** "sky" is behind the background, and "front" before everyone. A number is a baseline to walk behind. */
  readonly z?: "sky" | "back" | "front" | number;
  readonly if?: Condition;
  readonly alpha?: number;
  readonly blend?: "normal" | "add" | "multiply" | "screen";
  readonly effects?: readonly Effect[];
};
const layer = v.strictObject({
  sprite: art,
  at: v.optional(point),
  size: v.optional(v.strictTuple([positive, positive])),
  parallax: v.optional(v.union([number, point])),
  z: v.optional(v.union([v.picklist(["sky", "back", "front"]), number])),
  if: v.optional(v.unknown()),
  alpha: v.optional(v.pipe(number, v.minValue(0), v.maxValue(1))),
  blend: v.optional(v.picklist(["normal", "add", "multiply", "screen"])),
  effects: v.optional(effects),
});

/** A part of the background that hides whoever stands above its baseline, which is by default its lowest point. */
export type WalkBehind = { readonly at: Area; readonly baseline?: number };
export type Tint = { readonly if?: Condition; readonly color: number };

export type SceneLooks = {
  /** It is stretched to the scene's size. */
  readonly background?: Art;
  readonly layers?: readonly LayerSpec[];
  readonly walkBehinds?: readonly WalkBehind[];
  /** Pairs of a y and the scale of a character who stands there. */
  readonly depth?: readonly (readonly [y: number, scale: number])[];
  /** Colours the whole scene. Of a list, the first whose condition holds. */
  readonly tint?: number | readonly Tint[];
  /** While it holds, the scene is nearly black. */
  readonly dark?: Condition;
  /** An asset key. `null` is silence, and with neither the music goes on. */
  readonly music?: string | null;
  readonly ambience?: string | readonly string[];
  /** The colour that its placeholders are drawn from. */
  readonly color?: number;
  readonly effects?: readonly Effect[];
};
export const SCENE_LOOKS: Fields<SceneLooks> = {
  background: ART,
  layers: withConditions(
    field(v.array(layer), "a list of { sprite, at, size, parallax, z, if, alpha, blend, effects }"),
  ),
  walkBehinds: field(v.array(v.strictObject({ at: area, baseline: v.optional(number) })), "a list of { at, baseline }"),
  depth: field(v.pipe(v.array(v.strictTuple([number, positive])), v.nonEmpty()), "a list of [y, scale]"),
  tint: withConditions(
    field(
      v.union([color, v.array(v.strictObject({ if: v.optional(v.unknown()), color }))]),
      `${COLOR_WORDS}, or a list of { if, color }`,
    ),
  ),
  dark: withConditions(field(v.looseObject({ kind: v.string() }), "a condition")),
  music: field(v.nullable(v.string()), "an asset key, or null for silence"),
  ambience: field(v.union([v.string(), v.array(v.string())]), "an asset key, or a list of them"),
  color: COLOR,
  effects: EFFECTS,
};

/** How something looks while a condition holds. */
export type Look = {
  readonly sprite?: Art;
  /** The clip of its sheet, by default `idle`. For a person it is their pose. */
  readonly clip?: string;
  readonly tint?: number;
  readonly effects?: readonly Effect[];
};
/** The first state whose condition holds is laid over the usual name and look. */
export type State<Looks> = Looks & { readonly if: Condition; readonly name?: string };
export type ThingLooks = Look & {
  readonly states?: readonly State<Look>[];
  /** The top left corner of its picture. Without it, the picture stands on the foot of its area. */
  readonly origin?: Point;
  /** Whoever stands above this y is behind it. By default the foot of its area. */
  readonly baseline?: number;
  /** The way that a person looks at first. */
  readonly facing?: Direction;
  readonly cursor?: string;
  /** Whether a shape stands in while it has no sprite. By default only in a scene with no background. */
  readonly placeholder?: boolean;
};
function statesOf(looks: v.ObjectEntries): Field {
  const state = v.strictObject({ if: v.unknown(), ...v.partial(v.object({ name: v.string(), ...looks })).entries });
  return withConditions(field(v.array(state), `a list of { ${Object.keys(state.entries).join(", ")} }`));
}
export const THING_LOOKS: Fields<ThingLooks> = {
  sprite: ART,
  clip: TEXT,
  tint: COLOR,
  effects: EFFECTS,
  states: statesOf({ sprite: art, clip: v.string(), tint: color, effects }),
  origin: POINT,
  baseline: field(number, "a number"),
  facing: DIRECTION,
  cursor: TEXT,
  placeholder: BOOLEAN,
};

export type ExitLooks = Omit<ThingLooks, "facing">;
const { facing: _, ...exitLooks } = THING_LOOKS;
export const EXIT_LOOKS: Fields<ExitLooks> = exitLooks;

export type RegionLooks = {
  /** What a screen reader calls it. */
  readonly name?: string;
  /** Colours whoever stands in it. */
  readonly tint?: number;
  /** Their scale, in place of the scene's `depth`. */
  readonly scale?: number;
};
export const REGION_LOOKS: Fields<RegionLooks> = {
  name: TEXT,
  tint: COLOR,
  scale: field(positive, "a number above 0"),
};

/** An asset key, or one for each mood. */
export type Portrait = string | { readonly default: string; readonly [mood: string]: string };
const portrait = v.union([v.string(), v.objectWithRest({ default: v.string() }, v.string())]);
export type Costume = State<Pick<CastLooks, "sprite" | "portrait" | "color">>;
export const COSTUMES: Field = statesOf({ sprite: art, portrait, color });

export type CastLooks = {
  readonly sprite?: Art;
  /** Width and height, for clicks and the placeholder. A sprite is scaled to the height. */
  readonly size?: Point;
  /** The colour of their speech, and of their placeholder. */
  readonly color?: number;
  readonly portrait?: Portrait;
  readonly effects?: readonly Effect[];
};
export const CAST_LOOKS: Fields<CastLooks> = {
  sprite: ART,
  size: SIZE,
  color: COLOR,
  portrait: field(portrait, "an asset key, or { default, angry, … } with one for each mood"),
  effects: EFFECTS,
};

export type ItemLooks = {
  /** An asset key. */
  readonly icon?: string;
};
export const ITEM_LOOKS: Fields<ItemLooks> = { icon: TEXT };
export const ITEM_STATES: Field = statesOf({ icon: v.string() });
