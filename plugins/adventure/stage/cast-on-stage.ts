import {
  type Character,
  type Direction,
  entryOf,
  type Facts,
  feetOf,
  floorNow,
  type Program,
  playerOf,
  type SceneRules,
} from "../../../src/adventure/index.ts";
import { type Point, pathLength, pointAlong } from "../../../src/geometry/index.ts";
import { Actor } from "./actor.ts";
import type { Deps } from "./deps.ts";
import { handOf, heading } from "./directions.ts";
import { applies } from "./looks.ts";
import { apart, arrivalAt, type Locate, wayTo } from "./places.ts";
import { clearPlace, type Ground, isClear, roomIn } from "./standing-room.ts";

/** The room between a follower and the one ahead, as a share of the view's width. */
const FOLLOW_GAP = 1 / 13;

/** The scene where the rules have someone stand. A hero who looks at a close-up stays in the one behind it. */
export function standsIn({ scenes }: Program, { scene, behind }: Character, facts: Facts): string | null {
  const own = facts.get(scene) as string | null;
  return (behind && scenes.get(own ?? "")?.closeUp && (facts.get(behind) as string | null)) || own;
}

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

  /** The scene in which the player makes their moves: the hero's, or the close-up that they look at. */
  playerScene(): SceneRules | undefined {
    const [{ program }, facts] = [this.#deps, this.#deps.adventure.facts()];
    return program.scenes.get(facts.get(playerOf(program, facts).scene) as string);
  }

  groundOf(scene: SceneRules): Ground {
    return { scene, facts: this.#deps.adventure.facts(), room: roomIn(this.#deps.program.view) };
  }

  /** False for a person whose `if` does not hold. */
  isSeen(actor: Actor): boolean {
    const entry = this.sceneOf(actor)?.targets.get(actor.rules.id);
    if (entry?.kind !== "person" || entry.spec.if === undefined || actor === this.hero()) return true;
    return applies(this.#deps.program, this.#deps.adventure.facts(), entry.spec.if);
  }

  /** Those on show, with the last to give up their place first. */
  bySeniority(): Actor[] {
    const rank = (actor: Actor): number => (actor === this.hero() ? 1 : this.#isCompanion(actor) ? 2 : 0);
    return this.onStage.filter((actor) => this.isSeen(actor)).sort((a, b) => rank(a) - rank(b));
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
    this.onStage = this.#deps.program.scenes.get(scene)?.closeUp ? [] : visitors.filter((one) => one.scene === scene);
  }

  obeyRules(actor: Actor, facts: Facts): void {
    if (actor.scene !== standsIn(this.#deps.program, actor.rules, facts)) this.#putHome(actor, facts);
  }

  /** Puts someone in a scene: at a spot, or where that scene has them. */
  place(actor: Actor, id: string | null, spot: string | null): void {
    const scene = id === null ? undefined : this.#deps.program.scenes.get(id);
    if (scene?.id !== actor.scene) actor.held = undefined;
    const { at, face } = scene ? this.#standingOf(actor, scene, spot) : NOWHERE;
    actor.put(id, at, face);
  }

  /** Moves someone who has just been put in a scene off whoever stood there, or them out of the way. */
  settleIn(actor: Actor): void {
    if (this.sceneOf(actor)) actor.at = this.takePlace(actor, actor.at, { instant: true });
  }

  /**
   * Where someone who is sent to a place will stand. Companions who are there make room, and so does the hero for a
   * script that `insists`. Beside anyone else, the newcomer takes the nearest free place.
   */
  takePlace(actor: Actor, wanted: Point, { instant = false, insists = false } = {}): Point {
    const ground = this.groundOf(this.sceneOf(actor) as SceneRules);
    const others = this.#othersBeside(actor);
    const yields = (other: Actor): boolean =>
      !other.held && other.walk?.kind !== "cue" && (other === this.hero() ? insists : this.#isCompanion(other));
    const place = clearPlace(ground, wanted, actor.at, others.filter((other) => !yields(other)).map(endOf));
    for (const other of others.filter((one) => yields(one) && !isClear(place, [endOf(one)], ground.room))) {
      const rest = others.filter((one) => one !== other).map(endOf);
      const aside = clearPlace(ground, endOf(other), endOf(other), [place, ...rest]);
      this.#stroll(other, aside, place, instant);
    }
    return place;
  }

  /** The hero comes into a scene, and their followers with them. */
  enter(scene: SceneRules, from: string | null, spot: string | null): void {
    const hero = this.hero();
    this.place(hero, scene.id, entryOf(scene, from, spot));
    const side = hero.at[0] > scene.size[0] / 2 ? -1 : 1;
    const followers = this.#followersOf(hero);
    const inTheWay = this.#othersBeside(hero)
      .filter((other) => this.#isCompanion(other) && !scene.zones)
      .filter((other) => apart(other.at, hero.at) < this.#gap(0) / 2);
    const company = [...new Set([...followers, ...inTheWay])];
    for (const [index, other] of company.entries()) {
      const aside: Point = [hero.at[0] + side * this.#gap(index), hero.at[1] - 1];
      other.held = undefined;
      other.put(scene.id, wayTo(scene, this.#deps.adventure.facts(), hero.at, aside).at(-1) as Point, hero.facing);
    }
    for (const actor of [hero, ...company]) this.settleIn(actor);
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
      const others = this.#othersBeside(follower).map((other) => (other === leader ? goal : endOf(other)));
      this.#stroll(follower, clearPlace(this.groundOf(scene), stop, follower.goal, others), goal, instant);
    }
  }

  #stroll(actor: Actor, to: Point, towards: Point, instant: boolean): void {
    const way = wayTo(this.sceneOf(actor) as SceneRules, this.#deps.adventure.facts(), actor.at, to);
    actor.setOff(way, { kind: "stroll", face: heading(to, towards) });
    if (instant) actor.arrive();
  }

  #othersBeside(actor: Actor): Actor[] {
    return this.#deps.adventure.referee
      .visitors(actor.scene ?? "")
      .map(({ id }) => this.actor(id))
      .filter((other) => other !== actor && other.scene === actor.scene && this.isSeen(other));
  }

  /** Followers, and heroes who are not playing, have no place of their own to keep. */
  #isCompanion({ rules }: Actor): boolean {
    const { program, adventure } = this.#deps;
    return program.heroes.includes(rules) || (!!rules.leader && adventure.facts().get(rules.leader) !== null);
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
    const { spot } = actor.rules;
    this.place(
      actor,
      standsIn(this.#deps.program, actor.rules, facts),
      spot ? (facts.get(spot) as string | null) : null,
    );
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

const endOf = ({ walk, at }: Actor): Point => walk?.path.at(-1) ?? at;

const NOWHERE = { at: [0, 0], face: "down" } as const;
