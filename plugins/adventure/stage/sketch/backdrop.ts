import type { SceneRules } from "../../../../src/adventure/index.ts";
import {
  boundsOf,
  type FloorShape,
  outlineOf,
  type Point,
  polygonOf,
  type Rect,
} from "../../../../src/geometry/index.ts";
import { ORDER } from "../picture.ts";
import { INK, type Palette, paletteOf } from "./palette.ts";
import { box, type Drawing, line, oval, type Piece, polygon, stacked } from "./pieces.ts";

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Where the sketched wall meets the floor. */
export function horizonOf({ floors, size, closeUp }: SceneRules): number {
  if (closeUp) return Infinity;
  return Math.max(0, Math.min(size[1], ...floors.map(({ shape }) => boundsOf(outlineOf(shape))[1])));
}

/** A room for a scene with no art. A floor that the maker has drawn shows as it is now, with its holes. */
export function sketchBackdrop(scene: SceneRules, view: Point, open: readonly FloorShape[]): Piece[] {
  if (scene.closeUp) return stacked(board(scene, view[1] / 180), ORDER.background, "board");
  const [width, height] = scene.size;
  const [palette, horizon, unit] = [paletteOf(scene), horizonOf(scene), view[1] / 180];
  const drawn = scene.spec.floor !== undefined || scene.spec.floors !== undefined;
  const deep = height - horizon;
  const planks = Math.min(200, Math.ceil(width / (20 * unit)));
  const seam = { stroke: INK, strokeWidth: 0.5 * unit, alpha: 0.2 };
  const side = 12 * unit;
  const corner = (edge: number, inner: number): Drawing[number] =>
    polygon(
      [
        [edge, 0],
        [inner, 0],
        [inner, horizon],
        [edge, Math.min(height, horizon + side * 1.3)],
      ],
      { fill: palette.shade },
    );
  const drawing: Drawing = [
    box([0, horizon, width, deep], { fill: drawn ? palette.ground : palette.floor }),
    ...(drawn ? open : []).flatMap((shape) => [
      polygon(polygonOf(outlineOf(shape)), { fill: palette.floor }),
      ...(("holes" in shape && shape.holes) || []).map((hole) => polygon(polygonOf(hole), { fill: palette.ground })),
    ]),
    ...times(planks + 1, (index) => {
      const x = (width * index) / planks;
      return line(
        [
          [x, horizon],
          [x + ((x - width / 2) * deep * 2.4) / width, height],
        ],
        seam,
      );
    }),
    ...times(4, (index) =>
      box([0, horizon + deep * ((index + 1) / 4.4) ** 1.5, width, 0.5 * unit], { fill: INK, alpha: 0.12 }),
    ),
    ...times(4, (index) => box([0, horizon, width, (index + 1) * 2 * unit], { fill: INK, alpha: 0.07 })),
    ...wall(width, horizon, unit, palette),
    corner(0, side),
    corner(width, width - side),
  ];
  return stacked(drawing, ORDER.background, "backdrop");
}

/** A close-up is a flat, framed board. */
function board(scene: SceneRules, unit: number): Drawing {
  const [[width, height], palette] = [scene.size, paletteOf(scene)];
  const inset = (by: number): Rect => [by * unit, by * unit, width - 2 * by * unit, height - 2 * by * unit];
  return [
    box(inset(0), { fill: palette.shade }),
    box(inset(7), { fill: palette.wall, stroke: palette.trim, strokeWidth: 1.5 * unit, radius: 4 * unit }),
    box(inset(12), { stroke: palette.panel, strokeWidth: 0.7 * unit, radius: 2 * unit }),
  ];
}

function wall(width: number, horizon: number, unit: number, palette: Palette): Drawing {
  const dado = Math.min(horizon * 0.3, 26 * unit);
  const bays = Math.min(100, Math.max(1, Math.round(width / (38 * unit))));
  const bay = (width - 24 * unit) / bays;
  const lamps = Math.max(1, Math.round(bays / 8));
  return [
    box([0, 0, width, horizon], { fill: palette.wall }),
    ...times(lamps, (lamp) =>
      times(6, (ring) => {
        const reach = 1 - ring / 7;
        return oval(
          [(width * (lamp + 0.5)) / lamps, horizon * 0.45, (width / lamps) * 0.9 * reach, horizon * 1.05 * reach],
          { fill: palette.glow, alpha: 0.022 },
        );
      }),
    ).flat(),
    box([0, 0, width, horizon * 0.07], { fill: palette.panel }),
    box([0, horizon * 0.07, width, unit], { fill: palette.trim, alpha: 0.7 }),
    box([0, horizon - dado, width, dado], { fill: palette.panel }),
    box([0, horizon - dado, width, 1.5 * unit], { fill: palette.trim }),
    ...times(bays, (index) =>
      box([12 * unit + bay * (index + 0.1), horizon - dado * 0.78, bay * 0.8, dado * 0.5], {
        stroke: palette.shade,
        strokeWidth: 0.7 * unit,
        alpha: 0.7,
      }),
    ),
    box([0, horizon - dado * 0.14, width, dado * 0.14], { fill: palette.shade }),
  ];
}
