import type { SceneRules } from "../../../../src/adventure/index.ts";
import { mix, pickBy, WHITE } from "../colors.ts";

export type Palette = Record<"wall" | "shade" | "panel" | "trim" | "ground" | "floor" | "glow", number>;

export const INK = 0x15121e;

const WALLS = [0x4f6d8a, 0x8a4f5a, 0x4d7a74, 0x6f5b8c, 0x94714f, 0x5c6b8f, 0x7d5a72, 0x5f7a5c, 0x8c5f4d, 0x47708a];
const THINGS = [0xc99a5b, 0xb8695a, 0x6fa39b, 0x8f86bd, 0xa7b071, 0xc58a9b, 0x7ba0c4];

export const thingColorOf = (id: string): number => pickBy(id, THINGS);

/** A scene's colours, from its `color` or else its id. */
export function paletteOf({ id, spec }: SceneRules): Palette {
  const wall = spec.color ?? pickBy(id, WALLS);
  const floor = mix(wall, 0x8a6a4c, 0.62);
  return {
    wall,
    shade: mix(wall, INK, 0.55),
    panel: mix(wall, INK, 0.26),
    trim: mix(wall, WHITE, 0.22),
    ground: mix(floor, INK, 0.42),
    floor: mix(floor, INK, 0.14),
    glow: mix(wall, 0xffeec8, 0.75),
  };
}
