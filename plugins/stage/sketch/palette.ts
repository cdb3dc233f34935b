import type { SceneRules } from "../../../src/adventure/index.ts";
import { hsl, hueOf, mix, WHITE } from "../colors.ts";

export type Palette = Record<"wall" | "shade" | "panel" | "trim" | "ground" | "floor" | "glow", number>;

export const INK = 0x15121e;

/** A scene's colours, from its `color` or else its id. */
export function paletteOf({ id, spec }: SceneRules): Palette {
  const wall = spec.color ?? hsl(hueOf(id), 0.26, 0.42);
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
