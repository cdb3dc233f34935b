import { boundsOf } from "../../../src/geometry/index.ts";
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

export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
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

function union(a: Rect | undefined, b: Rect | undefined): Rect | undefined {
  if (!a || !b) return a ?? b;
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/** The upright box around a box that has been placed. */
function boxOutward({ x, y, width, height }: Rect, at: Readonly<TransformData>): Rect {
  const middle = outward({ x: x + width / 2, y: y + height / 2 }, at);
  const across = Math.abs(width * at.scale * at.scaleX);
  const down = Math.abs(height * at.scale * at.scaleY);
  const cos = Math.abs(Math.cos(at.rotation));
  const sin = Math.abs(Math.sin(at.rotation));
  const size = { width: across * cos + down * sin, height: across * sin + down * cos };
  return { x: middle.x - size.width / 2, y: middle.y - size.height / 2, width: size.width, height: size.height };
}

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
    const shape = world.get(entity, Shape);
    const slice = world.get(entity, NineSlice);
    let box = union(boxOfSprite(entity), world.get(entity, Painted));
    if (shape) box = union(box, boxOfShape(shape));
    if (slice) box = union(box, { x: 0, y: 0, width: slice.width, height: slice.height });
    for (const { quads } of world.get(entity, Glyphs)?.runs ?? []) box = quads.reduce(union, box);
    return box && { x: box.x, y: box.y, width: box.width, height: box.height };
  }

  return {
    toView,
    toLocal,
    localBounds,
    bounds(entity, local = localBounds(entity)) {
      let box = local;
      for (let one: World.Entity | undefined = entity; box && one !== undefined; one = world.parentOf(one)) {
        box = boxOutward(box, placeOf(one));
      }
      return box;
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
