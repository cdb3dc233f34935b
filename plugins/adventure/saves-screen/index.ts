import { createPlugin, type Json } from "../../../src/kernel/index.ts";
import { lifecyclePlugin } from "../../logic/lifecycle/index.ts";
import { rendererPlugin } from "../../screen/renderer/index.ts";
import { worldPlugin } from "../../screen/world/index.ts";
import { savesPlugin } from "../saves/index.ts";
import { StageShot, stagePlugin } from "../stage/index.ts";

/** Puts the stage's pixels and a picture of the screen into every save. */
export const savesScreenPlugin = /* @__PURE__ */ createPlugin("savesScreen", {
  config: { thumbnailWidth: 160 },
  depends: [lifecyclePlugin, worldPlugin, rendererPlugin, stagePlugin, savesPlugin],
  onInit(ctx) {
    const [saves, stage] = [ctx.require(savesPlugin), ctx.require(stagePlugin)];
    const [renderer, lifecycle] = [ctx.require(rendererPlugin), ctx.require(lifecyclePlugin)];
    saves.attach("stage", {
      // A move that is taken back must not be walked into again.
      capture: (moment) => (moment === "move" ? { ...Object(stage.capture()), errand: null } : stage.capture()),
      resume(saved = null, exact) {
        // Positions and fades belong to one frame. The theme and the music that scripts chose outlast it.
        const { scene = null, theme = null, music = null } = Object(saved) as Record<string, Json>;
        stage.resume(exact ? saved : { scene, theme, music });
      },
    });

    // A menu pauses the game and then covers it, so the picture is taken as the pause begins.
    let beforePause: Promise<string | undefined> | undefined;
    const faded = (): boolean => ctx.require(worldPlugin).resource(StageShot).veil > 0;
    const draw = async (): Promise<string | undefined> =>
      faded() ? undefined : renderer.capture({ width: ctx.config.thumbnailWidth });
    ctx.on("lifecycle:changed", ({ action, reasons }) => {
      if (action === "push" && reasons.length === 1) beforePause = draw().catch(() => undefined);
    });
    ctx.on("saves:loaded", () => {
      beforePause = undefined;
    });
    saves.thumbnails(async () => (lifecycle.isPaused() ? beforePause : draw()));
  },
});
