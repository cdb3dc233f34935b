// What the browser test and the benchmark do inside the page.
import type { Ui } from "inkgate";
import { type AdventureApp, StageTargets, StageView } from "inkgate/adventure/screen";

type Point = { x: number; y: number };
export type Drive = {
  /** Runs frames until the game waits for the player. */
  settle(): Promise<void>;
  /** Where to click for an element or a target, in the window. While a target is out of view, the floor on its side. */
  aim(key: string): (Point & { there: boolean }) | undefined;
  /** The engine's milliseconds in each of so many frames, without Pixi's drawing. `before` runs ahead of each. */
  time(frames: number, before: () => void): Promise<number[]>;
};

const flatten = (node: Ui.TreeNode): Ui.TreeNode[] => [node, ...node.children.flatMap(flatten)];
const SHARES = [0.5, 0.25, 0.75, 0.1, 0.9];

export function drive(
  app: Pick<AdventureApp, "ui" | "stage" | "world" | "renderer" | "time" | "assets" | "adventure">,
): Drive {
  return {
    async settle() {
      app.time.step(16);
      for (let [frames, calm] = [0, 0]; calm < 2; frames++) {
        if (frames > 2000) throw new Error("The game never came to rest.");
        await app.assets.settled();
        await new Promise((later) => setTimeout(later));
        const { phase, errand } = app.world.resource(StageView);
        const busy = phase === "script" || errand || app.stage.figure()?.walking || !app.adventure.waiting();
        app.time.step(busy ? 1000 : 250);
        calm = busy ? 0 : calm + 1;
      }
    },
    aim(key) {
      const element = app.ui
        .tree()
        .flatMap(flatten)
        .findLast((node) => node.key === key);
      const rect = (element ?? app.world.resource(StageTargets).all.find((one) => one.key === key))?.rect;
      if (!rect) return undefined;
      const view = app.world.resource(StageView).rect;
      const hit = SHARES.flatMap((down) =>
        SHARES.map((across) => ({ x: rect.x + rect.width * across, y: rect.y + rect.height * down })),
      ).find((point) => element || (point.x > 0 && point.x < view.width && app.stage.targetAt(point)?.key === key));
      const floor = { x: view.width * (rect.x < view.width / 2 ? 0.2 : 0.8), y: view.height - 30 };
      return { ...app.renderer.toClient(hit ?? floor), there: hit !== undefined };
    },
    async time(frames, before) {
      const times: number[] = [];
      while (times.length < frames) {
        await new Promise(requestAnimationFrame);
        before();
        const { draws } = app.renderer.stats();
        const start = performance.now();
        app.time.step(1000 / 60);
        const total = performance.now() - start;
        const after = app.renderer.stats();
        times.push(total - (after.draws > draws ? after.drawMs : 0));
      }
      return times;
    },
  };
}
