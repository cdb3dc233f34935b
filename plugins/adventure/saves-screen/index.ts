import type { Cue } from "../../../src/adventure/index.ts";
import { createPlugin, isRecord, type Json } from "../../../src/kernel/index.ts";
import { lifecyclePlugin } from "../../logic/lifecycle/index.ts";
import { rendererPlugin } from "../../screen/renderer/index.ts";
import { uiPlugin } from "../../screen/ui/index.ts";
import { worldPlugin } from "../../screen/world/index.ts";
import { CarriedOrder, hudPlugin } from "../hud/index.ts";
import { adventurePlugin } from "../rules/index.ts";
import { savesPlugin } from "../saves/index.ts";
import { StageShot, StageView, stagePlugin } from "../stage/index.ts";

/** Puts into every save what the screen shows and the rules do not know, and a picture of it. */
export const savesScreenPlugin = /* @__PURE__ */ createPlugin("savesScreen", {
  config: { thumbnailWidth: 160 },
  depends: [lifecyclePlugin, adventurePlugin, worldPlugin, rendererPlugin, stagePlugin, savesPlugin],
  onInit(ctx) {
    const [saves, stage] = [ctx.require(savesPlugin), ctx.require(stagePlugin)];
    const [renderer, lifecycle] = [ctx.require(rendererPlugin), ctx.require(lifecyclePlugin)];
    const adventure = ctx.require(adventurePlugin);
    const { program } = adventure;
    saves.attach("stage", {
      // A move that is taken back must not be walked into again.
      capture: (moment) => (moment === "move" ? { ...Object(stage.capture()), errand: null } : stage.capture()),
      resume(saved = null, exact) {
        // Walks and fades belong to one frame. Where regions react, a hero must stand where the rules have them.
        const { scene = null, theme = null, music = null, cast } = Object(saved) as Record<string, Json>;
        const stays = ([id, stood]: [string, Json]): boolean =>
          !program.heroes.some((hero) => hero.id === id) || !program.scenes.get(Object(stood).scene)?.zones;
        const standing = Object.fromEntries(Object.entries<Json>(Object(cast)).filter(stays));
        stage.resume(exact ? saved : { scene, theme, music, cast: standing });
      },
    });

    // The rules have finished a background timer's script long before its guard has finished his round.
    saves.attach("background", {
      capture: () => adventure.backlog() as Json,
      resume(saved, exact) {
        const fits = (cue: unknown): cue is Cue =>
          isRecord(cue) && (typeof cue.who !== "string" || program.cast.has(cue.who));
        for (const [timer, cues] of Object.entries(exact && isRecord(saved) ? saved : {})) {
          for (const cue of [cues].flat()) if (fits(cue)) adventure.playInBackground(timer, cue);
        }
      },
    });
    const [world, ui] = [ctx.require(worldPlugin), ctx.has(uiPlugin) ? ctx.require(uiPlugin) : undefined];
    if (ui) {
      saves.attach("popups", {
        capture: ui.capturePopups,
        resume: (saved, exact) => ui.resumePopups(exact && isRecord(saved) ? saved : {}),
      });
    }
    if (ctx.has(hudPlugin)) {
      saves.attach("inventory", {
        capture: () => world.resource(CarriedOrder).byHero,
        resume(saved) {
          const rows = Object.entries(Object(saved)).filter(([, row]) => Array.isArray(row));
          world.setResource(CarriedOrder, { byHero: Object.fromEntries(rows) as Record<string, string[]> });
        },
      });
    }

    // A menu pauses the game and then covers it, so the picture is taken as the pause begins.
    let beforePause: Promise<string | undefined> | undefined;
    const faded = (): boolean => world.resource(StageShot).veil > 0;
    const draw = async (): Promise<string | undefined> =>
      faded()
        ? undefined
        : renderer.capture({ width: ctx.config.thumbnailWidth, area: world.resource(StageView).rect });
    ctx.on("lifecycle:changed", ({ action, reason, reasons }) => {
      if (action !== "push" || reasons.length > 1) return;
      // Reading a canvas back waits for the GPU, and at the start the player has seen nothing worth that.
      const unseen = reason === "loading" || world.resource(StageView).scene === null;
      beforePause = unseen ? undefined : draw().catch(() => undefined);
    });
    ctx.on("saves:loaded", () => {
      beforePause = undefined;
    });
    saves.thumbnails(async () => (lifecycle.isPaused() ? beforePause : draw()));
  },
});
