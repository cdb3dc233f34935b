import { buildLine, earcut } from "pixi.js";
import { boxOfShape } from "../geometry.ts";
import type { Point, Points, Rect, ShapeData } from "../types.ts";

// Pixi's Graphics would do this too, but brings paths, gradients and an SVG parser into every game's download.

export type Triangles = { readonly positions: number[]; readonly indices: number[] };
export type Outline = Pick<ShapeData, "kind" | "width" | "height" | "anchor" | "radius" | "points" | "strokeWidth">;

const NONE: Triangles = { positions: [], indices: [] };

/** The edge of a box with elliptic corners, moved inwards by `inset`. Each corner has `steps + 1` points. */
function edgeOf(box: Rect, radii: Point, steps: number, inset: number): number[] {
  const [halfWidth, halfHeight] = [box.width / 2, box.height / 2];
  const [rx, ry] = [Math.max(0, radii.x - inset), Math.max(0, radii.y - inset)];
  const [reachX, reachY] = [Math.max(0, halfWidth - inset - rx), Math.max(0, halfHeight - inset - ry)];
  const positions: number[] = [];
  for (let corner = 0; corner < 4; corner++) {
    const x = box.x + halfWidth + (corner % 3 === 0 ? reachX : -reachX);
    const y = box.y + halfHeight + (corner < 2 ? reachY : -reachY);
    for (let step = 0; step <= steps; step++) {
      const angle = ((corner + step / (steps || 1)) * Math.PI) / 2;
      positions.push(x + Math.cos(angle) * rx, y + Math.sin(angle) * ry);
    }
  }
  return positions;
}

function boxTriangles(shape: Outline, box: Rect, part: "fill" | "stroke", resolution: number): Triangles {
  const radius = Math.max(0, Math.min(shape.radius, box.width / 2, box.height / 2));
  const radii = shape.kind === "ellipse" ? { x: box.width / 2, y: box.height / 2 } : { x: radius, y: radius };
  // Enough steps to stay within a third of a screen pixel of the curve.
  const steps = Math.min(64, Math.ceil(Math.sqrt(Math.max(radii.x, radii.y) * resolution)));
  const outer = edgeOf(box, radii, steps, 0);
  const count = outer.length / 2;
  const corners = Array.from({ length: count }, (_, index) => index);
  if (part === "fill") return { positions: outer, indices: corners.slice(2).flatMap((at) => [0, at - 1, at]) };
  const indices = corners.flatMap((at) => {
    const next = (at + 1) % count;
    return [at, next, count + at, next, count + next, count + at];
  });
  return { positions: [...outer, ...edgeOf(box, radii, steps, shape.strokeWidth)], indices };
}

function lineTriangles(points: Points, width: number, closed: boolean): Triangles {
  const distinct = points.filter(([x, y], index) => x !== points[index - 1]?.[0] || y !== points[index - 1]?.[1]);
  const triangles: Triangles = { positions: [], indices: [] };
  const style = { width, alignment: 0.5, join: "round", cap: "round", miterLimit: 10 } as const;
  if (distinct.length > 1) buildLine(distinct.flat(), style, false, closed, triangles.positions, triangles.indices);
  return triangles;
}

export function trianglesOf(shape: Outline, part: "fill" | "stroke", resolution: number): Triangles {
  const { kind, points } = shape;
  if (kind === "rect" || kind === "ellipse") {
    const box = boxOfShape(shape);
    return box && box.width > 0 && box.height > 0 ? boxTriangles(shape, box, part, resolution) : NONE;
  }
  if (part === "stroke") return lineTriangles(points, shape.strokeWidth, kind === "polygon");
  return kind === "polygon" ? { positions: points.flat(), indices: earcut(points.flat()) } : NONE;
}
