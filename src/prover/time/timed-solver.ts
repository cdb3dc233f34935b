import { firstThat } from "../collections.ts";
import { after, allows, type Rule } from "../model/rules.ts";
import type { State, Variable } from "../model/variables.ts";
import { type Accepts, FIRST_EFFORT, type Solver } from "../search/solver.ts";
import { missesDeadline } from "./deadline.ts";
import { Scheduler } from "./scheduler.ts";
import { type Beat, beatsOf, type Moment, Walks } from "./walks.ts";
import { ZoneGraph } from "./zone-graph.ts";

const MOST_STAGES = 8;

/** Answers whether some rules can be reached from a moment, in real time. In a game with no timers, no time passes. */
export class TimedSolver {
  readonly solver: Solver;
  readonly walks: Walks;
  readonly timed: boolean;

  constructor(solver: Solver) {
    this.solver = solver;
    this.walks = new Walks(solver.model);
    this.timed = solver.model.slice.timers.length > 0;
  }

  /** Nothing for a game with no timers, or one whose rules are not all listed. */
  schedulerAt(moment: Moment): Scheduler | undefined {
    return this.timed && this.solver.model.complete ? new Scheduler(this.solver, this.walks, moment) : undefined;
  }

  /** A state with its timers and its heroes wherever the player would like them. */
  atBest(state: State): Moment {
    const { slice, variables, program } = this.solver.model;
    const left = slice.timers.map((timer) => {
      const { x, values } = variables.get(timer.left) as Variable;
      return values[state[x] as number] as number | null;
    });
    return { state, left, atMost: true, footing: program.heroes.map(() => undefined), free: Infinity };
  }

  /** The beats of a route, if it can be fitted into real time. */
  time(from: Moment, route: readonly Rule[], arrives?: (state: State) => boolean): Beat[] | undefined {
    return this.timed ? this.schedulerAt(from)?.time(from, route, arrives) : beatsOf(route);
  }

  /** The beats to a rule that `accepts` takes, or null if there are none. `polish` may shorten a route before it is timed. */
  reach(
    from: Moment,
    accepts: Accepts,
    may: boolean,
    most = Infinity,
    polish = (route: Rule[]): Rule[] => route,
  ): Beat[] | null | undefined {
    const route = this.solver.reach(from.state, accepts, may, most);
    const goesOn = (): boolean => route?.at(-1)?.ending === undefined;
    const beats = route && (this.time(from, polish(route), goesOn) ?? this.time(from, route, goesOn));
    // The searches in real time look only for endings.
    if (!route || beats || goesOn()) return beats;
    const staged = this.#inStages(from, route, accepts, may);
    if (staged) return staged;
    for (let effort = FIRST_EFFORT; effort <= most; effort *= 4) {
      const { budget } = this.solver;
      const found = budget.attempt(1000 * effort, () => this.search(from, accepts, may));
      if (found !== undefined) return found;
      if (budget.attempt(16_000 * effort, () => this.isTooSlow(from, accepts, may))) return null;
    }
    return undefined;
  }

  /** Follows a route to an ending as far as it can be timed, and plans anew from there, with the timers as they then stand. */
  #inStages(from: Moment, first: readonly Rule[], accepts: Accepts, may: boolean): Beat[] | undefined {
    const done: Beat[] = [];
    let [now, route]: [Moment, readonly Rule[] | undefined] = [from, first];
    for (let stage = 0; route && stage < MOST_STAGES; stage++) {
      const [moment, whole] = [now, route];
      const timed = (length: number): Beat[] | undefined => this.time(moment, whole.slice(0, length), () => true);
      const beats = timed(firstThat(0, whole.length, (length) => !timed(length)) - 1) ?? [];
      if (beats.length === 0) return undefined;
      for (const beat of beats) now = this.walks.after(now, beat);
      done.push(...beats);
      route = this.solver.pursue(now.state, accepts, may, FIRST_EFFORT);
      const rest = route && this.time(now, route);
      if (rest) return [...done, ...rest];
    }
    return undefined;
  }

  /** The fewest beats, by a search of every state. */
  search(from: Moment, accepts: Accepts, may: boolean): Beat[] | null {
    const graph = new ZoneGraph(this.solver.model, this.walks, from, this.solver.budget);
    graph.explore(may, accepts);
    graph.release();
    return graph.routeTo(graph.endingsAs(accepts, may), may) ?? null;
  }

  /**
   * Whether some race on the way can never be won. It searches in real time with only the heroes and what timers touch,
   * taking every other test to be met, and strikes out the rules that are never in time, until the rest lead nowhere.
   */
  isTooSlow(from: Moment, accepts: Accepts, may: boolean): boolean {
    const scheduler = this.schedulerAt(from);
    if (!scheduler) return false;
    const { model, relaxation, budget } = this.solver;
    const { volatile, inputs } = scheduler.timetable;
    const kept = (x: number): boolean => x < model.steering || volatile[x] === 1 || inputs.includes(x);
    for (let timely: Set<Rule> | undefined; ; ) {
      relaxation.run(from.state, { may, ban: (rule) => timely?.has(rule) === false });
      const rules = relaxation.fired();
      if (!rules.some(accepts) || (!timely && !may && missesDeadline(this, from, rules, accepts))) return true;
      const guards = rules.map((rule) => [rule, rule.clauses.filter(({ x }) => kept(x)).reverse()] as const);
      const graph = new ZoneGraph(model, this.walks, from, budget, {
        rulesAt(state) {
          budget.spend(guards.length >> 2);
          return guards.flatMap(([rule, clauses]) => (allows(clauses, state) ? rule : []));
        },
        after(state, { clauses }) {
          const next = state.slice();
          for (const clause of clauses) if (kept(clause.x)) next[clause.x] = after(clause, state[clause.x] as number);
          return next;
        },
      });
      graph.explore(may);
      graph.release();
      const taken = [...graph.endings, ...[...graph.places.values()].flatMap(({ arrivals }) => arrivals)];
      timely = new Set(taken.flatMap(({ rule }) => rule ?? []));
      if (timely.size === rules.length) return false;
    }
  }
}
