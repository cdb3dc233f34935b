import { after, type Clause, type Rule, wanting } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import { type Box, UNKNOWN } from "./box.ts";
import type { Companions } from "./companions.ts";
import type { Implied } from "./landmarks.ts";
import { plan, type Way } from "./planner.ts";
import type { Relaxation } from "./relaxation.ts";

/** Routes that have worked before, by the fact that they start from. Each is played again before it is believed. */
export type Lemmas = Map<number, (readonly Rule[])[]>;

export type Situation = {
  readonly relaxation: Relaxation;
  readonly implied: Implied;
  readonly companions: Companions;
  readonly lemmas: Lemmas;
  readonly box: Box;
  /** Where each variable is brought to. */
  readonly home: State;
  /** Firing any of these, or reaching a goal, is all that is wanted. */
  readonly wanted: ReadonlySet<Rule>;
  readonly isGoal: (rule: Rule) => boolean;
};

const LEMMAS_KEPT = 4;

/** Plans for many states at once. A belief is a state in which some variables are `UNKNOWN`. */
export class Beliefs {
  readonly way: Way;
  readonly #situation: Situation;

  constructor(situation: Situation) {
    this.#situation = situation;
    this.way = {
      free: true,
      ban: situation.wanted,
      box: situation.box,
      play: (rule, belief) => this.play(rule, belief),
    };
  }

  /**
   * Plays a rule's move in every state of a belief. If not all of them take that rule, then what the ways through the
   * move do not agree on becomes unknown.
   */
  play(planned: Rule, belief: State): "played" | "done" | "unsafe" {
    const { box, wanted, isGoal, relaxation } = this.#situation;
    const sure = (clause: Clause): boolean =>
      belief[clause.x] === UNKNOWN ? box.inside(clause) : clause.ok[belief[clause.x] as number] === 1;
    if (!planned.action.needs.every(sure)) return "unsafe";
    const rules = planned.clauses.every(sure) ? [planned] : relaxation.structure.waysOf(planned.action);
    const possible = (clause: Clause): boolean =>
      belief[clause.x] === UNKNOWN ? box.touches(clause) : clause.ok[belief[clause.x] as number] === 1;
    const ways = rules.filter((rule) => rule.clauses.every(possible) && !wanted.has(rule) && !isGoal(rule));
    if (ways.some(({ ending }) => ending !== undefined)) return "unsafe";
    const result = ({ clauses }: Rule, x: number): number => {
      const clause = clauses.find((other) => other.x === x && other.writes);
      if (!clause) return belief[x] as number;
      return belief[x] !== UNKNOWN ? after(clause, belief[x] as number) : clause.table ? UNKNOWN : clause.value;
    };
    const [first] = ways;
    if (!first) return "done";
    const written = new Set<number>();
    for (const { clauses } of ways) for (const { x, writes } of clauses) if (writes) written.add(x);
    for (const x of written) {
      const value = result(first, x);
      belief[x] = ways.every((rule) => result(rule, x) === value) ? value : UNKNOWN;
    }
    return "played";
  }

  /** A belief with one more value known, and what that implies. Nothing if no state can be like that. */
  assuming(belief: State, x: number, value: number): State | undefined {
    const { implied, companions, box, relaxation } = this.#situation;
    if (!box.has(x, value)) return undefined;
    const narrowed = belief.slice();
    narrowed[x] = value;
    for (const [y, must] of implied(x, value)) {
      if (narrowed[y] === UNKNOWN ? !box.has(y, must) : narrowed[y] !== must) return undefined;
      narrowed[y] = must;
    }
    for (let hero = CONTROL + 1; hero < relaxation.structure.model.steering; hero++) {
      for (const [y, values] of narrowed[hero] === UNKNOWN ? [] : companions(hero, narrowed[hero] as number)) {
        if (narrowed[y] === UNKNOWN && values.size === 1) narrowed[y] = Math.min(...values);
        if (narrowed[y] !== UNKNOWN && !(values.has(narrowed[y] as number) && box.has(y, narrowed[y] as number)))
          return undefined;
      }
    }
    return narrowed;
  }

  /** Whether a variable's values can all be changed into each other, as a lever's can and a key's cannot. */
  isLoose(x: number): boolean {
    const { relaxation, box } = this.#situation;
    const { structure } = relaxation;
    const values = box.values(x);
    return x < structure.model.steering || values.every((value) => structure.linked(x, value, values[0] as number));
  }

