import { type Stopped, within } from "./budget.ts";
import { Box } from "./cover/box.ts";
import { Cover, type Why } from "./cover/cover.ts";
import { Invariants } from "./cover/invariants.ts";
import { investigate } from "./cover/suspects.ts";
import { Reach } from "./diagrams/reach.ts";
import { MOST_LEVELS } from "./diagrams/saturation.ts";
import { FAILS, type Rule, stateAfter } from "./model/rules.ts";
import type { State } from "./model/variables.ts";
import { losingRoute } from "./routes/losing-route.ts";
import { shorten } from "./routes/shorten.ts";
import { Exploration, losingKey, MOST_DEAD_ENDS } from "./search/exploration.ts";
import { type Accepts, FIRST_EFFORT, type Solver } from "./search/solver.ts";
import type { Trip } from "./search/trail.ts";
import type { Scheduler } from "./time/scheduler.ts";
import { timedLosses } from "./time/timed-losses.ts";
import type { TimedSolver } from "./time/timed-solver.ts";
import { type Beat, beatsOf, type Moment, rulesOf } from "./time/walks.ts";
import { ZoneGraph } from "./time/zone-graph.ts";

export type Method = {
  /**
   * By default a small game is searched state by state, and a large one by plans and by diagrams in turns. Naming one
   * method uses only that. It changes how long a verdict takes, or leaves it unknown, and never which one it is.
   */
  readonly method?: "states" | "plans" | "diagrams" | undefined;
  /** `never` is the method `states`, and `always` leaves that one out. */
  readonly reductions?: "auto" | "always" | "never" | undefined;
};

/** Plain search gets about this many variables' worth of states before the other methods take over. */
const PLAIN_WORK = 500_000;
const LEAST_SHARE = 1_000_000;
/** Once one dead end is known, this many more lost states are looked into. */
const SPARE_SUSPECTS = 6;

/** Decides a model, and keeps what it has found as far as the budget went. */
export class Examination {
  /** A route, or null for an ending that cannot be reached. One that is undecided is left out. */
  readonly endings = new Map<string, Beat[] | null>();
  /** Each ends with the move that loses. */
  deadEnds: Beat[][] = [];
  /** Those of them that end in a lost state, but may have been lost some moves before. */
  readonly inexact = new Set<Beat[]>();
  /** A route to each script that can fail. Nothing while that is undecided. */
  failures: Beat[][] | undefined;
  /** Whether it is settled that there is, or is not, a dead end. */
  settled = false;
  stopped: Stopped | undefined;
  /** The variables that stood in the way of a verdict, with how much. */
  blamed: ReadonlyMap<number, number> = new Map();
  /** Whether a plan has failed only for want of time. */
  late = false;
  readonly #timed: TimedSolver;
  readonly #solver: Solver;
  readonly #root: Moment;
  #invariants: Invariants | undefined;
  /** Set once a lost state has been left out that could not be shown to be real. */
  #doubtful = false;
  #suspects = 0;

