import {
  entryOf,
  type Fact,
  floorOf,
  holds,
  othersOf,
  pointOf,
  reactingRegions,
  type SceneRules,
  spotNamed,
  type Value,
} from "../../adventure/index.ts";
import { type Point, pathLength } from "../../geometry/index.ts";
import { getOrMake } from "../collections.ts";
import type { Model, Standing } from "../model/model.ts";
import { type Rule, stateAfter } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";

/** Nobody can be counted on to make a move in less time than this, however near its target is. */
export const PACE_MS = 200;

/** Where each hero stands in their scene. Nothing for one who could be anywhere. */
export type Footing = readonly (Point | undefined)[];

/** A moment in real time: what each timer of the slice has left, and how long the player has been free to walk. */
export type Moment = {
  readonly state: State;
  readonly left: readonly (number | null)[];
  /** Set if a timer may have any less left. Such a moment can only show what cannot be done. */
  readonly atMost?: true;
  readonly footing: Footing;
  readonly free: number;
};

/** A move and the time that passes before it. With no rule, it is only that time. */
export type Beat = { readonly ms: number; readonly rule?: Rule | undefined };

export const rulesOf = (beats: readonly Beat[]): Rule[] => beats.flatMap(({ rule }) => rule ?? []);
export const beatsOf = (route: readonly Rule[]): Beat[] => route.map((rule) => ({ ms: 0, rule }));

/** A walk goes on through a timer's script, unless that takes a hero elsewhere or opens a menu. */
export function walksOn({ action, strides, clauses }: Rule): boolean {
  return action.timer !== undefined && strides.length === 0 && !clauses.at(-1)?.writes;
}

/** How long heroes take over a model's moves, by the real floors and speeds. */
export class Walks {
  readonly #model: Model;
  readonly #points = new Map<SceneRules | undefined, Point[]>();
  readonly #spots = new Map<string, Point>();
  readonly #lengths = new Map<string, number>();

  constructor(model: Model) {
    this.#model = model;
  }

  /** A game in progress does not say where its heroes stand, beyond its last move. */
  momentOf(standing: Standing, state: State): Moment {
    const { program, slice, rules } = this.#model;
    const { facts, frames, lastMove } = standing;
    const left = slice.timers.map((timer) => facts.get(timer.left) as number | null);
    const playing = this.#model.heroAt(state[CONTROL] as number);
    if (left.length === 0) return { state, left, footing: program.heroes.map(() => undefined), free: 0 };
    const staged = rules.some(
      ({ action, strides }) => strides.length > 0 && action.move?.payload.target === lastMove?.payload.target,
    );
    const footing = program.heroes.map(({ id }, hero) => {
      const scene = this.sceneOf(state, hero);
      if (!scene || frames.length === 0) return scene && standPoint(scene, id);
      const moved = hero === playing && lastMove && !staged;
      const spot = moved ? (scene.targets.get(lastMove.payload.target)?.spot ?? undefined) : undefined;
      const walks = moved && (program.verbs.get(lastMove.intent)?.walk ?? true);
      return spot !== undefined && walks ? pointOf(scene, spot) : undefined;
    });
    // No more time can have passed since the last move than since a move wound a timer.
    const since = left.map((ms, timer) => {
      const winders = rules.filter(({ winds }) => winds.some(([own, to]) => own === timer && to !== null));
      if (ms === null || winders.length === 0 || winders.some(({ action }) => action.timer !== undefined))
        return Infinity;
      return Math.max(0, (winders[0]?.winds.find(([own]) => own === timer)?.[1] ?? 0) - ms);
    });
    return { state, left, footing, free: frames.length === 0 ? 0 : Math.min(...since) };
  }

  /** The moment after a beat. */
  after({ state, left, footing, free }: Moment, { ms, rule }: Beat): Moment {
    const next = stateAfter(state, rule ? [rule] : []);
    const wound = new Map(rule?.winds);
    return {
      state: next,
      left: left.map((own, timer) => (wound.has(timer) ? (wound.get(timer) ?? null) : own === null ? null : own - ms)),
      footing: rule ? this.footingAfter(rule, state, next, footing) : footing,
      free: !rule || walksOn(rule) ? free + ms : 0,
    };
  }

  sceneOf(state: State, hero: number): SceneRules | undefined {
    const { byIndex, program } = this.#model;
    return program.scenes.get(byIndex[hero]?.values[state[1 + hero] as number] as string);
  }

