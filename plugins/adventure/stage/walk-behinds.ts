import { footOf, type SceneRules } from "../../../src/adventure/index.ts";
import { boundsOf, polygonOf } from "../../../src/geometry/index.ts";
import type { Assets } from "../../screen/assets/index.ts";
import { Painted } from "../../screen/renderer/index.ts";
import { Order, type World } from "../../screen/world/index.ts";
import type { Piece } from "./sketch/pieces.ts";

/** Draws parts of a still background again, each at its baseline. */
export function walkBehindsOf({ spec, size }: SceneRules, assets: Assets.Api, screen: World.ScreenReader): Piece[] {
  const { background, walkBehinds = [] } = spec;
  if (typeof background !== "string" || walkBehinds.length === 0) return [];
  if (screen.watch(() => assets.status(background)) !== "ready") return [];
  return walkBehinds.map(({ at, baseline = footOf(at)[1] }, index) => {
    const paint = (context: CanvasRenderingContext2D): void => {
      const { bitmap, frame, width, height } = assets.image(background);
      if (!bitmap) return;
      context.beginPath();
      for (const point of polygonOf(at)) context.lineTo(...point);
      context.clip();
      context.drawImage(bitmap, frame?.x ?? 0, frame?.y ?? 0, width, height, 0, 0, ...size);
    };
    const [x, y, width, height] = boundsOf(at);
    return { key: String(index), parts: [Painted({ x, y, width, height, paint }), Order({ value: baseline - 0.5 })] };
  });
}
