import { WebGLRenderer } from "pixi.js";

/** In a file of its own, so that a browser that draws with WebGPU is spared it. */
export const createWebGl = (): WebGLRenderer => new WebGLRenderer();
