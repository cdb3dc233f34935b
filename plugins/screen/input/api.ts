import type { PluginContext } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { rendererPlugin } from "../renderer/index.ts";
import { worldPlugin } from "../world/index.ts";
import { Aim } from "./aim.ts";
import { Cursor, Pointer } from "./components.ts";
import { listenToPage } from "./dom-events.ts";
import { createGamepads } from "./gamepad.ts";
import { Gestures } from "./gestures.ts";
import { createHandlers } from "./handlers.ts";
import { createHitTest } from "./hit-test.ts";
import { createInjection } from "./injection.ts";
import { createKeys, usesKeys } from "./keys.ts";
import { Stopwatch } from "./stopwatch.ts";
import type { Api, Config, Events } from "./types.ts";

export type InputLife = { api: Api; start(): void; stop(): void };

export function createInput(ctx: PluginContext<Config, unknown, Events>): InputLife {
  const { config } = ctx;
  const [world, renderer] = [ctx.require(worldPlugin), ctx.require(rendererPlugin)];
  const [{ gate }, { onFrame, wake, isRunning }] = [ctx.require(flowPlugin), ctx.require(timePlugin)];
  const handlers = createHandlers(ctx.log);
  const hits = createHitTest(world, renderer);
  const [watch, aim] = [new Stopwatch({ isRunning, inPage: () => renderer.canvas() !== undefined }), new Aim(config)];
  const gestures = new Gestures({ config, world, renderer, gate, hits, handlers, watch, aim, isRunning });
  const keys = createKeys(config, ctx, world, handlers, (confirms, timestamp) => {
    gestures.leaveRest();
    if (!confirms || !usesKeys(world.resource(Pointer).device)) aim.moved();
    return confirms && aim.press("confirm", watch.at(timestamp));
  });
  const gamepads = createGamepads(keys);
  const stopped = new AbortController();
  let base: { css: string | undefined; force: boolean } = { css: undefined, force: false };
  let shown: string | undefined;

  const api: Api = {
    ...keys.api,
    ...createInjection({ config, world, renderer, hits, gestures, handlers, watch, wake }),
    on: handlers.on,
    screenChanged: () => aim.changed(watch.at()),
    hit: (point) => hits.all(point)[0],
    hitAll: hits.all,
    rectOf: (target) => hits.rectOf(world.resolve(target) ?? 0),
    stick: gamepads.stick,
    setCursor(css, { force = false } = {}) {
      base = { css, force };
    },
    cursor() {
      const own = world.get(world.resource(Pointer).over ?? 0, Cursor)?.css;
      return (base.force ? (base.css ?? own) : (own ?? base.css)) ?? "default";
    },
  };

  onFrame("input", (_, realMs) => {
    watch.frame(realMs);
    gestures.frame();
    if (gamepads.poll(watch.at().time)) wake();
  });
  onFrame("signals", () => {
    const canvas = renderer.canvas();
    if (!canvas || api.cursor() === shown) return;
    shown = api.cursor();
    canvas.style.cursor = shown;
  });

  return {
    api,
    start() {
      const canvas = renderer.canvas();
      if (canvas) listenToPage(canvas, { renderer, input: api, keys, wake, signal: stopped.signal });
    },
    stop: () => stopped.abort(),
  };
}
