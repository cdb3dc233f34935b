import { boundsOf, polygonOf } from "../../src/geometry/index.ts";
import type { Assets } from "../assets/index.ts";
import { Layer, Order, Parent, Sort, type World } from "../world/index.ts";
import { Appearance, Clip, Glyphs, NineSlice, Painted, Shape, Sprite, Transform } from "./components.ts";
import { layOutSprite } from "./sprite-layout.ts";
import type { Geometry, Point, Points, Rect, ShapeData, TransformData } from "./types.ts";

export function boxAround(points: Points): Rect | undefined {
  if (points.length === 0) return undefined;
  const [x, y, width, height] = boundsOf(points);
  return { x, y, width, height };
}

export function inRect({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
}

export function boxOfShape({
  kind,
  width,
  height,
  anchor,
  points,
}: Pick<ShapeData, "kind" | "width" | "height" | "anchor" | "points">): Rect | undefined {
  if (kind === "polygon" || kind === "line") return boxAround(points);
  return { x: 0 - anchor.x * width, y: 0 - anchor.y * height, width, height };
}

/** The layer that an entity with no parent is drawn in. A name that nobody declared means "world". */
export function layerOf(world: World.Api, entity: World.Entity): World.LayerInfo {
  const named = (wanted?: string): World.LayerInfo | undefined => world.layers().find(({ name }) => name === wanted);
  return (named(world.get(entity, Layer)?.name) ?? named("world")) as World.LayerInfo;
}

/** What an entity is sorted by among its siblings. */
export function sortKeyOf(world: World.Api, entity: World.Entity): number {
  const order = world.get(entity, Order);
  if (order) return order.value;
  const parent = world.parentOf(entity);
  const rule = parent === undefined ? layerOf(world, entity).sort : world.get(parent, Sort)?.by;
  return rule === "y" ? (world.get(entity, Transform)?.y ?? 0) : 0;
}

function outward(point: Point, at: Readonly<TransformData>): Point {
  const [x, y] = [(point.x - at.pivotX) * at.scale * at.scaleX, (point.y - at.pivotY) * at.scale * at.scaleY];
  const [cos, sin] = [Math.cos(at.rotation), Math.sin(at.rotation)];
  return { x: at.x + x * cos - y * sin, y: at.y + x * sin + y * cos };
}

function inward(point: Point, at: Readonly<TransformData>): Point {
  const [x, y] = [point.x - at.x, point.y - at.y];
  const [cos, sin] = [Math.cos(at.rotation), Math.sin(at.rotation)];
  return {
    x: at.pivotX + (x * cos + y * sin) / (at.scale * at.scaleX),
    y: at.pivotY + (y * cos - x * sin) / (at.scale * at.scaleY),
  };
}

const cornersOf = ({ x, y, width, height }: Rect): Points => polygonOf([x, y, width, height]);

export function createGeometry(world: World.Api, image: (key: string) => Assets.ImageInfo): Geometry {
  /** The entity and all that it is inside, outermost first. */
  function lineage(entity: World.Entity): World.Entity[] {
    const parent = world.parentOf(entity);
    return parent === undefined ? [entity] : [...lineage(parent), entity];
  }
  const placeOf = (entity: World.Entity): Readonly<TransformData> => world.get(entity, Transform) ?? Transform.defaults;
  const toView: Geometry["toView"] = (entity, point) => lineage(entity).map(placeOf).reduceRight(outward, point);
  const toLocal: Geometry["toLocal"] = (entity, point) => lineage(entity).map(placeOf).reduce(inward, point);

  function boxOfSprite(entity: World.Entity): Rect | undefined {
    const sprite = world.get(entity, Sprite);
    if (!sprite?.texture) return undefined;
    const { x, y, width, height } = layOutSprite(sprite, image(sprite.texture)).target;
    return { x: sprite.flipX ? -x - width : x, y: sprite.flipY ? -y - height : y, width, height };
  }

  function localBounds(entity: World.Entity): Rect | undefined {
    const [shape, slice] = [world.get(entity, Shape), world.get(entity, NineSlice)];
    const boxes = [
      boxOfSprite(entity),
      shape && boxOfShape(shape),
      slice && { x: 0, y: 0, width: slice.width, height: slice.height },
      world.get(entity, Painted),
      ...(world.get(entity, Glyphs)?.runs.flatMap(({ quads }) => quads) ?? []),
    ];
    return boxAround(boxes.flatMap((box) => (box ? cornersOf(box) : [])));
  }

  return {
    toView,
    toLocal,
    localBounds,
    bounds(entity, local = localBounds(entity)) {
      const corners = local ? cornersOf(local).map(([x, y]) => toView(entity, { x, y })) : [];
      return boxAround(corners.map(({ x, y }) => [x, y]));
    },
    isShown: (entity, at) =>
      lineage(entity).every((one, depth) => {
        if (!world.alive(one) || (depth === 0 && world.has(one, Parent))) return false;
        const clip = world.get(one, Clip);
        return world.get(one, Appearance)?.visible !== false && !(clip && at && !inRect(clip, toLocal(one, at)));
      }),
    compareDepth(a, b) {
      const [ours, theirs] = [lineage(a), lineage(b)];
      const depth = ours.findIndex((one, index) => one !== theirs[index]);
      const [our, their] = [ours[depth], theirs[depth]];
      if (our === undefined || their === undefined) return ours.length - theirs.length;
      const rank = (root: World.Entity): number => (depth === 0 ? world.layers().indexOf(layerOf(world, root)) : 0);
      return rank(our) - rank(their) || sortKeyOf(world, our) - sortKeyOf(world, their) || our - their;
    },
  };
}
