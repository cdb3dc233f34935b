import { footOf, type SceneRules } from "../../../../src/adventure/index.ts";
import { boundsOf, type Point, type Polygon, polygonOf, type Rect } from "../../../../src/geometry/index.ts";
import { STEPS } from "../../../screen/input/index.ts";
import { clearOf, type Renderer } from "../../../screen/renderer/index.ts";
import { label, literal } from "../../../screen/text/index.ts";
import type { World } from "../../../screen/world/index.ts";
import { mix, WHITE } from "../colors.ts";
import type { Prop } from "../picture.ts";
import { StageCaption, type StageCaptions } from "../resources.ts";
import { wayOf } from "../targets.ts";
import { horizonOf } from "./backdrop.ts";
import { INK, type Palette, paletteOf, thingColorOf } from "./palette.ts";
import { box, type Drawing, oval, polygon } from "./pieces.ts";

/** A generous width for a letter, as a share of the text's size. Names are placed before they are measured. */
const LETTER = 0.58;

/**
 * A labelled shape for a thing, and a doorway or an arrow for an exit. Its origin is the foot of its area. Its name
 * keeps clear of the boxes that are `taken`, and is added to them.
 */
export function sketchProp(
  scene: SceneRules,
  view: Point,
  { target, area, name }: Prop,
  captions: typeof StageCaptions.initial,
  taken: Renderer.Rect[],
): Drawing {
  const [footX, footY] = footOf(area);
  const outline = polygonOf(area).map(([x, y]): Point => [x - footX, y - footY]);
  const bounds = boundsOf(outline);
  const [left, top, width, height] = bounds;
  const [unit, palette] = [view[1] / 180, paletteOf(scene)];
  const middle: Point = [left + width / 2, top + height / 2];
  const pen = Math.max(unit, captions.least / 6);
  function caption([x, y]: Point, [across, down]: Point, wrap: number): Drawing[number] {
    if (!captions.shown) return false;
    const [size, length] = [6 * pen, name.length * LETTER * 6 * pen + 2 * pen];
    const [wide, tall] = [Math.min(length, wrap), Math.ceil(length / wrap) * 1.1 * size + 1.6 * pen];
    const wanted = { x: footX + x - across * wide, y: footY + y - down * tall, width: wide, height: tall };
    const placed = clearOf(wanted, taken, { y: 0, height: scene.size[1] }) ?? wanted;
    taken.push(placed);
    const style = { size, stroke: INK, strokeWidth: 0.8 * pen, align: "center", lineHeight: 1.1, wrap } as const;
    const at = { x, y: y + placed.y - wanted.y };
    return [StageCaption(), ...label({ text: literal(name), at, anchor: { x: across, y: down }, style })];
  }
  // A caption by the scene's edge lines up with that side of its shape, and one at the top hangs below it.
  const align = footX < 30 * pen ? 0 : footX > scene.size[0] - 30 * pen ? 1 : 0.5;
  const high = footY + top < 10 * pen;
  const above = (): Drawing[number] =>
    caption([left + width * align, high ? unit : top - unit], [align, high ? 0 : 1], 70 * pen);

  if (target.kind === "exit") {
    const way = wayOf(scene, area);
    if (scene.closeUp)
      return [
        oval([...middle, width, height], { fill: palette.panel, stroke: palette.trim, strokeWidth: unit }),
        oval([...middle, 6 * unit, 6 * unit], { fill: palette.glow }),
        above(),
      ];
    if (way === "up")
      return [
        ...doorway(bounds, unit, palette.trim),
        arrow([middle[0], top + height * 0.55], way, unit, palette.glow),
        caption([middle[0], top - 3 * unit], [0.5, 1], 70 * pen),
      ];
    if (way === "down") {
      const mat = box([left, top, width, height], { fill: INK, alpha: 0.3, radius: 2 * unit });
      return [
        mat,
        arrow([middle[0], top + height * 0.72], way, unit * 0.8, palette.glow),
        caption([middle[0], top + unit], [0.5, 0], Math.max(width, 35 * pen)),
      ];
    }
    const out = way === "left" ? 0 : 1;
    const sill = horizonOf(scene) - footY;
    const level = Math.min(top + height - 8 * unit, Math.max(top + 8 * unit, sill + 30 * unit));
    const edge = left + width * out - STEPS[way].x * 3 * unit;
    const [hasDoor, lintel] = [top < sill - 40 * unit && top + height > sill, Math.max(top, sill - 62 * unit)];
    return [
      ...(hasDoor
        ? sideDoor(left + width * out, -STEPS[way].x * unit, [lintel, sill], palette)
        : [box(bounds, { fill: INK, alpha: 0.3, radius: 2 * unit })]),
      arrow([middle[0], level], way, unit, palette.glow),
      // Over the door, where whoever stands in it does not hide it.
      caption([edge, hasDoor ? lintel - 6 * unit : level - 8 * unit], [out, 1], 60 * pen),
    ];
  }

  const fill = mix(thingColorOf(target.id), palette.wall, 0.15);
  const paint = { fill, stroke: mix(fill, INK, 0.65), strokeWidth: unit };
  const [boxy, radius] = [typeof area[0] === "number", Math.min(2 * unit, width / 4, height / 4)];
  const longest = Math.max(...name.split(/\s+/).map(({ length }) => length));
  const roomy = width > (longest * 4 + 4) * pen && height > 15 * pen;
  return [
    footY >= horizonOf(scene)
      ? oval([middle[0], 0, width * 1.1, Math.min(5 * unit, height / 2)], { fill: INK, alpha: 0.3 })
      : boxy && box([left + unit, top + 1.5 * unit, width, height], { fill: INK, alpha: 0.3, radius }),
    boxy ? box(bounds, { ...paint, radius }) : polygon(outline, paint),
    boxy &&
      height > 6 * unit &&
      width > 6 * unit &&
      box([left + 1.5 * unit, top + 1.5 * unit, width - 3 * unit, 1.2 * unit], { fill: WHITE, alpha: 0.3 }),
    roomy ? caption(middle, [0.5, 0.5], width - 2 * unit) : above(),
  ];
}

