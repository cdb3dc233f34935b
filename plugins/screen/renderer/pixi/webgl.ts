// In a file of its own, so that a browser that draws with WebGPU is spared it.
import { type WebGLOptions, WebGLRenderer } from "pixi.js";

/** Giving up a context blocks until the GPU has drawn all that it was sent, which by then it has. */
const RELEASE_AFTER_MS = 2000;
/** Long enough for a busy machine to start the next edition. */
const KEPT_IN_DEV_MS = 60_000;
/** The sprites' shader has a branch for each, and with the usual 32 it is the slowest thing in a start to compile. */
const BATCH_TEXTURES = 8;

const inDev = (): boolean => (globalThis as { __MOKU_GAME_DEV__?: boolean }).__MOKU_GAME_DEV__ === true;

/** The renderer that was closed last. In `dev` the next edition takes it over, with its shaders compiled. */
let spare: { pixi: WebGLRenderer; made: string; release: ReturnType<typeof setTimeout> } | undefined;

function takeSpare(made: string): WebGLRenderer | undefined {
  if (!inDev() || spare?.made !== made || spare.pixi.context.isLost) return undefined;
  const { pixi, release } = spare;
  clearTimeout(release);
  spare = undefined;
  return pixi;
}

async function start(pixi: WebGLRenderer, options: Partial<WebGLOptions>): Promise<void> {
  await pixi.init(options);
  const limitBatches = (): void => {
    pixi.limits.maxBatchableTextures = Math.min(pixi.limits.maxBatchableTextures, BATCH_TEXTURES);
  };
  pixi.runners.contextChange.add({ contextChange: limitBatches });
  limitBatches();
}

export async function openWebGl(
  options: Partial<WebGLOptions>,
  onContext: (lost: boolean) => void,
): Promise<{ pixi: WebGLRenderer; close(): void }> {
  const made = JSON.stringify(options);
  const taken = takeSpare(made);
  const pixi = taken ?? new WebGLRenderer();
  if (!taken) await start(pixi, options);
  const lose = (): void => onContext(true);
  const regain = { contextChange: () => onContext(false) };
  pixi.canvas.addEventListener("webglcontextlost", lose);
  pixi.runners.contextChange.add(regain);

  function close(): void {
    pixi.canvas.removeEventListener("webglcontextlost", lose);
    pixi.runners.contextChange.remove(regain);
    const release = setTimeout(
      () => {
        if (spare?.pixi === pixi) spare = undefined;
        pixi.destroy();
      },
      inDev() ? KEPT_IN_DEV_MS : RELEASE_AFTER_MS,
    );
    spare = { pixi, made, release };
  }
  return { pixi, close };
}
