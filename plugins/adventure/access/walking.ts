import { timePlugin } from "../../logic/time/index.ts";
import { inputPlugin, stepOf } from "../../screen/input/index.ts";
import { worldPlugin } from "../../screen/world/index.ts";
import { StageView, stagePlugin } from "../stage/index.ts";
import type { Deps } from "./types.ts";

/** One press, as a share of the view's width. */
const STRIDE = 0.06;

/** While "walk" is held, the directions move the hero and not the focus, as a way round a region needs. */
export function listenToWalking({ require }: Deps): void {
  const [input, stage, time] = [require(inputPlugin), require(stagePlugin), require(timePlugin)];
  input.defineActions({ walk: ["W", "Pad:LT"] });
  input.on(
    "action",
    ({ action }) => {
      const way = stepOf(action);
      const at = way && input.isDown("walk") && !time.isPaused() ? stage.figure()?.at : undefined;
      if (!way || !at) return false;
      const { rect, scale } = require(worldPlugin).resource(StageView);
      const stride = (STRIDE * rect.width) / scale;
      return stage.walkTo([at[0] + way.x * stride, at[1] + way.y * stride]);
    },
    { priority: 120 },
  );
}
