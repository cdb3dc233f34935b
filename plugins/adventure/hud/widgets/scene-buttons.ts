import type { Renderer } from "../../../screen/renderer/index.ts";
import type { Look } from "../look.ts";

/** Where a wide HUD has buttons on the scene: the menu's in a corner, or a row of them if it has no bands. */
export function buttonsOver(scene: Renderer.Rect, view: Renderer.Size, look: Look): Renderer.Rect[] {
  if (look.shape !== "wide") return [];
  const side = Math.max(look.line + look.px(7), look.tap) + look.px(3);
  const width = scene.height >= view.height ? scene.width : side;
  return [{ x: scene.x + scene.width - width, y: scene.y, width, height: side }];
}
