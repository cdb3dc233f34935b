import {
  assetsPlugin,
  createApp,
  defineFeature,
  defineGame,
  type Flow,
  inputPlugin,
  type Model,
  rendererPlugin,
  scenesPlugin,
  type,
  worldPlugin,
} from "inkgate";

const { defineFlow, defineNode } = defineGame<{
  player: Record<string, Model.Json>;
  session: null;
  assets: string;
  strings: Record<string, unknown>;
}>();

const any = type<Model.Json>();
const home = defineNode({ outcomes: { go: any, hold: any, drop: any, swipe: any }, rest: true, checkpoint: true });
const edges = { home: { go: "home", hold: "home", drop: "home", swipe: "home" } } as const;
const mainFlow = defineFlow("main", { nodes: { home }, start: "home", edges });

export type ScreenOptions = { feature?: Flow.FeatureDescription } & Record<string, object | undefined>;

/**
 * Starts a live app of the five world plugins with a 160×90 view, in Node or in a page. Its one node takes the intents
 * go, hold, drop and swipe, which `answers` records. The other options are plugin configs.
 */
export async function startScreen({ feature = {}, ...configs }: ScreenOptions = {}) {
  const app = createApp({
    plugins: [worldPlugin, rendererPlugin, inputPlugin, assetsPlugin, scenesPlugin, defineFeature("test", feature)],
    pluginConfigs: {
      ...configs,
      log: { print: typeof document === "undefined" ? "silent" : "error" },
      time: { frames: "manual", ...configs.time },
      flow: { mainFlow, ...configs.flow },
      renderer: { view: { width: 160, height: 90 }, ...configs.renderer },
    },
  });
  const answers: [string, Model.Json][] = [];
  app.on("flow:edge", ({ outcome, payload }) => answers.push([outcome, payload]));
  await app.start();
  await new Promise((rested, failed) => {
    app.on("flow:rest", rested);
    app.flow.run().catch(failed);
  });
  return {
    ...app,
    answers,
    /** Runs a frame, waits for the files that it asked for, and runs another. */
    async settle() {
      app.time.step(0);
      await app.assets.settled();
      app.time.step(0);
    },
    /** Commits a change to the player, and runs a frame. */
    write(path: (string | number)[], value?: Model.Json) {
      const full = ["player", ...path];
      app.model.store.apply([
        value === undefined ? { op: "remove", path: full } : { op: "replace", path: full, value },
      ]);
      app.time.step(16);
    },
    logged: (level: string) => app.log.trace().flatMap((entry) => (entry.level === level ? [entry.event] : [])),
  };
}
