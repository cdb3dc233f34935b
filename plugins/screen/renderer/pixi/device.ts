// Nothing here imports the engine, so a page can run it while the engine is still on its way.
import "pixi.js/mesh";
import "pixi.js/sprite-nine-slice";
import type { Renderer } from "pixi.js";
import type { Backend, Config } from "../types.ts";
import { drawSample } from "./sample.ts";

/** What cannot be changed once Pixi has started. */
type Wish = Pick<Config, "backend" | "pixelArt">;

export type Device = {
  readonly pixi: Renderer;
  readonly backend: Backend;
  readonly wish: Wish;
  /** How many extensions Pixi had at the start. It takes up no later one. */
  readonly extensions: number;
  /** Why WebGPU did not start, if it was tried. */
  readonly refusal?: unknown;
  lost: boolean;
  /** Hears when the context is lost, and when it is back. */
  onContext?: (() => void) | undefined;
};

/** Giving up a context blocks until the GPU has drawn all that it was sent, which by then it has. */
const RELEASE_AFTER_MS = 2000;

const inDev = (): boolean => (globalThis as { __MOKU_GAME_DEV__?: boolean }).__MOKU_GAME_DEV__ === true;

/** A device with its shaders compiled, for the next game to take over: from `warmUp`, or in `dev` from the last edition. */
let spare: Promise<Device | undefined> | undefined;
let everOpened = false;

function extensionsOf(pixi: Renderer): number {
  // biome-ignore lint/complexity/useLiteralKeys: it is protected, and nothing else lists them
  const { systems, renderPipes } = pixi["config"];
  return systems.length + renderPipes.length;
}

async function wantsWebGpu({ backend }: Wish): Promise<boolean> {
  const adapter = backend === "webgl" ? undefined : await navigator.gpu?.requestAdapter();
  return !!adapter && (backend === "webgpu" || !adapter.info.isFallbackAdapter);
}

/** Starts Pixi on the best backend that works. */
async function start(wish: Wish): Promise<Device> {
  const options = { antialias: !wish.pixelArt, skipExtensionImports: true };
  let device: Device | undefined;
  function report(lost: boolean): void {
    if (!device || device.lost === lost) return;
    device.lost = lost;
    device.onContext?.();
  }
  function started(pixi: Renderer, backend: Backend, refusal?: unknown): Device {
    pixi.runners.contextChange.add({ contextChange: () => report(false) });
    device = { pixi, backend, wish, refusal, extensions: extensionsOf(pixi), lost: false };
    return device;
  }
  let refusal: unknown;
  try {
    if (await wantsWebGpu(wish)) {
      const { startWebGpu } = await import("./webgpu.ts");
      return started(await startWebGpu(options, () => report(true)), "webgpu");
    }
  } catch (error) {
    refusal = error;
  }
  const { startWebGl } = await import("./webgl.ts");
  return started(await startWebGl(options, () => report(true)), "webgl", refusal);
}

function serves({ pixi, backend, wish, extensions, lost }: Device, wanted: Wish): boolean {
  const fits = wanted.pixelArt === wish.pixelArt && [wish.backend, backend].includes(wanted.backend);
  return fits && !lost && extensions === extensionsOf(pixi);
}

const release = ({ pixi }: Device): void => void setTimeout(() => pixi.destroy(), RELEASE_AFTER_MS);

/** Starts a device and has it compile its shaders, which takes longer than anything else in a start. */
export function warmUp(wish: Wish): void {
  if (everOpened) return;
  const warmed = start(wish).then((device) => {
    drawSample(device.pixi, wish.pixelArt);
    return device;
  });
  // `openDevice` meets the same failure, and tells of it.
  spare = warmed.catch(() => undefined);
}

export async function openDevice(wish: Wish): Promise<Device> {
  const waiting = spare;
  [spare, everOpened] = [undefined, true];
  const device = await waiting;
  if (device && serves(device, wish)) return device;
  if (device) release(device);
  return start(wish);
}

export function closeDevice(device: Device): void {
  device.onContext = undefined;
  if (inDev()) {
    void spare?.then((earlier) => earlier && release(earlier));
    spare = Promise.resolve(device);
  } else release(device);
}
