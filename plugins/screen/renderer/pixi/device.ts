import type { Renderer } from "pixi.js";
import { InkgateError, type Log, messageOf } from "../../../../src/kernel/index.ts";
import type { Backend, Config } from "../types.ts";

export type Device = { pixi: Renderer; backend: Backend; close(): void };

async function wantsWebGpu({ backend }: Config): Promise<boolean> {
  const adapter = backend === "webgl" ? undefined : await navigator.gpu?.requestAdapter();
  return !!adapter && (backend === "webgpu" || !adapter.info.isFallbackAdapter);
}

/** Starts Pixi on the best backend that works. `onContext` hears when the context is lost, and when it is back. */
export async function openDevice(config: Config, log: Log, onContext: (lost: boolean) => void): Promise<Device> {
  const options = {
    background: config.background,
    antialias: !config.pixelArt,
    skipExtensionImports: true,
  };
  try {
    if (await wantsWebGpu(config)) {
      const pixi = (await import("./webgpu.ts")).createWebGpu();
      await pixi.init(options);
      const watch = (): void => void pixi.gpu.device.lost.then(() => onContext(true));
      pixi.runners.contextChange.add({ contextChange: watch }).add({ contextChange: () => onContext(false) });
      watch();
      return { pixi, backend: "webgpu", close: () => pixi.destroy() };
    }
  } catch (error) {
    log.warn("renderer: WebGPU did not start, so WebGL is used", { error });
  }
  try {
    const { openWebGl } = await import("./webgl.ts");
    return { ...(await openWebGl(options, onContext)), backend: "webgl" };
  } catch (cause) {
    const fix = "Turn on hardware acceleration in the browser's settings, or try another browser.";
    throw new InkgateError(`This browser cannot draw the game: ${messageOf(cause)}`, fix, { cause });
  }
}
