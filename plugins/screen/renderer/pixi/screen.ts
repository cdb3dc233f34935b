import type { Log } from "../../../../src/kernel/index.ts";
import type { Assets } from "../../assets/index.ts";
import type { World } from "../../world/index.ts";
import { Clip, Painted, Shape, Viewport } from "../components.ts";
import type { Backend, Config, Rect, Stats, Surface, ViewportData } from "../types.ts";
import { closeDevice, type Device } from "./device.ts";
import type { PartContext } from "./part.ts";
import { SceneGraph } from "./scene-graph.ts";
import { Textures } from "./textures.ts";

type Deps = {
  device: Device;
  config: Config;
  world: World.Api;
  assets: Assets.Api;
  log: Log;
  onContext(backend: Backend, lost: boolean): void;
};

/** The part of the renderer that needs a browser. */
export type Screen = {
  readonly canvas: HTMLCanvasElement;
  readonly surface: Surface;
  /** Follows the world, and draws if anything has changed and it can be `seen`. */
  frame(seen: boolean): void;
  invalidate(): void;
  capture(options?: { width?: number; area?: Rect }): string | undefined;
  stats(): Stats;
  close(): void;
};

export function openScreen({ device, config, world, assets, log, onContext }: Deps): Screen {
  const { pixi, backend, refusal } = device;
  let stale = true;
  if (refusal) log.warn("renderer: WebGPU did not start, so WebGL is used", { error: refusal });
  pixi.background.color = config.background;
  device.onContext = () => {
    stale = true;
    onContext(backend, device.lost);
  };
  const textures = new Textures(assets, config.pixelArt);
  const context: PartContext = { textures, pixelArt: config.pixelArt, resolution: 1 };
  const graph = new SceneGraph(world, context, log);
  const changedKeys = new Set<string>();
  const removers = [assets.onChange((key) => changedKeys.add(key)), assets.keep(() => graph.keysInUse())];
  const timing = { draws: 0, syncMs: 0, drawMs: 0 };
  let fitted: ViewportData | undefined;

  function fit(viewport: ViewportData): void {
    fitted = viewport;
    context.resolution = viewport.resolution;
    pixi.resize(viewport.width, viewport.height, viewport.resolution);
    graph.redo((_, type) => type === Painted || type === Shape || type === Clip);
    stale = true;
  }

  function frame(seen: boolean): void {
    const start = performance.now();
    if (world.resource(Viewport) !== fitted) fit(world.resource(Viewport));
    const assetsChanged = changedKeys.size > 0;
    if (assetsChanged) graph.redo(({ keys }) => keys?.some((key) => changedKeys.has(key)) ?? false);
    changedKeys.clear();
    stale = graph.sync() || stale;
    if (assetsChanged) textures.sweep();
    if (!stale || !seen || device.lost) return;
    stale = false;
    const synced = performance.now();
    pixi.render(graph.root);
    Object.assign(timing, { draws: timing.draws + 1, syncMs: synced - start, drawMs: performance.now() - synced });
  }

  function invalidate(): void {
    stale = true;
  }

  return {
    frame,
    invalidate,
    canvas: pixi.canvas,
    surface: {
      pixi,
      containerOf: (entity) => graph.nodeOf(entity),
      layerOf: (name) => graph.layerOf(name),
      textureOf: (key) => textures.get(key)?.texture,
    },
    capture({ width: asked, area } = {}) {
      if (device.lost) return undefined;
      // A canvas keeps its picture only until the browser has shown it, so it is drawn afresh.
      invalidate();
      frame(true);
      const view = world.resource(Viewport);
      const part = area ?? { x: 0, y: 0, width: view.width, height: view.height };
      const [across, down] = [pixi.canvas.width / view.width, pixi.canvas.height / view.height];
      const width = asked ?? Math.round(part.width * across);
      const height = Math.max(1, Math.round((width * part.height * down) / (part.width * across)));
      const copy = Object.assign(document.createElement("canvas"), { width, height });
      const pen = copy.getContext("2d") as CanvasRenderingContext2D;
      pen.imageSmoothingQuality = "high";
      pen.drawImage(
        pixi.canvas,
        part.x * across,
        part.y * down,
        part.width * across,
        part.height * down,
        0,
        0,
        width,
        height,
      );
      return copy.toDataURL("image/png");
    },
    stats: () => ({
      backend,
      ...timing,
      synced: graph.synced,
      objects: graph.nodes.size,
      textures: textures.sources.size,
    }),
    close() {
      for (const remove of removers) remove();
      graph.destroy();
      closeDevice(device);
      textures.sweep(true);
    },
  };
}
