import {
  type Facts,
  floorNow,
  holds,
  type Move,
  moveOf,
  type Region,
  reactingRegions,
  type SceneRules,
  type TargetMove,
} from "../../../src/adventure/index.ts";
import { centreOf, crossings, type Point, type Walkable } from "../../../src/geometry/index.ts";
import type { Actor, Walk } from "./actor.ts";
import type { CastOnStage } from "./cast-on-stage.ts";
import type { Deps } from "./deps.ts";
import { type Destination, destinationOf, wayTo } from "./places.ts";
import { spotMove } from "./spots.ts";

/** The player's own walk, with the move to make at its end and the steps to take on the way. */
export class Errand {
  readonly order: Move | Point;
  readonly move: Move | undefined;
  readonly hero: Actor;
  hurried = false;
  readonly #deps: Deps;
  readonly #castOnStage: CastOnStage;
  readonly #scene: SceneRules;
  readonly #destination: Destination;
  #walk!: Walk;
  #floor: Walkable | undefined;
  /** The regions ahead that react, and when the feet enter each. */
  #steps: { region: Region; ms: number }[] = [];
  /** How many more moves may be spent on bringing the rules' spot up to the hero. */
  #detours: number;

  constructor(deps: Deps, castOnStage: CastOnStage, order: Move | Point) {
    this.#deps = deps;
    this.#castOnStage = castOnStage;
    this.hero = castOnStage.hero();
    this.#scene = castOnStage.playerScene() as SceneRules;
    this.#detours = this.#scene.regions.size + 2;
    this.order = order;
    this.move = "intent" in order ? order : undefined;
    this.#destination =
      "intent" in order ? this.#destinationFor(order) : { at: order, face: undefined, towards: undefined };
    this.#plan(deps.adventure.facts());
  }

  /** False once a script has walked or placed the hero, or another is playing. */
  get live(): boolean {
    return this.hero.walk === this.#walk && this.hero === this.#castOnStage.hero();
  }

  get msLeft(): number {
    return this.#walk.ms - this.#walk.elapsed;
  }

  /** The milliseconds until the hero enters a region or arrives. The way is found anew if the floor has changed. */
  untilNext(facts: Facts): number {
    if (floorNow(this.#scene, facts) !== this.#floor) this.#plan(facts);
    return Math.min(this.#steps[0]?.ms ?? Infinity, this.#walk.ms) - this.#walk.elapsed;
  }

  /** What to answer, now that something has been reached, and whether the errand ends with that. */
  reach(facts: Facts): { move: Move | undefined; last: boolean } {
    const step = this.#steps.shift();
    if (step) {
      const move = moveOf("step", step.region.id);
      const wanted = this.move?.intent === "step" && this.#targetMove()?.payload.target === step.region.id;
      return { move: this.#caseOf(move, facts) && move, last: wanted };
    }
    const move = this.#targetMove();
    if (!move) return { move: this.move ?? spotMove(this.#deps, this.hero, this.#scene), last: true };
    const found = this.#caseOf(move, facts);
    if (found && this.#detours-- > 0) {
      const first =
        found.spot === undefined
          ? spotMove(this.#deps, this.hero, this.#scene)
          : found.outcome === undefined && this.#detour(move, found.spot, facts);
      if (first) return { move: first, last: false };
    }
    if (found) this.#face();
    return { move: found && move, last: true };
  }

  drop(): void {
    if (this.hero.walk === this.#walk) this.hero.halt();
  }

  #targetMove(): TargetMove | undefined {
    return this.move && "target" in this.move.payload ? (this.move as TargetMove) : undefined;
  }

  #caseOf(move: TargetMove, facts: Facts): ReturnType<Deps["adventure"]["referee"]["caseOf"]> {
    return this.#deps.adventure.referee.caseOf(this.#scene.id, facts, move);
  }

  #destinationFor({ intent, payload }: Move): Destination {
    const here = { at: this.hero.at, face: undefined, towards: undefined };
    if (!("target" in payload) || intent === "switch" || payload.target === this.hero.rules.id || this.#scene.closeUp)
      return here;
    const [scene, facts] = [this.#scene, this.#deps.adventure.facts()];
    const locate = this.#castOnStage.locator(scene.id);
    const spot = this.#caseOf({ intent, payload }, facts)?.spot;
    if (spot !== undefined) return destinationOf(scene, spot, this.#deps.program.view, locate);
    const other = this.#heroToMeet({ intent, payload });
    if (other) return { at: this.#castOnStage.shortOf(this.hero, other), face: undefined, towards: other };
    const { area } =
      [intent === "go" ? undefined : scene.targets.get(payload.target), scene.exits.get(payload.target)].find(
        (target) => target && holds(target.present, facts),
      ) ?? {};
    return { ...here, towards: locate(payload.target) ?? (area && centreOf(area)) };
  }

  /**
   * Where another hero stands, if the move is one to walk up to them for. The rules make it from anywhere, so in a scene
   * with zones there is no walk: it could set off a region that they know nothing of.
   */
  #heroToMeet({ intent, payload }: TargetMove): Point | undefined {
    const { verbs, heroes } = this.#deps.program;
    const walks = payload.item !== undefined || verbs.get(intent)?.walk;
    const meets = walks && !this.#scene.zones && heroes.some(({ id }) => id === payload.target);
    return meets ? this.#castOnStage.locator(this.#scene.id)(payload.target) : undefined;
  }

  #plan(facts: Facts): void {
    const { hero } = this;
    const { at } = this.#destination;
    const path = at === hero.at ? [at] : this.#wayTo(at, facts);
    this.#floor = floorNow(this.#scene, facts);
    this.#walk = hero.setOff(path, { kind: "errand" });
    this.#steps = reactingRegions(this.#scene)
      .flatMap((region) =>
        crossings(path, region.area)
          .filter(({ entering }) => entering)
          .map(({ distance }) => ({ region, ms: hero.msFor(distance) })),
      )
      .sort((a, b) => a.ms - b.ms);
    if (path.length > 1) this.#castOnStage.lead(hero, path.at(-1) as Point, false);
  }

  #wayTo(goal: Point, facts: Facts): Point[] {
    const way = wayTo(this.#scene, facts, this.hero.at, goal);
    const end = this.#castOnStage.takePlace(this.hero, way.at(-1) as Point);
    return end === way.at(-1) ? way : wayTo(this.#scene, facts, this.hero.at, end);
  }

  /** The rules' straight way crosses a region that the hero went round, or was standing in. */
  #detour(move: TargetMove, spot: string, facts: Facts): Move | undefined {
    const round = moveOf("walk", spot);
    return this.#caseOf(round, facts) ? round : this.#deps.adventure.referee.stepBefore(this.#scene.id, facts, move);
  }

  #face(): void {
    const { face, towards } = this.#destination;
    if (face) this.hero.turn(face);
    else if (towards) this.hero.lookAt(towards);
  }
}
