import { Pointer } from "../../screen/input/index.ts";
import { sameItems } from "../../screen/world/index.ts";
import { StageTargets, StageView } from "../stage/index.ts";
import type { Deps } from "./deps.ts";
import type { Look } from "./look.ts";
import type { Api, CursorName } from "./types.ts";

const CROSS = "M16 5v7M16 20v7M5 16h7M20 16h7";
/** Strokes in a square of 32, whose middle is the point. */
const DRAWINGS: Record<CursorName, string> = {
  walk: CROSS,
  use: `${CROSS}M8 16a8 8 0 1 0 16 0a8 8 0 1 0-16 0`,
  talk: "M6 7h20v14h-10l-6 5v-5h-4zM12 14h8",
  left: "M26 16H6M14 8l-8 8 8 8",
  right: "M6 16h20M18 8l8 8-8 8",
  up: "M16 26V6M8 14l8-8 8 8",
  down: "M16 6v20M8 18l8 8 8-8",
};

function drawn(name: string, look: Look): string {
  const path = Object.hasOwn(DRAWINGS, name) ? DRAWINGS[name as CursorName] : DRAWINGS.use;
  const stroke = (colour: number, width: number): string =>
    `<path d="${path}" stroke="#${colour.toString(16).padStart(6, "0")}" stroke-width="${width}"/>`;
  const strokes = stroke(look.outline, 5) + stroke(name === "walk" ? look.cursor : look.hotspot, 2);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" fill="none" stroke-linecap="round" stroke-linejoin="round">${strokes}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}") 16 16, ${name === "walk" ? "crosshair" : "pointer"}`;
}

/** The browser draws the cursor, so it never lags behind the mouse. Over the scene it says what a click would do. */
export function showCursors({ config: { cursors = {} }, world, input, time }: Deps, hud: Api): void {
  let shown: readonly unknown[] = [];
  time.onFrame("sync", () => {
    const [{ x, y }, { phase, rect }] = [world.resource(Pointer), world.resource(StageView)];
    const { hovered } = world.resource(StageTargets);
    const onScene = x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
    const name = phase === "idle" && onScene ? (hovered?.cursor ?? "walk") : undefined;
    const look = hud.look();
    if (sameItems([name, look], shown)) return;
    shown = [name, look];
    const css = name && (Object.hasOwn(cursors, name) ? cursors[name] : drawn(name, look));
    input.setCursor(css, { force: name !== undefined && name !== "walk" });
  });
}
