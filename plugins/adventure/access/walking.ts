import { timePlugin } from "../../logic/time/index.ts";
import { inputPlugin } from "../../screen/input/index.ts";
import { worldPlugin } from "../../screen/world/index.ts";
import { StageView, stagePlugin } from "../stage/index.ts";
import type { Deps } from "./types.ts";

const WAYS: ReadonlyMap<string, readonly [number, number]> = /* @__PURE__ */ new Map([
  ["left", [-1, 0]],
  ["right", [1, 0]],
  ["up", [0, -1]],
  ["down", [0, 1]],
]);
/** One press, as a share of the view's width. */
const STRIDE = 0.06;

/** While "walk" is held, the directions move the hero and not the focus, as a way round a region needs. */
export function listenToWalking({ require }: Deps): void {
  const [input, stage, time] = [require(inputPlugin), require(stagePlugin), require(timePlugin)];
  input.defineActions({ walk: ["W", "Pad:LT"] });
  input.on(
    "action",
    ({ action }) => {
      const way = WAYS.get(action);
      const at = way && input.isDown("walk") && !time.isPaused() ? stage.figure()?.at : undefined;
      if (!way || !at) return false;
      const { rect, scale } = require(worldPlugin).resource(StageView);
      const stride = (STRIDE * rect.width) / scale;
      return stage.walkTo([at[0] + way[0] * stride, at[1] + way[1] * stride]);
    },
    { priority: 120 },
  );
}
