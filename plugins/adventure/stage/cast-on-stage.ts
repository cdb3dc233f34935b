import {
  type Character,
  type Direction,
  entryOf,
  type Facts,
  feetOf,
  floorNow,
  playerOf,
  type SceneRules,
} from "../../../src/adventure/index.ts";
import { type Point, pathLength, pointAlong } from "../../../src/geometry/index.ts";
import { Actor } from "./actor.ts";
import type { Deps } from "./deps.ts";
import { handOf, heading } from "./directions.ts";
import { apart, arrivalAt, type Locate, wayTo } from "./places.ts";

/** The room between a follower and the one ahead, as a share of the view's width. */
const FOLLOW_GAP = 1 / 13;

/** The cast's actors. One is made when it is first needed, so a large cast costs nothing. */
export class CastOnStage {
  readonly actors = new Map<string, Actor>();
  /** Those in the scene on show. */
  onStage: readonly Actor[] = [];
  /** Whom the player is talking to. They look at the hero until the script ends, or directs them. */
  addressed: string | undefined;
  readonly #deps: Deps;
  /** The state from which cues have moved everyone on. */
  #origin: Facts;

  constructor(deps: Deps) {
    this.#deps = deps;
    this.#origin = { get: ({ initial }) => initial };
  }

  /** Forgets all pixels. Everyone stands where the rules put them. */
  reset(): void {
    for (const actor of this.actors.values()) actor.halt();
    this.actors.clear();
    this.onStage = [];
    this.addressed = undefined;
    this.#origin = this.#deps.adventure.facts();
  }

  actor(id: string): Actor {
    let actor = this.actors.get(id);
    if (!actor) {
      actor = new Actor(this.#deps.program.cast.get(id) as Character);
      this.actors.set(id, actor);
      this.#putHome(actor, this.#origin);
    }
    return actor;
  }

  hero(): Actor {
    return this.actor(playerOf(this.#deps.program, this.#deps.adventure.facts()).id);
  }

  sceneOf({ scene }: Actor): SceneRules | undefined {
    return scene === null ? undefined : this.#deps.program.scenes.get(scene);
  }

  bearingOf(actor: Actor): Pick<Actor, "facing" | "hand"> {
    if (actor.rules.id !== this.addressed || actor.walk || actor.held) return actor;
    const facing = heading(actor.at, this.hero().at) ?? actor.facing;
    return { facing, hand: handOf(facing) ?? actor.hand };
  }

  locator(scene: string | null): Locate {
    return (who) => {
      const actor = this.#deps.program.cast.has(who) ? this.actor(who) : undefined;
      return actor?.scene === scene ? actor.goal : undefined;
    };
  }

  /** Lists who is in a scene. With `strict`, whoever the rules have elsewhere is first put there. */
  muster(scene: string, strict: boolean): void {
    const facts = this.#deps.adventure.facts();
    const visitors = this.#deps.adventure.referee.visitors(scene).map(({ id }) => this.actor(id));
    if (strict) for (const actor of visitors) this.obeyRules(actor, facts);
    this.onStage = visitors.filter((actor) => actor.scene === scene);
  }

  obeyRules(actor: Actor, facts: Facts): void {
    if (actor.scene !== facts.get(actor.rules.scene)) this.#putHome(actor, facts);
  }

  /** Puts someone in a scene: at a spot, or where that scene has them. */
  place(actor: Actor, id: string | null, spot: string | null): void {
    const scene = id === null ? undefined : this.#deps.program.scenes.get(id);
    if (scene?.id !== actor.scene) actor.held = undefined;
    const { at, face } = scene ? this.#standingOf(actor, scene, spot) : NOWHERE;
    actor.put(id, at, face);
  }

  /** The hero comes into a scene, and their followers with them. A hero who was left in the doorway has made room. */
  enter(scene: SceneRules, from: string | null, spot: string | null): void {
    const hero = this.hero();
    this.place(hero, scene.id, entryOf(scene, from, spot));
    const side = hero.at[0] > scene.size[0] / 2 ? -1 : 1;
    const inTheWay = this.#deps.program.heroes
      .map(({ id }) => this.actor(id))
      .filter((other) => other !== hero && other.scene === scene.id && !scene.zones)
      .filter((other) => apart(other.at, hero.at) < this.#gap(0) / 2);
    for (const [index, other] of [...new Set([...this.#followersOf(hero), ...inTheWay])].entries()) {
      const aside: Point = [hero.at[0] + side * this.#gap(index), hero.at[1] - 1];
      other.held = undefined;
      other.put(scene.id, wayTo(scene, this.#deps.adventure.facts(), hero.at, aside).at(-1) as Point, hero.facing);
    }
  }

  /** Where someone stops on their way to another's feet. One who is near enough stays. */
  shortOf(actor: Actor, feet: Point): Point {
    const trail = wayTo(this.sceneOf(actor) as SceneRules, this.#deps.adventure.facts(), actor.at, feet);
    return this.#stopOn(trail, 0) ?? actor.at;
  }

  /** Sends a leader's followers to a little short of where the leader is going. */
  lead(leader: Actor, goal: Point, instant: boolean): void {
    const [scene, facts] = [this.sceneOf(leader), this.#deps.adventure.facts()];
    if (!scene) return;
    for (const [index, follower] of this.#followersOf(leader).entries()) {
      if (follower.scene !== scene.id || follower.walk?.kind === "cue") continue;
      const stop = this.#stopOn(wayTo(scene, facts, follower.goal, goal), index);
      if (!stop) continue;
      follower.setOff(wayTo(scene, facts, follower.at, stop), { kind: "stroll", face: heading(stop, goal) });
      if (instant) follower.arrive();
    }
  }

  /** The point that is a gap short of a trail's end, if the trail is that long. */
  #stopOn(trail: readonly Point[], index: number): Point | undefined {
    const spare = pathLength(trail) - this.#gap(index);
    return spare > 0 ? pointAlong(trail, spare) : undefined;
  }

  #gap(index: number): number {
    return this.#deps.program.view[0] * FOLLOW_GAP * (index + 1);
  }

  #followersOf(leader: Actor): Actor[] {
    const { adventure } = this.#deps;
    const facts = adventure.facts();
    return adventure.referee
      .visitors(leader.scene ?? "")
      .filter((who) => who.leader && who !== leader.rules && facts.get(who.leader) === leader.rules.id)
      .filter((who) => facts.get(who.scene) === leader.scene)
      .map(({ id }) => this.actor(id));
  }

  #putHome(actor: Actor, facts: Facts): void {
    const { scene, spot } = actor.rules;
    this.place(actor, facts.get(scene) as string | null, spot ? (facts.get(spot) as string | null) : null);
    actor.stirred = false;
  }

  #standingOf({ rules }: Actor, scene: SceneRules, spot: string | null): { at: Point; face: Direction } {
    const key = [spot, `person:${rules.id}`].find((one) => one !== null && scene.spots.has(one));
    if (key) return arrivalAt(scene, key);
    const { adventure, program } = this.#deps;
    if (rules === program.heroes[0] || (scene.zones && rules.spot)) return arrivalAt(scene, "start");
    // The rest share the floor to the right of `start`, each in a place that is always theirs.
    const others = adventure.referee.visitors(scene.id).filter(({ id }) => !scene.targets.has(id));
    const wanted = feetOf(undefined, scene.size, others.length + 1 + others.indexOf(rules), others.length * 2 + 1);
    return { at: floorNow(scene, this.#origin)?.nearest(wanted) ?? wanted, face: "left" };
  }
}

const NOWHERE = { at: [0, 0], face: "down" } as const;
