import { WebGPURenderer } from "pixi.js";

/** In a file of its own, so that a bundler can leave WebGPU to the browsers that use it. */
export const createWebGpu = (): WebGPURenderer => new WebGPURenderer();
