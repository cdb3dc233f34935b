import type { Point } from "../../../../src/geometry/index.ts";
import { Shape, Transform } from "../../../screen/renderer/index.ts";
import type { World } from "../../../screen/world/index.ts";
import { mix, pickBy } from "../colors.ts";
import type { FigureSketch } from "../picture.ts";
import { INK } from "./palette.ts";
import { box, type Drawing, oval } from "./pieces.ts";

/** The units that figures are drawn in, with the origin between the feet. */
export const SKETCH_SIZE: Point = [18, 48];

const SKINS = [0xf2c9a5, 0xe0ac82, 0xb9825a, 0x8d5a3b];
const HAIRS = [0x3a2a24, 0x7a4526, 0xc9a04e, 0x25222e, 0x9a9aa4];
const EDGE = { stroke: INK, strokeWidth: 0.6 };

/** A bar that hangs from a joint. */
function limb([x, y]: Point, [width, height]: Point, rotation: number, fill: number): World.Components {
  return [
    Shape({ width, height, anchor: { x: 0.5, y: 0.08 }, radius: width / 2.2, fill, ...EDGE }),
    Transform({ x, y, rotation }),
  ];
}

/** A small person, or an animal if it is wider than it is tall. */
export function sketchFigure(id: string, sketch: FigureSketch): Drawing {
  const { color, pose, beat, facing, hand } = sketch;
  const swing = pose === "walk" ? Math.sin((beat / 4) * Math.PI) : 0;
  const open = pose === "talk" && beat % 4 < 2;
  const way = hand === "left" ? -1 : 1;
  if (sketch.wide) return animal(color, way, swing, open);

  const [skin, hair] = [pickBy(id, SKINS), pickBy(id, HAIRS)];
  const [coat, sleeve, legs] = [mix(color, INK, 0.15), mix(color, INK, 0.32), mix(color, INK, 0.72)];
  const away = facing.startsWith("up");
  /** How far they are turned to the side, from -1 to 1. */
  const turn = facing === "up" || facing === "down" ? 0 : facing === hand ? way : way * 0.6;
  const [spread, bob] = [1 - Math.abs(turn), -Math.abs(swing)];
  const gesture =
    pose === "talk" ? (beat < 4 ? 0.6 : 0.4) : pose === "idle" || pose === "walk" ? 0 : 1.3 + 0.3 * Math.sin(beat);
  const leg = (side: number): World.Components =>
    limb(
      [side * (1 + 1.6 * spread), -17.5 - Math.max(0, side * swing) * 2.5 * spread],
      [4.6, 19],
      side * swing * turn * 0.5,
      legs,
    );
  const arm = (side: number, raised: number): World.Components =>
    limb([side * 7 * spread, -32 + bob], [3.8, 15], -side * swing * turn * 0.6 - way * raised, sleeve);
  const head = -41 + bob;
  const eye = (side: number): Drawing[number] =>
    !away &&
    (spread > 0 || side === way) &&
    oval([turn * 2.8 + side * 2.1 * Math.min(1, spread * 2), head, 1.3, 1.8], { fill: INK });
  const wide = 10 + 2.5 * spread;
  return [
    oval([0, 0, 19, 4.5], { fill: INK, alpha: 0.35 }),
    arm(way, gesture * 0.5),
    leg(way),
    leg(-way),
    box([-wide / 2, -35 + bob, wide, 21], { fill: coat, radius: 4, ...EDGE }),
    arm(-way, spread === 1 ? -gesture : gesture),
    oval([-turn * 0.8, head - 1, 13, 12.6], { fill: hair, ...EDGE }),
    !away && Math.abs(turn) === 1 && oval([turn * 6, head + 1.4, 2.6, 2.2], { fill: skin }),
    !away && oval([turn * 1.4, head + 1.3, 10.2 - Math.abs(turn), 9.8], { fill: skin }),
    eye(-1),
    eye(1),
    !away && oval([turn * 3.2, head + 3.6, open ? 2.6 : 2.4, open ? 2.2 : 0.6], { fill: 0x6b2a2a }),
  ];
}

function animal(color: number, way: number, swing: number, open: boolean): Drawing {
  const dark = mix(color, INK, 0.4);
  return [
    oval([0, 0, 66, 9], { fill: INK, alpha: 0.35 }),
    limb([-way * 24, -27], [5, 20], way * (2.5 + swing * 0.2), dark),
    ...[-20, -12, 10, 18].map((x, index) =>
      limb([x * way, -18], [6.5, 19], swing * (index % 2 === 0 ? 0.5 : -0.5), dark),
    ),
    oval([0, -23, 56, 23], { fill: color, ...EDGE }),
    oval([way * 22, -44, 7, 11], { fill: dark, ...EDGE }),
    oval([way * 27, -34, 23, 20], { fill: color, ...EDGE }),
    oval([way * 31, -37, 3, 4], { fill: INK }),
    oval([way * 34, -29, 5, open ? 5 : 1.4], { fill: 0x6b2a2a }),
  ];
}