  /**
   * Brings an unknown variable home from each of its values, and leaves all that is known as it was. Values that cannot
   * get there become further homes. It returns a belief for each home, or nothing if that takes more than `most`.
   */
  gather(belief: State, x: number, most: number): State[] | undefined {
    const { box, home } = this.#situation;
    const values = box.values(x);
    const first = box.has(x, home[x] as number) ? (home[x] as number) : (values[0] as number);
    const homes = [first];
    const shown = wanting(x, [first, Math.max(...values)]);
    shown.ok.fill(0)[first] = 1;
    let left = values.filter((value) => value !== first);
    while (left.length > 0) {
      const stuck: number[] = [];
      for (const value of left) {
        if (this.#returns(belief, value, shown)) shown.ok[value] = 1;
        else if (stuck.push(value) > 2 && homes.length >= most) return undefined;
      }
      if (stuck.length === left.length) {
        if (homes.length >= most) return undefined;
        homes.push(stuck.shift() as number);
        shown.ok[homes.at(-1) as number] = 1;
      }
      left = stuck;
    }
    return homes.flatMap((value) => this.assuming(belief, x, value) ?? []);
  }

  /** Brings home every variable that can be, the control and the heroes first. Nothing if no state is left. */
  gatherAll(start: State): State | undefined {
    let belief: State | undefined = start;
    for (let more = true; more; ) {
      more = false;
      for (let x = CONTROL; belief && x < belief.length; x++) {
        const gathered: State[] | undefined =
          belief[x] === UNKNOWN && this.isLoose(x) ? this.gather(belief, x, 1) : undefined;
        if (!gathered) continue;
        belief = gathered[0];
        more = true;
      }
    }
    return belief;
  }

  /** As `gatherAll`. A hero who is away may have to come home to do it, and then goes back if they can. */
  gatherByErrand(start: State): State | undefined {
    const { relaxation, home } = this.#situation;
    let belief = this.gatherAll(start);
    for (let x = CONTROL + 1; belief && x < relaxation.structure.model.steering; x++) {
      const away: number = belief[x] as number;
      const atHome: State = belief.with(x, home[x] as number);
      if (away === UNKNOWN || away === home[x] || !this.leadsInto(belief, atHome)) continue;
      const gathered = this.gatherAll(atHome);
      if (gathered === atHome) continue;
      belief = gathered && this.leadsInto(gathered, gathered.with(x, away)) ? gathered.with(x, away) : gathered;
    }
    return belief;
  }

  /** Whether every state of one belief can get into another. */
  leadsInto(belief: State, other: State): boolean {
    const { relaxation } = this.#situation;
    return plan(relaxation, belief, relaxation.structure.exactly(other), this.way) !== undefined;
  }

  #returns(belief: State, value: number, shown: Clause): boolean {
    const { relaxation, lemmas } = this.#situation;
    const { x } = shown;
    const start = this.assuming(belief, x, value);
    if (!start) return true;
    const key = relaxation.structure.fact(x, value);
    const known = lemmas.get(key) ?? [];
    if (known.some((route) => this.#replays(route, start.slice(), belief, shown))) return true;
    const wanted = [...relaxation.structure.exactly(belief), shown].sort((a, b) => b.x - a.x);
    const trip = plan(relaxation, start, wanted, this.way);
    if (trip) lemmas.set(key, [trip.route, ...known].slice(0, LEMMAS_KEPT));
    return trip !== undefined || this.#returnsByCases(start, x, wanted);
  }

  /** The way out of a scene may depend on how the hero came in. */
  #returnsByCases(start: State, x: number, wanted: readonly Clause[]): boolean {
    const { relaxation, companions } = this.#situation;
    const steers = x !== CONTROL && x < relaxation.structure.model.steering;
    return [...(steers ? companions(x, start[x] as number) : [])].some(
      ([y, values]) =>
        start[y] === UNKNOWN &&
        [...values].every((value) => {
          const narrowed = this.assuming(start, y, value);
          return !narrowed || plan(relaxation, narrowed, wanted, this.way) !== undefined;
        }),
    );
  }

  #replays(route: readonly Rule[], state: State, belief: State, shown: Clause): boolean {
    for (const rule of route) {
      const result = this.play(rule, state);
      if (result !== "played") return result === "done";
    }
    if (shown.ok[state[shown.x] as number] !== 1) return false;
    for (let x = 0; x < belief.length; x++) if (belief[x] !== UNKNOWN && belief[x] !== state[x]) return false;
    return true;
  }
}
