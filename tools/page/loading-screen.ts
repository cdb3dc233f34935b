import type { Lifecycle } from "../../plugins/logic/lifecycle/index.ts";
import type { Assets } from "../../plugins/screen/assets/index.ts";

/** The share of the loading screen's bar that the code takes. The rest is for the first assets. */
export const CODE_SHARE = 0.7;

const nextFrame = (): Promise<unknown> => new Promise(requestAnimationFrame);

const loadingBar = (): HTMLProgressElement | null => document.querySelector("#loading progress");

/** Waits for the files that are on their way, and moves the bar as they come. */
async function awaitLoading(assets: Assets.Api, bar: HTMLProgressElement): Promise<void> {
  const asked = assets.keys().filter((key) => assets.status(key) === "loading");
  const files = [...new Set(asked.map(assets.file))].filter((file) => file !== undefined);
  const total = files.reduce((sum, { bytes }) => sum + (bytes || 1), 0);
  bar.value = CODE_SHARE;
  await Promise.all(
    files.map(async ({ key, bytes }) => {
      await assets.fetch(key);
      bar.value += ((1 - CODE_SHARE) * (bytes || 1)) / total;
    }),
  );
}

/** Holds a game that has just started until the files that its first frames asked for are there. */
export async function awaitFirstAssets(assets: Assets.Api, lifecycle: Lifecycle.Api): Promise<void> {
  const bar = loadingBar();
  if (!bar) return;
  await nextFrame().then(nextFrame);
  lifecycle.push("loading");
  await awaitLoading(assets, bar);
  lifecycle.pop("loading");
}
