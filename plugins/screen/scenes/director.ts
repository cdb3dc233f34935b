import { type Core, didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import { type Flow, flowPlugin } from "../../logic/flow/index.ts";
import type { Model } from "../../logic/model/index.ts";
import { assetsPlugin } from "../assets/index.ts";
import { type World, worldPlugin } from "../world/index.ts";
import type { Api, Events, Scene } from "./types.ts";

export type Director = { api: Api; start(): void };

const bundlesOf = ({ bundle = [] }: Scene): readonly string[] => [bundle].flat();

/** Follows the graph from scene to scene. */
export function createDirector(core: Core<Events & Flow.Events & Model.Events>): Director {
  const [flow, world, assets] = [core.require(flowPlugin), core.require(worldPlugin), core.require(assetsPlugin)];
  const scenes = new Map<string, Scene>();
  const mounted = new Map<World.Projection, () => void>();
  /** The scene that each rest node was last reached in, for a rollback or a restore that lands on it. */
  const restedIn = new Map<string, string | undefined>();
  let current: Scene | undefined;
  let undo: (() => void)[] = [];
  let requests = 0;
  let jumped = false;

  function sceneOf(id: string): Scene {
    const scene = scenes.get(id);
    if (scene) return scene;
    const fix = `${didYouMean(id, scenes.keys())}List what defineScene returns in a feature's scenes.`;
    throw new InkgateError(`There is no scene "${id}".`, fix);
  }

  function swap(scene: Scene): void {
    const { layers = {}, projections = [], music } = scene;
    const holds = bundlesOf(scene).map(assets.hold);
    for (const step of undo) step();
    undo = [...holds, ...Object.entries(layers).map(([name, options]) => world.addLayer(name, options))];
    for (const [projection, unmount] of mounted) {
      if (!projections.includes(projection) && mounted.delete(projection)) unmount();
    }
    for (const projection of projections)
      if (!mounted.has(projection)) mounted.set(projection, world.mount(projection));
    const from = current?.id;
    current = scene;
    core.emit("scenes:changed", { from, to: scene.id, music });
  }

  /** It gives a promise only if there is something to wait for. Fast mode never waits: files then load on use. */
  function enter(id: string, wait: boolean, signal?: () => AbortSignal): Promise<void> | undefined {
    const scene = sceneOf(id);
    const request = ++requests;
    if (scene === current) return undefined;
    const missing = bundlesOf(scene).filter((bundle) => !assets.isLoaded(bundle));
    if (!wait || missing.length === 0) return void swap(scene);
    const holds = bundlesOf(scene).map(assets.hold);
    const left = signal?.();
    return Promise.all(missing.map(assets.load)).then(() => {
      if (request === requests && !left?.aborted) swap(scene);
      for (const release of holds) release();
    });
  }

  function start(): void {
    for (const { description } of flow.features.all()) {
      for (const scene of (description.scenes ?? []) as readonly Scene[]) {
        if (scenes.has(scene.id)) throw new InkgateError(`Two scenes are named "${scene.id}".`, "Rename one of them.");
        scenes.set(scene.id, scene);
      }
    }
    // A game with no scenes pays nothing for each node, and can be composed from `logicOnly` features.
    if (scenes.size === 0) return;
    const onJump = (): void => {
      jumped = true;
    };
    core.on("flow:error", onJump);
    core.on("model:committed", ({ cause }) => cause === "restore" && onJump());
    flow.onEnter("scene", ({ scene, path, rest }, ctx) => {
      const id = scene ?? (jumped ? restedIn.get(path) : undefined);
      jumped = false;
      if (rest) restedIn.set(path, id ?? current?.id);
      return id === undefined ? undefined : enter(id, ctx.mode === "live", () => ctx.signal);
    });
  }

  return {
    start,
    api: { current: () => current?.id, all: () => [...scenes.values()], show: async (id) => await enter(id, true) },
  };
}
