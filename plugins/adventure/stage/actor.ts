import type { Character, Direction } from "../../../src/adventure/index.ts";
import { type Point, pathLength, pointAlong } from "../../../src/geometry/index.ts";
import { type Hand, handOf, heading } from "./directions.ts";

export type Walk = {
  readonly path: readonly Point[];
  readonly ms: number;
  /** An errand is the player's own walk, which goes by game time. Nothing waits for a stroll. */
  readonly kind: "errand" | "cue" | "stroll";
  readonly face: Direction | undefined;
  readonly done: (() => void) | undefined;
  elapsed: number;
};

/** Where a character is, to the pixel, and what they are doing. */
export class Actor {
  readonly rules: Character;
  /** It lags behind the rules while cues play in the background. */
  scene: string | null = null;
  at: Point = [0, 0];
  /** How far from `at` they are drawn, to get round someone. */
  aside: Point = [0, 0];
  facing: Direction = "down";
  /** The way that they last looked sideways, for art that has no other directions. */
  hand: Hand = "right";
  held: string | undefined;
  /** A pose that is playing through. */
  acting: { readonly pose: string } | undefined;
  walk: Walk | undefined;
  /** The scene that they are walking in from. */
  cameFrom: string | undefined;
  /** Whether anything about them differs from what the rules would give. */
  stirred = false;

  constructor(rules: Character) {
    this.rules = rules;
  }

  get shown(): Point {
    return [this.at[0] + this.aside[0], this.at[1] + this.aside[1]];
  }

  /** Where they will be when they have stopped. Cues aim at this, so that they end alike at any frame rate. */
  get goal(): Point {
    return (this.walk?.kind !== "errand" && this.walk?.path.at(-1)) || this.at;
  }

  turn(facing: Direction | undefined): void {
    if (!facing) return;
    this.facing = facing;
    this.hand = handOf(facing) ?? this.hand;
    this.stirred = true;
  }

  /** Looks at a point. Art with two directions turns to its side even if it lies straight up. */
  lookAt(point: Point): void {
    if (Math.abs(point[0] - this.at[0]) > 1) this.hand = point[0] < this.at[0] ? "left" : "right";
    this.turn(heading(this.at, point));
  }

  put(scene: string | null, at: Point, facing: Direction): void {
    this.halt();
    this.scene = scene;
    this.cameFrom = undefined;
    this.at = at;
    this.aside = [0, 0];
    this.hand = "right";
    this.turn(facing);
  }

  setOff(path: readonly Point[], { kind, face, done }: Pick<Walk, "kind"> & Partial<Walk>): Walk {
    this.halt();
    this.stirred = true;
    this.walk = { path, kind, face, done, elapsed: 0, ms: this.msFor(pathLength(path)) };
    return this.walk;
  }

  msFor(distance: number): number {
    return Math.ceil((distance / this.rules.speed) * 1000);
  }

  /** Goes on for so long. Where they stand and look depends on the sum alone, not on the steps. */
  stride(ms: number): void {
    const { walk } = this;
    if (!walk) return;
    walk.elapsed = Math.min(walk.ms, walk.elapsed + ms);
    if (walk.elapsed < walk.ms) {
      const travelled = (walk.elapsed * this.rules.speed) / 1000;
      this.at = pointAlong(walk.path, travelled);
      this.turn(heading(pointAlong(walk.path, travelled - 0.001), this.at));
      return;
    }
    for (const [index, point] of walk.path.entries()) this.turn(heading(walk.path[index - 1] ?? point, point));
    this.at = walk.path.at(-1) ?? this.at;
    this.turn(walk.face);
    if (walk.kind !== "errand") this.halt();
  }

  arrive(): void {
    this.stride(Infinity);
  }

  /** Stops where they are. */
  halt(): void {
    const done = this.walk?.done;
    this.walk = undefined;
    done?.();
  }
}