  /** Every place where a hero has reason to stand. */
  pointsOf(scene: SceneRules | undefined): Point[] {
    return getOrMake(this.#points, scene, () => {
      const points = scene && !scene.closeUp ? [...scene.spots.keys()].map((spot) => pointOf(scene, spot)) : [];
      return [...new Map(points.map((point) => [`${point}`, point])).values()];
    });
  }

  /** Where the player walks for a rule, if anywhere. */
  targetOf(rule: Rule, state: State, footing: Footing): Point | undefined {
    const model = this.#model;
    const scene = this.sceneOf(state, model.heroAt(rule.action.control));
    const [next, { spot }] = [model.controlAfter(rule), rule];
    if (next?.kind === "meeting") return footing[model.program.heroes.findIndex(({ id }) => id === next.other)];
    return scene && spot !== undefined
      ? getOrMake(this.#spots, `${scene.id} ${spot}`, () => pointOf(scene, spot))
      : undefined;
  }

  /** How long the player takes from one point to another. A `rule` that is only a walk goes round the regions. */
  time(state: State, from: Point, to: Point, rule?: Rule): number {
    const { variables, program } = this.#model;
    const hero = this.#model.heroAt(state[CONTROL] as number);
    const scene = this.sceneOf(state, hero) as SceneRules;
    const facts = {
      get(fact: Fact): Value {
        if (fact === program.player) return program.heroes[hero]?.id as string;
        const variable = variables.get(fact);
        return variable ? (variable.values[state[variable.x] as number] as Value) : fact.initial;
      },
    };
    const intent = rule?.action.move?.intent;
    const regions =
      intent === "walk" || intent === "step" ? othersOf(reactingRegions(scene), null, rule?.spot ?? null) : [];
    const blocked = regions.filter(
      ({ id, active }) => holds(active, facts) && `${pointOf(scene, `region:${id}`)}` !== `${from}`,
    );
    const key = `${scene.id} ${from} ${to} ${scene.floors.map(({ open }) => holds(open, facts))} ${blocked.map(({ id }) => id)}`;
    const length = getOrMake(this.#lengths, key, () =>
      pathLength(floorOf(scene, ({ open }) => holds(open, facts), blocked)?.path(from, to) ?? []),
    );
    return Math.ceil((length / (program.heroes[hero]?.speed as number)) * 1000);
  }

  /** Where everybody stands once a rule has led from one state to another. */
  footingAfter(rule: Rule, before: State, next: State, footing: Footing): Footing {
    const { heroes, scenes } = this.#model.program;
    const placeOf = (who: string | undefined): number => heroes.findIndex(({ id }) => id === who);
    const player = this.#model.heroAt(rule.action.control);
    const points = footing.with(player, this.targetOf(rule, before, footing) ?? footing[player]);
    const where = heroes.map((_, hero) => this.sceneOf(before, hero));
    for (const { cue, hero, scene: known } of rule.strides) {
      const staged = cue.type === "staging" && cue.cue.type === "walk" ? cue.cue : undefined;
      const who = placeOf(cue.type === "place" ? cue.who : (staged?.who ?? hero));
      const left = where[who]?.id ?? null;
      const id = cue.type === "arrive" || cue.type === "place" ? cue.scene : who === placeOf(hero) ? known : undefined;
      const scene = id === undefined ? where[who] : scenes.get(id as string);
      where[who] = scene;
      if (!scene) continue;
      if (cue.type === "arrive") points[who] = pointOf(scene, entryOf(scene, left, cue.spot));
      if (cue.type === "place")
        points[who] =
          cue.spot === null ? standPoint(scene, cue.who) : pointOf(scene, spotNamed(scene, cue.spot) ?? null);
      if (staged)
        points[who] = typeof staged.to === "string" ? pointOf(scene, spotNamed(scene, staged.to) ?? null) : staged.to;
    }
    // A hero who has changed scene with no cue of their own has followed the player.
    const followed = (hero: number): boolean => where[hero] !== this.sceneOf(next, hero);
    return points.map((point, hero) => (followed(hero) ? points[player] : point));
  }
}

function standPoint(scene: SceneRules, who: string): Point {
  return pointOf(scene, scene.spots.has(`person:${who}`) ? `person:${who}` : null);
}
