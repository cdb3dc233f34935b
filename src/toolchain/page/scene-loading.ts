import type { Adventure } from "../../../plugins/adventure/index.ts";
import type { Assets } from "../../../plugins/assets/index.ts";

/** Fields that hold ids or words, which may be spelt like an asset's key by chance. */
const NOT_ASSETS = new Set(["id", "to", "scene", "title", "name", "text"]);

/** The asset keys that a part of a game names, in its looks and in its scripts. */
function keysIn(part: unknown, assets: Assets.Api, found: Set<string>, seen: Set<unknown>): void {
  if (typeof part === "string" && assets.has(part)) found.add(part);
  if (typeof part !== "object" || part === null || seen.has(part)) return;
  seen.add(part);
  for (const [field, value] of Object.entries(part)) if (!NOT_ASSETS.has(field)) keysIn(value, assets, found, seen);
}

export type SceneLoader = {
  /** Loads the files of a scene and of who is in it, and keeps them. Then those of its neighbours load behind it. */
  enter(scene: string, onProgress?: (fraction: number) => void): Promise<void>;
};

export function createSceneLoader(adventure: Adventure.Api, assets: Assets.Api): SceneLoader {
  const { program, referee } = adventure;
  let current = new Set<string>();
  assets.keep(() => current);

  function keysOf(scene: string): Set<string> {
    const facts = adventure.facts();
    const present = [...program.cast.values()].filter((who) => facts.get(who.scene) === scene);
    const parts = [program.scenes.get(scene), ...present, ...referee.inventory(facts)].map((part) => part?.spec);
    const found = new Set<string>();
    keysIn(parts, assets, found, new Set());
    return found;
  }

  async function load(keys: Iterable<string>, onProgress?: (fraction: number) => void): Promise<void> {
    const files = [...new Set(Array.from(keys, assets.file))].filter((file) => file !== undefined);
    const total = files.reduce((sum, { bytes }) => sum + (bytes || 1), 0);
    let loaded = 0;
    await Promise.all(
      files.map(async ({ key, bytes }) => {
        await assets.fetch(key);
        loaded += bytes || 1;
        onProgress?.(loaded / total);
      }),
    );
  }

  /** One neighbour at a time, so that little is in the way if the player moves on. */
  async function loadNeighbours(scene: string, entered: Set<string>): Promise<void> {
    for (const { to } of program.scenes.get(scene)?.exits.values() ?? []) {
      if (current === entered) await load(keysOf(to));
    }
  }

  return {
    async enter(scene, onProgress) {
      const entered = keysOf(scene);
      current = entered;
      await load(entered, onProgress);
      void loadNeighbours(scene, entered);
    },
  };
}
