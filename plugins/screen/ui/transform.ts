import type { Renderer } from "../renderer/index.ts";
import type { World } from "../world/index.ts";
import type { Host } from "./nodes.ts";
import type { UiState } from "./state.ts";
import { marginOf } from "./tag-defaults.ts";

const ORIGINS = { center: { x: 0.5, y: 0.5 }, top: { x: 0.5, y: 0 }, topLeft: { x: 0, y: 0 } };

/** Where a host is drawn: its box, moved and scaled by what its style asks for after the layout. */
export function transformOf(ui: UiState, host: Host, parent: World.Entity): Partial<Renderer.TransformData> {
  const { box, values } = host;
  const { anchor, origin = "center", offsetX = 0, offsetY = 0, keepInside = false } = values;
  const around = values.fit ? host.parent?.box : undefined;
  const fitted = around ? Math.min(1, around.width / box.width || 1, around.height / box.height || 1) : 1;
  const scale = (values.scale ?? 1) * fitted;
  const share = typeof origin === "string" ? (ORIGINS[origin] ?? ORIGINS.center) : origin;
  const [pivotX, pivotY] = [share.x * box.width, share.y * box.height];
  let x = box.x + offsetX - Math.round((anchor?.x ?? 0) * box.width) + pivotX;
  let y = box.y + offsetY - Math.round((anchor?.y ?? 0) * box.height) + pivotY;
  const bounds = keepInside === false ? around && { ...around, x: 0, y: 0 } : viewIn(ui, parent, marginOf(keepInside));
  if (bounds) {
    x += slide(x - pivotX * scale, box.width * scale, bounds.x, bounds.width);
    y += slide(y - pivotY * scale, box.height * scale, bounds.y, bounds.height);
  }
  return { x, y, pivotX, pivotY, scale };
}

/** How far a span must move to lie inside another. If it is too long for that, its start stays inside. */
function slide(start: number, length: number, from: number, room: number): number {
  return Math.max(from - start, Math.min(0, from + room - start - length)) || 0;
}

/** The view without its margin and its unsafe edges, in an entity's units. */
function viewIn({ renderer }: UiState, entity: World.Entity, margin: number): Renderer.Rect {
  const { width, height, safeArea } = renderer.viewport();
  const inset = (side: keyof typeof safeArea): number => Math.max(margin, safeArea[side]);
  const first = renderer.toLocal(entity, { x: inset("left"), y: inset("top") });
  const last = renderer.toLocal(entity, { x: width - inset("right"), y: height - inset("bottom") });
  return { ...first, width: last.x - first.x, height: last.y - first.y };
}
