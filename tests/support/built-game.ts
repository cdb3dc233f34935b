/** A `screen.ts` that hands a built game's app to the test, which then steps its frames. */
export const TEST_SCREEN = `import { StageTargets, StageView } from "inkgate/adventure/screen";
export default {
  pluginConfigs: { time: { frames: "manual" }, menus: { start: "new" } },
  onStart: (app: unknown) => Object.assign(globalThis, { app, StageTargets, StageView }),
};`;

/** Runs frames until the game waits for the player. */
export function settle(page) {
  return page.evaluate(async () => {
    for (let [frames, calm] = [0, 0]; calm < 3; frames++) {
      if (frames > 2000) throw new Error(`The game is still at ${app.flow.state().path}.`);
      // Waiting for a file must not use the frames up.
      await Promise.all([app.assets.settled(), new Promise((later) => setTimeout(later))]);
      app.time.step(200);
      const { phase, errand } = app.world.resource(StageView);
      calm = phase !== "script" && !errand && app.adventure.waiting() ? calm + 1 : 0;
    }
  });
}

/** Clicks targets of the stage and elements of the HUD with the mouse, by their keys. */
export async function click(page, ...keys) {
  for (const key of keys) {
    await settle(page);
    const { x, y } = await page.evaluate((key) => {
      const flatten = (node) => [node, ...node.children.flatMap(flatten)];
      const all = [...app.world.resource(StageTargets).all, ...app.ui.tree().flatMap(flatten)];
      const { rect } = all.find((one) => one.key === key) ?? {};
      if (!rect) throw new Error(`"${key}" is not among: ${all.flatMap((one) => one.key ?? [])}`);
      return app.renderer.toClient({ x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 });
    }, key);
    await page.mouse.click(x, y);
  }
  await settle(page);
}

export async function reload(page) {
  await page.reload();
  await page.evaluate(() => window.pageLoaded.then(() => {}));
}

/** Resolves once the newest release has been stored for offline play. */
export function stored(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing)
      await new Promise((changed) => registration.installing.addEventListener("statechange", changed));
  });
}
