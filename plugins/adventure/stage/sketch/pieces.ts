import type { Polygon, Rect } from "../../../../src/geometry/index.ts";
import { type Renderer, Shape, Transform } from "../../../screen/renderer/index.ts";
import { Order, Parent, type World } from "../../../screen/world/index.ts";

/** One entity of a drawing. */
export type Piece = { readonly key: string; readonly parts: World.Components };
/** Shapes from back to front. One that is left out keeps its number, so that the others keep their entities. */
export type Drawing = readonly (World.Components | false)[];
type Paint = World.Fields<Renderer.ShapeData>;

export function box([x, y, width, height]: Rect, paint: Paint): World.Components {
  return [Shape({ width, height, ...paint }), Transform({ x, y })];
}

/** An ellipse around a point. */
export function oval([x, y, width, height]: Rect, paint: Paint): World.Components {
  return box([x - width / 2, y - height / 2, width, height], { kind: "ellipse", ...paint });
}

export function polygon(points: Polygon, paint: Paint): World.Components {
  return [Shape({ kind: "polygon", points, ...paint })];
}

export function line(points: Polygon, paint: Paint): World.Components {
  return [Shape({ kind: "line", points, ...paint })];
}

export function stacked(drawing: Drawing, from: number, name: string, ...more: World.Components): Piece[] {
  return drawing.flatMap((parts, index) =>
    parts ? [{ key: `${name}/${index}`, parts: [...parts, Order({ value: from + index }), ...more] }] : [],
  );
}

export function inside(owner: Required<World.Address>, drawing: Drawing): Piece[] {
  return stacked(drawing, 0, owner.key, Parent({ entity: owner }));
}
