import type { Look, SceneRules, ThingLooks } from "../../src/adventure/index.ts";
import type { Kit } from "./kit.ts";
import { keysOf } from "./sheets.ts";

const looksOf = (spec: ThingLooks): Look[] => [spec, ...(spec.states ?? [])];

/** Loads a scene's art before it shows, and then that of the scenes which its exits lead to. */
export class Preloader {
  readonly #kit: Kit;
  #scene: SceneRules | undefined;
  #keys: readonly string[] = [];
  #loading: Promise<unknown> | undefined;

  constructor(kit: Kit) {
    this.#kit = kit;
    kit.assets.keep(() => this.#keys);
  }

  /** Returns whether the scene still waits for a file. One that is missing counts as loaded. */
  waitsFor(scene: SceneRules): boolean {
    if (scene !== this.#scene) this.#load(scene);
    return this.#loading !== undefined;
  }

  #load(scene: SceneRules): void {
    const { assets, program } = this.#kit;
    const lacks = (key: string): boolean => assets.has(key) && /^(idle|loading)$/.test(assets.status(key));
    const fetchNeighbours = (): void => {
      const near = [...scene.exits.values()].flatMap(({ to }) => program.scenes.get(to) ?? []);
      for (const key of near.flatMap((other) => this.#keysOf(other)).filter(lacks)) void assets.fetch(key);
    };
    this.#scene = scene;
    this.#keys = this.#keysOf(scene);
    const lacking = this.#keys.filter(lacks);
    this.#loading = undefined;
    if (lacking.length === 0) {
      fetchNeighbours();
      return;
    }
    const loading = Promise.all(lacking.map(assets.fetch)).then(() => {
      if (this.#loading !== loading) return;
      this.#loading = undefined;
      fetchNeighbours();
    });
    this.#loading = loading;
  }

  #keysOf({ id, spec, targets, exits }: SceneRules): string[] {
    const { adventure } = this.#kit;
    const facts = adventure.facts();
    const present = adventure.referee.visitors(id).filter(({ scene }) => facts.get(scene) === id);
    const looks = [...targets.values(), ...exits.values()].flatMap((target) => looksOf(target.spec));
    const shown = [...(spec.layers ?? []), ...looks, ...present.map((who) => who.spec)];
    const portraits = present.map((who) => who.spec.portrait);
    return [spec.background, ...shown.map(({ sprite }) => sprite), ...portraits].flatMap(keysOf);
  }
}