function doorway([left, top, width, height]: Rect, unit: number, trim: number): Drawing {
  const jamb = 2 * unit;
  return [
    box([left - jamb, top - jamb, width + 2 * jamb, height + jamb], {
      fill: trim,
      stroke: mix(trim, INK, 0.6),
      strokeWidth: 0.6 * unit,
    }),
    box([left, top, width, height], { fill: INK }),
    box([left, top + height * 0.86, width, height * 0.14], { fill: trim, alpha: 0.18 }),
  ];
}

/** An opening in the side wall, and the light that falls through it. `inward` is one unit away from the edge. */
function sideDoor(edge: number, inward: number, [top, sill]: Point, { trim, glow }: Palette): Drawing {
  const unit = Math.abs(inward);
  const [far, near]: [Point, Point] = [
    [edge + 10 * inward, sill + 2.6 * unit],
    [edge, sill + 15.6 * unit],
  ];
  return [
    polygon(
      [
        far,
        [edge + 46 * inward, sill + 12 * unit],
        [edge + 30 * inward, sill + 42 * unit],
        [edge, sill + 42 * unit],
        near,
      ],
      { fill: glow, alpha: 0.1 },
    ),
    polygon([[edge - inward, top - 4 * unit], [far[0], top], far, [edge - inward, near[1] + 1.3 * unit]], {
      fill: INK,
      stroke: trim,
      strokeWidth: 1.4 * unit,
    }),
  ];
}

function arrow([x, y]: Point, way: keyof typeof STEPS, unit: number, fill: number): World.Components {
  const { x: dx, y: dy } = STEPS[way];
  const shape: Polygon = [
    [4, 0],
    [-2, 5],
    [-4, 3.4],
    [0, 0],
    [-4, -3.4],
    [-2, -5],
  ];
  const points = shape.map(
    ([along, across]): Point => [x + (along * dx - across * dy) * unit, y + (along * dy + across * dx) * unit],
  );
  return polygon(points, { fill, alpha: 0.9 });
}
