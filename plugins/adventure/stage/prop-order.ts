import { floorOf, footOf, type SceneRules, type Target } from "../../../src/adventure/index.ts";
import { type Area, boundsOf, centreOf, contains } from "../../../src/geometry/index.ts";
import { ORDER } from "./picture.ts";

export type Ordered = { readonly key: string; readonly target: Target; readonly area: Area; order: number };

const known = new WeakMap<SceneRules, readonly Ordered[]>();

/** A scene's things and exits, each with its place from back to front. */
export function orderedProps(scene: SceneRules): readonly Ordered[] {
  const found = known.get(scene) ?? arrange(scene);
  known.set(scene, found);
  return found;
}

function arrange(scene: SceneRules): Ordered[] {
  const props = [...scene.targets.values(), ...scene.exits.values()].flatMap((target): Ordered[] => {
    const { id, kind, area } = target;
    if (!area || kind === "person") return [];
    return [{ key: kind === "exit" ? `exit:${id}` : id, target, area, order: ownOrder(scene, target, area) }];
  });
  // What stands on or in something larger, as a mug on a table or a lock in a door, goes just in front of it.
  const bySize = props.toSorted((a, b) => extent(b.area) - extent(a.area));
  for (const [index, prop] of bySize.entries()) {
    if (prop.target.spec.baseline !== undefined) continue;
    const points = [footOf(prop.area), centreOf(prop.area)];
    for (const under of bySize.slice(0, index)) {
      if (points.some((point) => contains(under.area, point))) prop.order = Math.max(prop.order, under.order + 0.001);
    }
  }
  return props;
}

function extent(area: Area): number {
  const [, , width, height] = boundsOf(area);
  return width * height;
}

/** Half a unit less than its baseline, so that someone who stands on that line is in front. */
function ownOrder(scene: SceneRules, { kind, spec }: Target, area: Area): number {
  if (spec.baseline !== undefined) return spec.baseline - 0.5;
  const [x, y] = footOf(area);
  if (kind === "exit" && spec.sprite === undefined) return ORDER.exit + y;
  const [, top, width, height] = boundsOf(area);
  const lying = width > height * 2.5 && floorOf(scene, () => true)?.contains([x, top]);
  return lying ? ORDER.flat + y : y - 0.5;
}
