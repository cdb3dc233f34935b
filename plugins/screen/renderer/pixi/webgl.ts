// In a file of its own, so that a browser that draws with WebGPU is spared it.
import { type WebGLOptions, WebGLRenderer } from "pixi.js";

/** The sprites' shader has a branch for each, and with the usual 32 it is the slowest thing in a start to compile. */
const BATCH_TEXTURES = 4;

export async function startWebGl(options: Partial<WebGLOptions>, onLost: () => void): Promise<WebGLRenderer> {
  const pixi = new WebGLRenderer();
  await pixi.init(options);
  const limitBatches = (): void => {
    pixi.limits.maxBatchableTextures = Math.min(pixi.limits.maxBatchableTextures, BATCH_TEXTURES);
  };
  pixi.runners.contextChange.add({ contextChange: limitBatches });
  limitBatches();
  pixi.canvas.addEventListener("webglcontextlost", onLost);
  return pixi;
}
