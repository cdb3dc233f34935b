import { i18nPlugin } from "../../screen/i18n/index.ts";
import { inputPlugin } from "../../screen/input/index.ts";
import { rendererPlugin } from "../../screen/renderer/index.ts";
import { worldPlugin } from "../../screen/world/index.ts";
import { compiledMessages, hudPlugin } from "../hud/index.ts";
import { accessMessages } from "./messages.ts";
import { startNarrator } from "./narrator.ts";
import { spots } from "./spots.tsx";
import type { Api, Deps } from "./types.ts";
import { listenToWalking } from "./walking.ts";

export type AccessLife = { api: Api; start(): void; stop(): void };

export function createAccess(deps: Deps): AccessLife {
  const { require, config, log } = deps;
  const [i18n, input] = [require(i18nPlugin), require(inputPlugin)];
  const stopped = new AbortController();
  let reader: Promise<void> = Promise.resolve();
  for (const locale of i18n.locales()) i18n.add(locale, compiledMessages(accessMessages));

  async function openReader(canvas: HTMLCanvasElement): Promise<void> {
    try {
      const { startReader } = await import("./reader.ts");
      if (!stopped.signal.aborted) startReader(deps, canvas, stopped.signal);
    } catch (error) {
      log.error("access: the mirror did not load", { error });
    }
  }

  return {
    api: {
      ready: () => reader,
      announce: (text) => void reader.then(() => deps.emit("access:told", { text, voiced: false })),
    },
    start() {
      require(hudPlugin).mount({ spots: spots() });
      listenToWalking(deps);
      // The spots come with the first key, which must find them there.
      input.on("key", () => require(worldPlugin).flush(), { priority: 1000 });
      const canvas = require(rendererPlugin).canvas();
      deps.on("menus:notice", ({ text }) => deps.emit("access:told", { text, voiced: false }));
      if (canvas && config.mirror) {
        input.defineActions({ selfVoicing: ["V"] });
        reader = openReader(canvas);
      }
      reader = reader.then(() => startNarrator(deps));
    },
    stop: () => stopped.abort(),
  };
}
