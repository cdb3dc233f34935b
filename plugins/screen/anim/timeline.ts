import type { Flow } from "../../logic/flow/index.ts";
import type { Assets } from "../assets/index.ts";
import { Transform } from "../renderer/index.ts";
import type { World } from "../world/index.ts";
import { loadFrames, showFrame } from "./flipbooks.ts";
import type { Entry, Schedule, Spawns } from "./schedule.ts";
import type { Tween, Tweens } from "./tweens.ts";
import type { PlayHandle, Target } from "./types.ts";

/** What the timelines of one app share. */
export type Shared = {
  readonly world: World.Api;
  readonly assets: Assets.Api;
  readonly tweens: Tweens;
  dispatch(effect: Flow.Descriptor): void;
};
export type Listener = {
  marked(name: string): void;
  lost(target: Target): void;
  ended(timeline: Timeline, finished: boolean): void;
};

/** An entry that has begun. Its target may not have been drawn yet, so it is looked for until the entry ends. */
type Running = { readonly entry: Entry; entity?: World.Entity | undefined; tween?: Tween };

/** One play of a schedule. Every action starts at its own moment, so the result is the same at any frame rate. */
export class Timeline implements PlayHandle {
  readonly #shared: Shared;
  readonly #schedule: Schedule;
  readonly #listener: Listener;
  readonly #reduced: boolean;
  readonly #running = new Set<Running>();
  readonly #spawned: World.Entity[] = [];
  readonly #offsets: Tween[] = [];
  readonly #marks: string[] = [];
  #next = 0;
  #ms = 0;
  #silent = false;
  #over = false;
  #done: Promise<void> | undefined;
  #resolve: (() => void) | undefined;

  constructor(shared: Shared, schedule: Schedule, listener: Listener, reduced: boolean) {
    this.#shared = shared;
    this.#schedule = schedule;
    this.#listener = listener;
    this.#reduced = reduced;
  }

  get done(): Promise<void> {
    this.#done ??= new Promise((resolve) => {
      this.#resolve = resolve;
      if (this.#over) resolve();
    });
    return this.#done;
  }

  readonly marks = (): readonly string[] => [...this.#marks];
  readonly active = (): boolean => !this.#over;
  readonly cancel = (): void => this.#end(false);
  readonly finish = (): void => {
    this.#silent = true;
    this.advance(this.#schedule.ms);
  };

  advance(deltaMs: number): void {
    const { entries, ms: length } = this.#schedule;
    // Sixty frames of a sixtieth of a second fall just short of one second.
    const goal = this.#ms + deltaMs >= length - 1e-6 ? length : this.#ms + deltaMs;
    for (let entry = entries[this.#next]; entry && entry.at <= goal && !this.#over; entry = entries[this.#next]) {
      if (entry.at > this.#ms) this.#seekAll(entry.at);
      this.#next += 1;
      this.#begin(entry);
    }
    if (this.#over) return;
    this.#seekAll(goal);
    if (goal === length) this.#end(true);
  }

  #seekAll(ms: number): void {
    this.#ms = ms;
    for (const running of this.#running) this.#seek(running);
  }

  #begin(entry: Entry): void {
    const { action, spawns } = entry;
    if (action.kind === "mark") {
      this.#marks.push(action.name);
      this.#listener.marked(action.name);
    } else if (action.kind === "sfx" || action.kind === "haptic") {
      if (!this.#silent) this.#shared.dispatch(action);
    } else if (action.kind === "spawn") {
      const entity = this.#shared.world.spawn(action.components);
      spawns.own.set(action.id, entity);
      this.#spawned.push(entity);
    } else {
      if (action.kind === "frames" && !this.#silent) loadFrames(this.#shared.assets, action.keys);
      const running = { entry };
      this.#running.add(running);
      this.#seek(running);
    }
  }

  #seek(running: Running): void {
    const { world, tweens } = this.#shared;
    const { at, ms, action, spawns } = running.entry;
    const elapsed = this.#ms - at;
    const ended = this.#ms >= at + ms && !(action.kind === "frames" && action.loop);
    if (ended) this.#running.delete(running);
    if (action.kind === "external") action.player.seek(action.clip, ended ? ms : elapsed);
    if (!("target" in action)) return;
    running.entity ??= find(world, action.target, spawns);
    const { entity } = running;
    if (entity === undefined) {
      if (ended && !this.#silent) this.#listener.lost(action.target);
    } else if (action.kind === "frames") {
      showFrame(world, entity, action, this.#reduced && action.loop ? 0 : elapsed);
    } else if (action.kind === "set") {
      tweens.release(entity, action.type, action.fields);
      world.set(entity, action.type as World.Component, action.fields);
    } else {
      const still = this.#reduced && action.type === Transform && !action.essential;
      if (still && action.additive) return;
      if (!running.tween) {
        running.tween = tweens.start(entity, action);
        if (action.additive) this.#offsets.push(running.tween);
      }
      tweens.seek(running.tween, ended || still ? 1 : elapsed / ms);
      if (ended) tweens.stop(running.tween);
    }
  }

  #end(finished: boolean): void {
    if (this.#over) return;
    this.#over = true;
    const { world, tweens } = this.#shared;
    for (const { tween } of this.#running) if (tween) tweens.stop(tween);
    this.#running.clear();
    for (const tween of this.#offsets) tweens.lift(tween);
    for (const entity of this.#spawned) world.despawn(entity);
    this.#resolve?.();
    this.#listener.ended(this, finished);
  }
}

export function find(world: World.Api, target: Target, spawns?: Spawns): World.Entity | undefined {
  if (typeof target === "number" || !("spawned" in target)) return world.resolve(target);
  return spawns && (spawns.own.get(target.spawned) ?? find(world, target, spawns.outer));
}
