import { contains } from "../../../src/geometry/index.ts";
import { boxAround, inRect, middleOf, type Renderer, Shape } from "../renderer/index.ts";
import { Exiting, type World } from "../world/index.ts";
import { Backdrop, Draggable, DropTarget, HitArea, Pressable, Swipeable, Tappable, Touchable } from "./components.ts";

export type HitTest = {
  /** From front to back. */
  all(point: Renderer.Point): World.Entity[];
  rectOf(entity: World.Entity): Renderer.Rect | undefined;
  /** A point at which this entity is in front, or else its middle. */
  aimAt(entity: World.Entity): Renderer.Point | undefined;
  /** For a point on nothing or on a `Backdrop`: a point of the nearest target that would hold it if it were `side` each way. */
  near(point: Renderer.Point, side: number): Renderer.Point | undefined;
  /** Whether `entity` is `outer`, or inside it. */
  within(entity: World.Entity | undefined, outer: World.Entity): boolean;
  /** Goes up when the answer to `all` may have changed. */
  revision(): number;
};

/** How many points across and down `aimAt` tries when an entity's middle is covered, or is not part of it. */
const SAMPLES = 9;

export function createHitTest(world: World.Api, renderer: Renderer.Api): HitTest {
  const takers: readonly World.AnyComponent[] = [Tappable, Pressable, Draggable, DropTarget, Swipeable, Touchable];
  /** The entities that take input, each with its box in the view once that is known. `null` is no box at all. */
  const boxes = new Map<World.Entity, Renderer.Rect | null | undefined>();
  /** A scroll moves every target of a scene, and changes the shape of none. */
  const areaBoxes = new WeakMap<object, Renderer.Rect>();
  let revision = 0;

  function forget(entity: World.Entity): void {
    if (boxes.has(entity)) boxes.set(entity, undefined);
    for (const child of world.childrenOf(entity)) forget(child);
  }
  renderer.onMove((entity) => {
    if (entity !== undefined) forget(entity);
    else for (const taker of boxes.keys()) boxes.set(taker, undefined);
  });
  for (const type of [...takers, HitArea, Exiting]) {
    world.onChange(type as World.Component, (entity) => {
      revision += 1;
      if (takers.some((taker) => world.has(entity, taker))) boxes.set(entity, undefined);
      else boxes.delete(entity);
    });
  }

  function boxOf(entity: World.Entity): Renderer.Rect | undefined {
    const area = world.get(entity, HitArea);
    if (!area) return renderer.localBounds(entity);
    if (!areaBoxes.has(area)) areaBoxes.set(area, boxAround(area.points) ?? area);
    return areaBoxes.get(area);
  }

  function covers(entity: World.Entity, point: Renderer.Point): boolean {
    const local = renderer.toLocal(entity, point);
    const area = world.get(entity, HitArea);
    const shape = area ? undefined : world.get(entity, Shape);
    const points = shape?.kind === "polygon" ? shape.points : area?.points;
    if (points?.length) return Number.isFinite(local.x + local.y) && contains(points, [local.x, local.y]);
    const box = boxOf(entity);
    if (!box || !inRect(box, local)) return false;
    if (!area?.ellipse && shape?.kind !== "ellipse") return true;
    return Math.hypot((local.x - box.x) / box.width - 0.5, (local.y - box.y) / box.height - 0.5) <= 0.5;
  }

  function anyAbove(entity: World.Entity | undefined, test: (one: World.Entity) => boolean): boolean {
    return entity !== undefined && (test(entity) || anyAbove(world.parentOf(entity), test));
  }

  const leaving = (entity: World.Entity): boolean => anyAbove(entity, (one) => world.has(one, Exiting));
  const rectOf: HitTest["rectOf"] = (entity) => renderer.bounds(entity, boxOf(entity));

  function all(point: Renderer.Point): World.Entity[] {
    const found: World.Entity[] = [];
    boxes.forEach((known, entity) => {
      const box = known === undefined ? (rectOf(entity) ?? null) : known;
      if (box !== known) boxes.set(entity, box);
      if (!box || !inRect(box, point)) return;
      if (covers(entity, point) && renderer.isShown(entity, point) && !leaving(entity)) found.push(entity);
    });
    return found.sort((a, b) => renderer.compareDepth(b, a));
  }

  /** The first of a grid of points in its box, from the middle, at which it is in front. */
  function freePoint(entity: World.Entity, box: Renderer.Rect): Renderer.Point | undefined {
    const at = (across: number, down: number): Renderer.Point => ({
      x: box.x + (box.width * (across + 0.5)) / SAMPLES,
      y: box.y + (box.height * (down + 0.5)) / SAMPLES,
    });
    const others = Array.from({ length: SAMPLES ** 2 }, (_, n) => at(n % SAMPLES, Math.floor(n / SAMPLES)));
    const view = { x: 0, y: 0, ...renderer.viewport() };
    return [middleOf(box), ...others].find((point) => inRect(view, point) && all(point)[0] === entity);
  }

  return {
    all,
    rectOf,
    within: (entity, outer) => anyAbove(entity, (one) => one === outer),
    revision: () => revision + renderer.revision(),
    aimAt(entity) {
      const box = rectOf(entity);
      return box && (freePoint(entity, box) ?? middleOf(box));
    },
    near(point, side) {
      const [front] = all(point);
      if (front !== undefined && !world.has(front, Backdrop)) return undefined;
      const reached = [...boxes].flatMap(([entity, box]) => {
        if (!box || Math.min(box.width, box.height) >= side) return [];
        const middle = middleOf(box);
        const [across, down] = [Math.abs(point.x - middle.x), Math.abs(point.y - middle.y)];
        if (across > Math.max(side, box.width) / 2 || down > Math.max(side, box.height) / 2) return [];
        const gap = Math.hypot(Math.max(0, across - box.width / 2), Math.max(0, down - box.height / 2));
        return [{ entity, box, gap }];
      });
      return reached.sort((a, b) => a.gap - b.gap).flatMap(({ entity, box }) => freePoint(entity, box) ?? [])[0];
    },
  };
}
