import {
  keysOf,
  type Look,
  type Program,
  portraitsOf,
  type SceneRules,
  type ThingLooks,
} from "../../../src/adventure/index.ts";
import { MOUTHS_SUFFIX } from "../../screen/assets/index.ts";
import { standsIn } from "./cast-on-stage.ts";
import type { Deps } from "./deps.ts";
import type { Soundtrack } from "./soundtrack.ts";

const looksOf = (spec: ThingLooks): Look[] => [spec, ...(spec.states ?? [])];

function linesByScene({ lines }: Program): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const { id, owner } of lines.values()) {
    const [scene = ""] = owner.split(".", 1);
    if (!found.get(scene)?.push(id)) found.set(scene, [id]);
  }
  return found;
}

/** Loads a scene's art before it shows, and then its sounds, its voice clips and the art of the scenes that its exits lead to. */
export class Preloader {
  readonly #deps: Deps;
  readonly #soundtrack: Soundtrack;
  /** The ids of each scene's lines. */
  #lines: Map<string, string[]> | undefined;
  #scene: SceneRules | undefined;
  #keys: readonly string[] = [];
  #loading: Promise<unknown> | undefined;

  constructor(deps: Deps, soundtrack: Soundtrack) {
    this.#soundtrack = soundtrack;
    this.#deps = deps;
    deps.assets.keep(() => this.#keys);
  }

  /** Returns whether the scene still waits for a file. One that is missing counts as loaded. */
  waitsFor(scene: SceneRules): boolean {
    if (scene !== this.#scene) this.#load(scene);
    return this.#loading !== undefined;
  }

  #load(scene: SceneRules): void {
    const { assets, program } = this.#deps;
    const lacks = (key: string): boolean => assets.has(key) && /^(idle|loading)$/.test(assets.status(key));
    const fetchAhead = (): void => {
      const near = [...scene.exits.values()].flatMap(({ to }) => program.scenes.get(to) ?? []);
      for (const key of near.flatMap((other) => this.#keysOf(other)).filter(lacks)) void assets.fetch(key);
      void this.#fetchSounds(scene);
    };
    this.#scene = scene;
    this.#keys = this.#keysOf(scene);
    const lacking = this.#keys.filter(lacks);
    this.#loading = undefined;
    if (lacking.length === 0) {
      fetchAhead();
      return;
    }
    const loading = Promise.all(lacking.map(assets.fetch)).then(() => {
      if (this.#loading !== loading) return;
      this.#loading = undefined;
      fetchAhead();
    });
    this.#loading = loading;
  }

  /** One at a time, so that art is not held up. */
  async #fetchSounds(scene: SceneRules): Promise<void> {
    if (!this.#soundtrack.audio) return;
    const { program, adventure } = this.#deps;
    const hero = adventure.facts().get(program.player) as string;
    // An effect that arrives late is not played. Those of items and shared scripts can sound in any scene.
    for (const [where, key] of program.sounds) {
      const [home = ""] = where.split(".", 1);
      const near = home === scene.id || !program.scenes.has(home);
      if (near && scene === this.#scene && this.#deps.assets.file(key)?.kind === "audio")
        await this.#deps.assets.fetch(key);
    }
    this.#lines ??= linesByScene(program);
    for (const id of this.#lines.get(scene.id) ?? []) {
      const key = this.#soundtrack.voiceOf(id, hero);
      if (key === undefined || scene !== this.#scene) continue;
      const { assets } = this.#deps;
      await Promise.all([key, key + MOUTHS_SUFFIX].filter((one) => assets.has(one)).map(assets.fetch));
    }
  }

  #keysOf({ id, spec, targets, exits }: SceneRules): string[] {
    const { adventure, program } = this.#deps;
    const facts = adventure.facts();
    const present = adventure.referee.visitors(id).filter((who) => standsIn(program, who, facts) === id);
    const looks = [...targets.values(), ...exits.values()].flatMap((target) => looksOf(target.spec));
    const shown = [...(spec.layers ?? []), ...looks, ...present.flatMap((who) => [who.spec, ...who.states])];
    const portraits = present.flatMap((who) => [who, ...who.states]).flatMap(({ portrait }) => portraitsOf(portrait));
    return [spec.background, ...shown.map(({ sprite }) => sprite), ...portraits].flatMap(keysOf);
  }
}
