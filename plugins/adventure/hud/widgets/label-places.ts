import type { Renderer } from "../../../screen/renderer/index.ts";
import type { Look } from "../look.ts";

type Rect = Renderer.Rect;

/** Moves a box up or down, by as little as takes it off the others and keeps it in the frame. With no such place it stays. */
export function clearOf(box: Rect, others: readonly Rect[], frame: Pick<Rect, "y" | "height">): Rect {
  const beside = others.filter(({ x, width }) => box.x < x + width && x < box.x + box.width);
  const isClear = (top: number): boolean =>
    top >= frame.y &&
    top + box.height <= frame.y + frame.height &&
    beside.every(({ y, height }) => top + box.height <= y + 1e-6 || top >= y + height - 1e-6);
  const tops = [box.y, ...beside.flatMap(({ y, height }) => [y - box.height, y + height])];
  const [y = box.y] = tops.filter(isClear).sort((a, b) => Math.abs(a - box.y) - Math.abs(b - box.y));
  return { ...box, y };
}

/** Where a wide HUD has buttons on the scene: the menu's in a corner, or a row of them if it has no bands. */
export function buttonsOver(scene: Rect, view: Renderer.Size, look: Look): Rect[] {
  if (look.shape !== "wide") return [];
  const side = Math.max(look.line + look.px(7), look.tap) + look.px(3);
  const width = scene.height >= view.height ? scene.width : side;
  return [{ x: scene.x + scene.width - width, y: scene.y, width, height: side }];
}
