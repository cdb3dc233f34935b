import { didYouMean, InkgateError, messageOf, type PluginContext } from "../../../src/kernel/index.ts";
import { lifecyclePlugin } from "../../logic/lifecycle/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { type Assets, assetsPlugin } from "../assets/index.ts";
import { Layer, listen, Order, Parent, Sort, type World, worldPlugin } from "../world/index.ts";
import { Appearance, Clip, Glyphs, NineSlice, Painted, Shape, Sprite, Transform, Viewport } from "./components.ts";
import { createGeometry } from "./geometry.ts";
import { type Mount, openMount } from "./mount.ts";
import type { Device } from "./pixi/device.ts";
import type { Screen } from "./pixi/screen.ts";
import type { Api, Backend, Config, Events, Fitter, Frame, Rect, Stats, ViewportData } from "./types.ts";
import { fitChosen, fitView, headlessFrame } from "./viewport.ts";

export type RendererLife = { api: Api; start(): Promise<void>; stop(): void };

const HEADLESS: Stats = { backend: "none", draws: 0, synced: 0, objects: 0, textures: 0, syncMs: 0, drawMs: 0 };

/** Starts Pixi once these have loaded, as they may add extensions to it. */
async function deviceAfter(loads: readonly Promise<unknown>[], { backend, pixelArt }: Config): Promise<Device> {
  const [pixi] = await Promise.all([import("./pixi/device.ts"), ...loads]);
  return pixi.openDevice({ backend, pixelArt }).catch((cause: unknown) => {
    const fix = "Turn on hardware acceleration in the browser's settings, or try another browser.";
    throw new InkgateError(`This browser cannot draw the game: ${messageOf(cause)}`, fix, { cause });
  });
}

export function createRenderer(ctx: PluginContext<Config, unknown, Events>): RendererLife {
  const { config, global, log } = ctx;
  const [world, time, lifecycle] = [ctx.require(worldPlugin), ctx.require(timePlugin), ctx.require(lifecyclePlugin)];
  // `assets` stands after the renderer, so it is asked for only when it is used.
  const assets = (): Assets.Api => ctx.require(assetsPlugin);
  const preloads: (() => Promise<unknown>)[] = [];
  const stopped = new AbortController();
  let mount: Mount | undefined;
  let screen: Screen | undefined;
  let fitter: Fitter | undefined;
  let lastFrame: Frame | undefined;
  let revision = 0;
  let covered = false;
  let layers = world.layers();
  const moveListeners = new Set<(entity?: World.Entity) => void>();
  function revise(entity?: World.Entity): void {
    revision += 1;
    for (const listener of moveListeners) listener(entity);
  }
  const drawn = [Transform, Appearance, Sprite, NineSlice, Shape, Glyphs, Painted, Clip, Layer, Order, Parent, Sort];
  for (const type of drawn) world.onChange(type as World.Component, revise);
  world.onReparent(revise);

  const strayLayers = new Set<string>();
  world.onChange(Layer, (_, layer) => {
    if (!layer || strayLayers.has(layer.name) || world.layers().some(({ name }) => name === layer.name)) return;
    strayLayers.add(layer.name);
    const known = world.layers().map(({ name }) => name);
    const fix = `${didYouMean(layer.name, known)}Declare it in a scene's layers, or in pluginConfigs.world.layers.`;
    log.warn(`renderer: there is no layer "${layer.name}", so "world" is used. ${fix}`);
  });

  function resize(frame: Frame): void {
    lastFrame = frame;
    show(fitter ? fitChosen(frame, fitter, config) : fitView(frame, config, global.referenceSide));
  }

  function show(viewport: ViewportData): void {
    if (JSON.stringify(viewport) === JSON.stringify(api.viewport())) return;
    world.setResource(Viewport, viewport);
    if (screen) mount?.place(screen.canvas, viewport);
    revise();
    time.wake();
    ctx.emit("renderer:resized", viewport);
  }

  /** Where the view lies in the page. */
  function clientBox(): Rect {
    const { left, top, width, height, scale } = api.viewport();
    return screen?.canvas.getBoundingClientRect() ?? { x: left, y: top, width: width * scale, height: height * scale };
  }

  const api: Api = {
    ...createGeometry(world, (key) => assets().image(key)),
    resize,
    fitWith(given) {
      fitter = given;
      show(fitChosen(lastFrame, fitter, config));
    },
    viewport: () => world.resource(Viewport),
    fromClient({ x, y }) {
      const [box, view] = [clientBox(), api.viewport()];
      return { x: ((x - box.x) * view.width) / box.width, y: ((y - box.y) * view.height) / box.height };
    },
    toClient({ x, y }) {
      const [box, view] = [clientBox(), api.viewport()];
      return { x: box.x + (x * box.width) / view.width, y: box.y + (y * box.height) / view.height };
    },
    canvas: () => screen?.canvas,
    surface: () => screen?.surface,
    beforeStart: (load) => void preloads.push(load),
    setCovered(now) {
      covered = now;
      time.wake();
    },
    invalidate: () => screen?.invalidate(),
    revision() {
      if (layers !== world.layers()) [layers, revision] = [world.layers(), revision + 1];
      return revision;
    },
    onMove: (listener) => listen(moveListeners, listener),
    capture: async (options) => screen?.capture(options),
    stats: () => screen?.stats() ?? HEADLESS,
  };
  world.setResource(Viewport, fitView(headlessFrame(config, global), config, global.referenceSide));

  function onContext(backend: Backend, lost: boolean): void {
    lifecycle[lost ? "push" : "pop"]("device-lost");
    ctx.emit(lost ? "renderer:lost" : "renderer:restored", { backend });
  }

  async function start(): Promise<void> {
    if (ctx.has(assetsPlugin)) assets().onChange(() => revise());
    if (config.mount === false || typeof document === "undefined") return;
    mount = openMount(config, resize);
    try {
      const loads = preloads.map((load) => load());
      const [{ openScreen }, device] = await Promise.all([import("./pixi/screen.ts"), deviceAfter(loads, config)]);
      screen = openScreen({ device, config, world, log, assets: assets(), onContext });
    } catch (error) {
      mount.remove();
      throw error;
    }
    mount.place(screen.canvas, api.viewport());
    time.onFrame("render", () => screen?.frame(!covered));
    const followVisibility = (): void => lifecycle[document.hidden ? "push" : "pop"]("background");
    document.addEventListener("visibilitychange", followVisibility, { signal: stopped.signal });
    followVisibility();
  }

  function stop(): void {
    stopped.abort();
    screen?.close();
    mount?.remove();
    screen = mount = undefined;
  }
  return { api, start, stop };
}
