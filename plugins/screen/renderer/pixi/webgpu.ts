// In a file of its own, so that a browser that draws with WebGL is spared it.
import { type WebGPUOptions, WebGPURenderer } from "pixi.js";

export async function startWebGpu(options: Partial<WebGPUOptions>, onLost: () => void): Promise<WebGPURenderer> {
  const pixi = new WebGPURenderer();
  await pixi.init(options);
  const watch = (): void => void pixi.gpu.device.lost.then(onLost);
  pixi.runners.contextChange.add({ contextChange: watch });
  watch();
  return pixi;
}
