import type { Renderer } from "../../../screen/renderer/index.ts";
import type { Look } from "../look.ts";

/** Where a wide HUD has buttons on the scene: the menu's in a corner, or with no bands a row at the top and the status at the foot. */
export function buttonsOver(scene: Renderer.Rect, view: Renderer.Size, look: Look): Renderer.Rect[] {
  if (look.shape !== "wide") return [];
  const side = Math.max(look.line + look.px(7), look.tap) + look.px(3);
  if (scene.height < view.height) return [{ x: scene.x + scene.width - side, y: scene.y, width: side, height: side }];
  const foot = side + look.line + look.px(3);
  return [
    { ...scene, height: side },
    { ...scene, y: scene.y + scene.height - foot, height: foot },
  ];
}