  readonly #polish = (route: Rule[]): Rule[] =>
    shorten(this.#solver.structure, this.#solver.budget, this.#root.state, route);

  constructor(timed: TimedSolver, root: Moment, { method, reductions }: Method) {
    [this.#timed, this.#solver, this.#root] = [timed, timed.solver, root];
    const only = reductions === "never" || !timed.solver.model.complete ? "states" : method;
    const onStop = (stop: Stopped): void => {
      this.stopped = stop;
    };
    within(() => {
      if (only === "states") this.#byStates(Infinity);
      else if (only || reductions === "always" || !this.#byStates(PLAIN_WORK / (root.state.length + 10)))
        this.#inTurns(only);
      this.#noteLooseEnds();
    }, onStop);
  }

  /** Each place where a story can run out of content is reported by itself, with a route all the way there. */
  #noteLooseEnds(): void {
    const { model, budget } = this.#solver;
    const placeOf = (rule: Rule): string | undefined => model.looseEndAfter(rule)?.where;
    const found: Beat[][] = [];
    for (const place of this.deadEnds.length > 0 ? new Set(model.rules.flatMap((rule) => placeOf(rule) ?? [])) : []) {
      const ways = new Set(model.rules.filter((rule) => placeOf(rule) === place));
      const beats = budget.attempt(50 * LEAST_SHARE, () =>
        this.#timed.reach(this.#root, (rule) => ways.has(rule), true),
      );
      if (beats) found.push(beats);
      if (beats) this.deadEnds = found;
    }
  }

  get #winnable(): boolean {
    return [...this.#solver.goals].some((goal) => this.endings.get(goal));
  }

  /** False if the game has more states than `limit`. */
  #byStates(limit: number): boolean {
    const { model, goals, budget } = this.#solver;
    if (this.#timed.timed && limit === Infinity) return this.#byZones();
    const search = new Exploration(model, this.#root.state, true, budget);
    try {
      if (!search.run(() => search.graph.size > limit)) return false;
      if (this.#timed.timed) return budget.attempt(5 * LEAST_SHARE, () => this.#byZones()) === true;
      const sure = search.guessed ? new Exploration(model, this.#root.state, false, budget) : search;
      sure.run();
      const routeTo = (own: Exploration, accepts: Accepts): Beat[] | null => {
        const route = own.routeTo(accepts);
        return route ? beatsOf(route) : null;
      };
      this.#note((accepts, may) => routeTo(may ? search : sure, accepts));
      this.deadEnds = search.losingMoves(goals).map(beatsOf);
      this.settled = true;
      return true;
    } finally {
      if (!this.settled && limit === Infinity) this.blamed = search.busiest();
      search.graph.release();
    }
  }

  #byZones(): boolean {
    const { model, goals, budget, canWin } = this.#solver;
    const graph = new ZoneGraph(model, this.#timed.walks, this.#root, budget);
    graph.explore(true);
    this.#note((accepts, may) => graph.routeTo(graph.endingsAs(accepts, may), may) ?? null);
    if (this.#winnable) this.deadEnds = timedLosses(graph, goals, canWin, budget);
    graph.release();
    this.settled = true;
    return true;
  }

  /** Looks for every ending and every failure that is still undecided. */
  #note(reach: (accepts: Accepts, may: boolean) => Beat[] | null | undefined): void {
    const { model } = this.#solver;
    for (const ending of model.program.endings.filter((id) => !this.endings.has(id))) {
      const beats = reach((rule) => rule.ending === ending, false);
      if (beats !== undefined) this.endings.set(ending, beats);
    }
    if (this.failures) return;
    const keys = new Set(model.rules.filter(({ ending }) => ending === FAILS).map(losingKey));
    const found: (Beat[] | null | undefined)[] = [];
    for (const key of keys)
      if (found.filter(Boolean).length < MOST_DEAD_ENDS)
        found.push(reach((rule) => rule.ending === FAILS && losingKey(rule) === key, true));
    if (found.some(Boolean) || !found.includes(undefined)) this.failures = found.filter((beats) => !!beats);
  }

  /** Each method gets a share of work, and four times as much in the next round, so none holds up one that would do. */
  #inTurns(only: Method["method"]): void {
    const { budget, goals, model, structure } = this.#solver;
    const scheduler = this.#timed.schedulerAt(this.#root);
    let share = LEAST_SHARE + model.rules.length * (structure.base.at(-1) as number) * (scheduler ? 2 : 0.5);
    let free = false;
    for (let effort = FIRST_EFFORT, round = 0; ; effort *= 4, share *= 4, round++) {
      this.#note((accepts, may) =>
        budget.attempt(share, () => this.#timed.reach(this.#root, accepts, may, effort, this.#polish)),
      );
      this.settled ||= [...goals].every((goal) => this.endings.get(goal) === null);
      if (this.#winnable && only !== "diagrams") budget.attempt(4 * share, () => this.#tryCounts(effort));
      const byPlans = (own: Scheduler | undefined, work: number): boolean =>
        !this.settled &&
        this.#winnable &&
        only !== "diagrams" &&
        budget.attempt(work, (renew) => this.#byPlans(own, effort, renew)) === true;
      // Being late for a death is excused only where speed would have helped, so such a game is also covered with time left
      // free. In any other, that is only the quicker way to most dead ends.
      const needsBoth = !scheduler || scheduler.timetable.deaths.length > 0;
      free ||= (needsBoth || round > 0) && byPlans(undefined, needsBoth ? 4 * share : share);
      if ((free || !needsBoth) && (!scheduler || byPlans(scheduler, 4 * share))) this.settled = true;
      if (!this.settled && only !== "plans" && !(free && this.#winnable)) free ||= this.#byDiagrams(4 * share, effort);
      this.settled ||= free && !scheduler;
      if (!this.settled && only !== "plans" && scheduler) budget.attempt(share, () => this.#byZones());
      if (this.settled && this.failures && this.endings.size === model.program.endings.length) return;
      // A verdict does not wait long for word of an ending that it does not rest on.
      if (this.settled && this.failures && share >= 16 * LEAST_SHARE && (this.#winnable || this.deadEnds.length === 0))
        return;
      if (share > 2 ** 40) return;
    }
  }

  /** Whether every state is covered. */
  #byPlans(scheduler: Scheduler | undefined, effort: number, onProgress: () => void): boolean {
    const solver = this.#solver;
    const invariants = this.#laws();
    const onStuck = (state: State, like: State, why: Why, lead?: Rule): boolean => {
      this.late ||= why === "late";
      return lead && scheduler ? this.#tryRace(scheduler, lead, effort) : this.#suspect(state, like, why, effort);
    };
    const fuses = scheduler?.leads(invariants.rules).filter(({ winds }) => winds.length > 0) ?? [];
    for (const lead of [...new Map(fuses.map((rule) => [losingKey(rule), rule])).values()].slice(0, MOST_DEAD_ENDS))
      if (scheduler && !this.settled) this.#tryRace(scheduler, lead, effort);
    if (this.settled) return false;
    const cover = new Cover({ solver, invariants, scheduler, effort, onStuck, onProgress });
    this.blamed = cover.splits;
    const home = this.#home();
    return cover.covers(invariants.all, home.state, home.route) && !this.#doubtful;
  }

  /** Where the walkthrough first waits for a move, and the rest of it. */
  #home(): Trip {
    const { goals, model } = this.#solver;
    const route = rulesOf([...goals].map((id) => this.endings.get(id)).find(Boolean) as Beat[]);
    const opening = route.findIndex(({ action }) => model.controls[action.control]?.kind === "idle");
    return { state: stateAfter(this.#root.state, route.slice(0, opening)), route: route.slice(opening) };
  }

  /** A count that cannot be taken back, of days or of mistakes, is the likeliest thing to lose by, so it is tried at its end. */
  #tryCounts(effort: number): void {
    const { structure } = this.#solver;
    const home = this.#home().state;
    for (const [x, size] of structure.sizes.entries()) {
      const ends = structure.isCounter(x) && !structure.tallied[x] && !structure.linked(x, size - 1, home[x] as number);
      if (ends && !this.settled && this.#laws().all.has(x, size - 1))
        this.#suspect(home.with(x, size - 1), home, "barred", effort);
    }
  }

  #laws(): Invariants {
    this.#invariants ??= new Invariants(this.#solver.relaxation, this.#root.state, true);
    return this.#invariants;
  }

  /** Looks into a state that a cover has no plan for. True if the cover can go on without it. */
  #suspect(state: State, like: State, why: Why, effort: number): boolean {
    if (this.settled && ++this.#suspects > SPARE_SUSPECTS) this.#solver.budget.giveUp();
    const found = investigate(this.#timed, this.#laws(), { state, like, why }, effort);
    if (found?.route && !this.#noteDeadEnd(found.route, found.isLost, effort)) this.#doubtful = true;
    // Only now, since the work above can be cut short, and a lost state must not be left out unrecorded.
    if (found) this.#laws().overlook(found.cause);
    return found !== undefined;
  }

  /** Goes straight to a move that starts a race, and notes it if that race cannot be won. */
  #tryRace(scheduler: Scheduler, lead: Rule, effort: number): false {
    const timed = this.#timed;
    const { wins, structure } = this.#solver;
    const beats = timed.reach(this.#root, (rule) => rule === lead, false, effort) ?? [];
    const moments = [this.#root];
    for (const beat of beats) moments.push(timed.walks.after(moments.at(-1) as Moment, beat));
    const [before, started] = moments.slice(-2);
    // A move that is made in the middle of a race starts none.
    const calm = before && scheduler.isCalm(Box.of(structure.base, before.state));
    if (
      calm &&
      started &&
      timed.reach(started, wins, false, effort) === null &&
      timed.reach(before, wins, false, effort)
    )
      [this.deadEnds, this.settled] = [[beats], true];
    return false;
  }

  /** Whether every state can be won, with time left free. It also finds the endings that the planner could not. */
  #byDiagrams(work: number, effort: number): boolean {
    const { budget, wins, structure } = this.#solver;
    const { state } = this.#root;
    if (structure.sizes.length > MOST_LEVELS) return false;
    const rules = [...this.#laws().rules];
    const moves = rules.filter(({ ending }) => ending === undefined);
    const certain = moves.filter((rule) => rule.sure);
    const found = this.#laws().orders.attempt([...structure.sizes.keys()], work, (order, renew) => {
      const all = new Reach(structure, budget, order, state, moves);
      const sure = certain.length < moves.length ? new Reach(structure, budget, order, state, certain) : all;
      renew();
      return { all, sure, loss: all.loss(rules.filter((rule) => rule.sure && wins(rule))) };
    });
    if (!found) return false;
    const { all, sure, loss } = found;
    this.#note((accepts, may) => {
      const way = (may ? all : sure).routeInto(rules.filter((rule) => accepts(rule) && (may || rule.sure)));
      return way ? this.#timed.time(this.#root, this.#polish([...way.route, way.aim])) : null;
    });
    if (loss && this.#winnable) this.#noteDeadEnd(all.routeTo(loss.state), loss.isLost, effort);
    for (const own of [all, sure]) own.release();
    return !loss;
  }

  /** False if the route cannot be played in real time. */
  #noteDeadEnd(lost: readonly Rule[], isLost: (state: State) => boolean, effort: number): boolean {
    const { beats, exact } = losingRoute(this.#timed, this.#root, lost, isLost, effort);
    if (!beats) return false;
    const keyOf = (own: readonly Beat[]): string => losingKey(rulesOf(own).at(-1) as Rule);
    if (!this.deadEnds.some((other) => keyOf(other) === keyOf(beats))) this.deadEnds.push(beats);
    if (!exact) this.inexact.add(beats);
    this.settled = true;
    return true;
  }
}
