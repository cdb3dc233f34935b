import { type Renderer, Transform } from "../renderer/index.ts";
import { Order, type World } from "../world/index.ts";

/** A `Draggable` that follows the pointer. */
export type Carry = { move(to: Renderer.Point): void; putBack(): void };

/** Far in front of any sibling. */
const LIFTED = 1e9;

export function lift(world: World.Api, renderer: Renderer.Api, entity: World.Entity, grip: Renderer.Point): Carry {
  const home = world.get(entity, Transform) ?? Transform.defaults;
  const order = world.get(entity, Order);
  const inParent = (point: Renderer.Point): Renderer.Point => renderer.toLocal(world.parentOf(entity) ?? 0, point);
  const from = inParent(grip);
  world.set(entity, Order, { value: LIFTED });
  return {
    move(to) {
      const { x, y } = inParent(to);
      world.set(entity, Transform, { x: home.x + x - from.x, y: home.y + y - from.y });
    },
    putBack() {
      world.set(entity, Transform, { x: home.x, y: home.y });
      if (order) world.set(entity, Order, order);
      else world.remove(entity, Order);
    },
  };
}
