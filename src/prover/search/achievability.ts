import type { Clause, Rule } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import { Beliefs, type Lemmas } from "./beliefs.ts";
import { type Box, UNKNOWN } from "./box.ts";
import { type Companions, companionsOf } from "./companions.ts";
import { type Implied, landmarksOf } from "./landmarks.ts";
import { plan } from "./planner.ts";
import type { Relaxation } from "./relaxation.ts";

/** A few beliefs, one of which every state from some point on can get into, unless it wins on the way. */
export type Shelter = readonly State[];

const MOST_HOMES = 4;
const MOST_CASES = 48;

/** Shows that some rules can still be fired, whatever else the player does first. */
export class Achievability {
  /** The belief from which the last check that failed found no way. Its states may be dead ends. */
  #suspect: State | undefined;
  readonly #relaxation: Relaxation;
  readonly #root: State;
  readonly #isGoal: (rule: Rule) => boolean;
  readonly #companions: Companions;
  readonly #lemmas: Lemmas = new Map();
  #implied: Implied | undefined;
  #cases = 0;

  constructor(relaxation: Relaxation, root: State, isGoal: (rule: Rule) => boolean) {
    this.#relaxation = relaxation;
    this.#root = root;
    this.#companions = companionsOf(relaxation.structure, root);
    this.#isGoal = isGoal;
  }

  /** Worked out once, it holds for every state that follows `start`, and spares each the same work. `state` is home. */
  shelterFrom(start: State, state: State = start): Shelter {
    const box = this.#relaxation.box(start);
    const beliefs = this.#beliefs(box, state, new Set());
    const cases: State[] = [];
    const todo = [box.belief()];
    for (let next = todo.pop(); next; next = todo.pop()) {
      const belief = beliefs.gatherByErrand(next);
      if (!belief) continue;
      const x = cases.length + todo.length < MOST_CASES ? this.#holdsHeroes(beliefs, belief) : undefined;
      const parts = x === undefined ? undefined : beliefs.gather(belief, x, MOST_HOMES);
      if (parts) todo.push(...parts);
      else cases.push(belief);
    }
    const away = (belief: State): number =>
      belief.filter((value, x) => x < this.#steering && value !== state[x]).length;
    const kept: State[] = [];
    for (const belief of cases.sort((a, b) => away(b) - away(a))) {
      if (!kept.some((other) => beliefs.leadsInto(belief, other))) kept.push(belief);
    }
    return kept;
  }

  /**
   * Whether, from every state of the box, the player can get to fire one of `wanted`, or win. `onSuspect` is told of
   * each belief that no way was found from, and says whether it holds a lost state.
   */
  always(
    state: State,
    box: Box,
    wanted: ReadonlySet<Rule>,
    shelter: Shelter,
    onSuspect: (belief: State) => boolean,
  ): boolean {
    const whole = box.belief();
    const from = (start: State, home: State): boolean => {
      this.#cases = 0;
      return this.#solve(this.#beliefs(box, home, wanted), start, box, wanted);
    };
    const sheltered = (belief: State): boolean =>
      // A shelter outside the box cannot be reached without firing one of the rules on the way.
      belief.some((value, x) => value !== UNKNOWN && !box.has(x, value)) ||
      from(
        belief.map((value, x) => (value === UNKNOWN ? (whole[x] as number) : value)),
        state,
      );
    if (shelter.every(sheltered)) return true;
    // A shelter may have given up more than it had to, unless its states are really lost.
    if (onSuspect(this.#suspect as State)) return false;
    if (from(whole, state)) return true;
    onSuspect(this.#suspect as State);
    return false;
  }

  get #steering(): number {
    return this.#relaxation.structure.model.steering;
  }

  #beliefs(box: Box, state: State, wanted: ReadonlySet<Rule>): Beliefs {
    const relaxation = this.#relaxation;
    this.#implied ??= landmarksOf(relaxation.structure, this.#root);
    return new Beliefs({
      relaxation,
      implied: this.#implied,
      companions: this.#companions,
      lemmas: this.#lemmas,
      box,
      home: state,
      wanted,
      isGoal: this.#isGoal,
    });
  }

  #solve(beliefs: Beliefs, start: State, box: Box, wanted: ReadonlySet<Rule>): boolean {
    const aims = [...wanted].filter(({ clauses }) => clauses.every((clause) => box.touches(clause)));
    const fires = (belief: State): boolean =>
      aims.some((aim) => {
        const trip = plan(this.#relaxation, belief, aim.clauses, beliefs.way);
        return trip !== undefined && (trip.done || beliefs.play(aim, trip.state) === "done");
      });
    if (start[CONTROL] !== UNKNOWN && fires(start)) return true;
    const belief = beliefs.gatherAll(start);
    if (!belief || fires(belief)) return true;

    const x = ++this.#cases > MOST_CASES ? undefined : this.#inTheWay(beliefs, belief, aims);
    const parts = x === undefined ? undefined : beliefs.gather(belief, x, MOST_HOMES);
    if (!parts) this.#suspect = belief;
    return parts?.every((part) => this.#solve(beliefs, part, box, wanted)) ?? false;
  }

  /** An unknown variable that says where a hero is, or whether one can leave. */
  #holdsHeroes(beliefs: Beliefs, belief: State): number | undefined {
    const { clausesOn, rulesWith } = this.#relaxation.structure;
    const lost = belief.findIndex((value, x) => x < this.#steering && value === UNKNOWN);
    if (lost >= 0) return lost;
    for (let x = 1; x < this.#steering; x++) {
      const leaving = (clausesOn[x] as Clause[]).filter(({ writes, ok }) => writes && ok[belief[x] as number] === 1);
      const asked = leaving.flatMap(({ id }) => rulesWith[id] ?? []).flatMap(({ clauses }) => clauses);
      const blocker = asked.find((clause) => belief[clause.x] === UNKNOWN && beliefs.isLoose(clause.x));
      if (blocker) return blocker.x;
    }
    return undefined;
  }

  /** An unknown variable that a route to one of the aims would have to ask about. */
  #inTheWay(beliefs: Beliefs, belief: State, aims: readonly Rule[]): number | undefined {
    const relaxation = this.#relaxation;
    const lost = belief.findIndex((value, x) => x < this.#steering && value === UNKNOWN);
    if (lost >= 0) return lost;
    for (const hope of [(x: number) => beliefs.isLoose(x), () => true]) {
      relaxation.run(belief, { ...beliefs.way, hope });
      for (const aim of aims) {
        if (relaxation.distance(aim.clauses.filter(({ x }) => belief[x] !== UNKNOWN)) === Infinity) continue;
        const asked = [...relaxation.supporters(aim.clauses), aim].flatMap(({ clauses }) => clauses);
        const blocker = asked.find((clause) => belief[clause.x] === UNKNOWN && !beliefs.way.box?.inside(clause));
        if (blocker) return blocker.x;
      }
    }
    return undefined;
  }
}
