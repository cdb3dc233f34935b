import * as v from "valibot";
import type { Point } from "../../geometry/index.ts";
import type { Fields } from "./fields.ts";
import { BOOLEAN, field, POINT, TEXT } from "./fields.ts";

// What only the screen reads. Each type has a table of fields, by which `check` knows its keys and their shapes.

export type GameLooks = {
  readonly title?: string;
  /** The names of a HUD preset and of a theme. */
  readonly hud?: string;
  readonly theme?: string;
  /** Sharp pixels, scaled by whole numbers. */
  readonly pixelArt?: boolean;
};
export const GAME_LOOKS: Fields<GameLooks> = { title: TEXT, hud: TEXT, theme: TEXT, pixelArt: BOOLEAN };

export type SceneLooks = {
  /** An asset key. */
  readonly background?: string;
};
export const SCENE_LOOKS: Fields<SceneLooks> = { background: TEXT };

export type ThingLooks = {
  /** An asset key. */
  readonly sprite?: string;
};
export const THING_LOOKS: Fields<ThingLooks> = { sprite: TEXT };

export type ExitLooks = ThingLooks;
export const EXIT_LOOKS: Fields<ExitLooks> = THING_LOOKS;

export type RegionLooks = {
  /** Colours whoever stands in it. */
  readonly tint?: number;
};
export const REGION_LOOKS: Fields<RegionLooks> = { tint: field(v.number(), "a colour such as 0xffcc88") };

export type CastLooks = {
  /** Width and height. */
  readonly size?: Point;
};
export const CAST_LOOKS: Fields<CastLooks> = { size: POINT };

export type ItemLooks = {
  /** An asset key. */
  readonly icon?: string;
};
export const ITEM_LOOKS: Fields<ItemLooks> = { icon: TEXT };
