import {
  Draggable,
  DropTarget,
  HitArea,
  Pressable,
  Swipeable,
  Tappable,
  Touchable,
} from "../plugins/screen/input/index.ts";
import { type Renderer, Shape } from "../plugins/screen/renderer/index.ts";
import { projection } from "../plugins/screen/world/index.ts";
import { polygonOf } from "../src/geometry/index.ts";
import { type DoorApp, need } from "./door.ts";

const NAME = "debug.outlines";
const shown = /* @__PURE__ */ new WeakMap<object, (() => void)[]>();

type Outline = { entity: number; points: Renderer.Points };

/** Draws the hit area of each entity that takes input, in front of everything. */
export function showOutlines(app: DoorApp, on: boolean): void {
  const [world, input, renderer] = [need(app, "world"), need(app, "input"), need(app, "renderer")];
  for (const remove of shown.get(world)?.splice(0) ?? []) remove();
  if (!on) return;

  function outlineOf(entity: number): Outline[] {
    const [box, own = []] = [input.rectOf(entity), world.get(entity, HitArea)?.points];
    if (!box || !renderer.isShown(entity)) return [];
    const corners = own.map(([x, y]) => renderer.toView(entity, { x, y })).map(({ x, y }) => [x, y] as const);
    return [{ entity, points: corners.length > 0 ? corners : polygonOf([box.x, box.y, box.width, box.height]) }];
  }
  function outlines(): Outline[] {
    const kinds = [Tappable, Pressable, Draggable, DropTarget, Swipeable, Touchable];
    return [...new Set(kinds.flatMap((kind) => world.query(kind).map(([entity]) => entity)))].flatMap(outlineOf);
  }
  const drawing = projection<Outline>({
    name: NAME,
    layer: NAME,
    from: (_player, _session, screen): Outline[] => JSON.parse(screen.watch(() => JSON.stringify(outlines()))),
    key: ({ entity }) => entity,
    view: ({ points }) => [
      Shape({ kind: "polygon", points, stroke: 0x4dffb8, strokeWidth: 1.5 / renderer.viewport().scale }),
    ],
  });
  const removeLayer = world.addLayer(NAME, { z: 1e6 });
  shown.set(world, [world.mount(drawing), removeLayer]);
}
