import type { Renderer } from "../../screen/renderer/index.ts";
import type { TextTypes } from "../../screen/text/index.ts";
import type { Deps } from "./deps.ts";

/** The least that turning must enlarge the picture by, and the least room for the notice in CSS pixels. */
const [WORTH_IT, LEAST_BAR] = [1.4, 48];
const STYLE =
  "position:absolute;right:0;bottom:0;margin:0;padding:12px;box-sizing:border-box;display:grid;place-content:center;" +
  "text-align:center;font:18px/1.3 system-ui,sans-serif;color:#fff;text-shadow:0 0 3px #000;pointer-events:none";

/** Says in the bar beside the picture that the device is held the wrong way, for as long as it is. */
export function watchTurning(
  { on }: Deps,
  renderer: Renderer.Api,
  text: TextTypes.Api,
  words: TextTypes.Content,
): void {
  const notice = document.createElement("p");
  notice.ariaHidden = "true";

  function update(): void {
    const { width, height, left, top } = renderer.viewport();
    const scaleIn = (across: number, down: number): number => Math.min(across / width, down / height);
    const gain = scaleIn(innerHeight, innerWidth) / scaleIn(innerWidth, innerHeight);
    notice.remove();
    if (gain < WORTH_IT || Math.max(left, top) < LEAST_BAR) return;
    notice.style.cssText = `${STYLE};${top > left ? `left:0;height:${top}px` : `top:0;width:${left}px`}`;
    notice.textContent = text.plain(words);
    renderer.canvas()?.after(notice);
  }
  on("renderer:resized", update);
  text.onChange(update);
  update();
}
