import { eachFactOf } from "../../adventure/index.ts";
import { isNew } from "../collections.ts";
import { Box } from "../cover/box.ts";
import { type Ends, type Written, waysIn } from "../cover/rehearsal.ts";
import { type Clause, type Rule, wanting } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import type { Solver } from "../search/solver.ts";
import { type Course, type Deps, itemsOf, Passage } from "./passage.ts";
import { Timetable } from "./timetable.ts";
import { type Beat, type Moment, PACE_MS, type Walks } from "./walks.ts";

type Task = Pick<Deps, "sample" | "exact" | "arrives" | "ends"> & {
  readonly route: readonly Rule[];
  /** How many of the moves must be made at once, with no choice of the moment, and how many before it can arrive. */
  readonly rushed?: number;
  readonly least?: number;
};

/** How many courses may be tried: this many, and as many again for each ten moves. */
const MOST_COURSES = 300;

/** Fits a route that was found with time left free into real time, by looking for where to wait and for what. */
export class Scheduler {
  readonly volatile: Uint8Array;
  /** The variables of the timers that can be stopped, each wanted so. */
  readonly fuses: readonly Clause[];
  readonly timetable: Timetable;
  readonly #solver: Solver;
  readonly #walks: Walks;

  constructor(solver: Solver, walks: Walks, root: Moment) {
    this.#solver = solver;
    this.#walks = walks;
    this.timetable = new Timetable(solver.model, solver.goals, root);
    this.volatile = this.timetable.volatile;
    this.fuses = this.timetable.timers.flatMap(({ x, stopped }) => (stopped < 0 ? [] : wanting(x, [stopped])));
  }

  /** The beats of a route from one moment, as far as an ending that `ends` takes or a state that `arrives` takes. */
  time(from: Moment, route: readonly Rule[], arrives: (state: State) => boolean = () => false): Beat[] | undefined {
    const { base } = this.#solver.structure;
    const last = route.at(-1);
    const start = { ...from, box: Box.of(base, from.state), moved: true, arrived: undefined, beats: undefined };
    const found = this.#search(start, {
      route,
      sample: from.state,
      exact: true,
      least: route.filter(({ action }) => action.timer === undefined).length,
      arrives: ({ only }) => arrives(only),
      ends: ({ ending }) => ending === last?.ending,
    });
    return found && itemsOf(found.course.beats);
  }

  /** A box with what timers change fixed as a sample has it, since waiting may be all that is needed to make it so. */
  pinned(box: Box, sample: State): Box {
    const pinned = box.clone();
    for (const [x, value] of sample.entries()) if (this.volatile[x]) pinned.set(x, [value]);
    return pinned;
  }

  /**
   * Plays a route on a box, whatever the timers read and wherever the heroes stand, until it wins, or meets `wanted` where
   * it is safe to wait. Otherwise it gives something to split the box by, if there is anything.
   */
  rehearse(
    box: Box,
    sample: State,
    route: readonly Rule[],
    wanted: readonly Clause[] | undefined,
    leads: boolean,
  ): Ends | Clause | undefined {
    const start = this.#anyTime(box, false);
    const task = {
      sample,
      exact: false,
      arrives: (end: Box) => wanted?.every((clause) => end.inside(clause)) === true && this.isCalm(end),
      ends: this.#solver.wins,
    };
    const starts = leads && route[0]?.winds.some(([, ms]) => ms !== null);
    // A lead starts no race if waiting would have killed in every state before it.
    const found = leads
      ? (this.#search(start, { ...task, route: [], arrives: () => false, ends: () => false }) ??
        this.#search(start, { ...task, route, least: 1, rushed: starts ? 1 : 0 }))
      : this.#search(start, { ...task, route });
    if (found)
      return {
        ends: [...itemsOf(found.course.arrived), ...(found.course.box ? [found.course.box] : [])],
        written: found.written,
      };
    const winding = route.flatMap(({ winds, clauses }) => (winds.length > 0 ? clauses.map(({ x }) => x) : []));
    const asked = route.flatMap(({ clauses }) => clauses.flatMap(({ x }) => (this.volatile[x] ? x : [])));
    const x = [...this.timetable.perils, ...winding, ...asked, ...this.timetable.inputs].find(
      (own) => !box.isKnown(own),
    );
    return x === undefined ? undefined : wanting(x, [sample[x] as number]);
  }

  /** The values with which every state of a box is in the middle of a race, since waiting ends the game. */
  tooLate(box: Box, like: State): Clause[] {
    const task = { route: [], sample: box.near(like), exact: false, arrives: () => false, ends: this.#solver.wins };
    const dies = (x: number, value: number): boolean => {
      const part = box.clone();
      part.set(x, [value]);
      return !this.isCalm(part) && this.#search(this.#anyTime(part, false), task) !== undefined;
    };
    return this.timetable.perils.flatMap((x) =>
      box.values(x).flatMap((value) => (dies(x, value) ? wanting(x, [value]) : [])),
    );
  }

  /** Whether no amount of waiting can end the game badly. */
  isCalm(box: Box): boolean {
    const { model } = this.#solver;
    if (this.timetable.deaths.length === 0) return true;
    return [...new Set(box.values(CONTROL).map((control) => model.heroAt(control)))].every((hero) => {
      const idle = box.clone();
      idle.set(CONTROL, [hero]);
      const deps = {
        sample: idle.near(idle.only.map((value) => Math.max(0, value))),
        exact: false,
        arrives: () => false,
        ends: this.#solver.wins,
      };
      return this.#passage(deps, []).meanwhile(this.#anyTime(idle, true), true) !== undefined;
    });
  }

  /** The moves that may begin a race against a timer which ends the game. */
  leads(rules: Iterable<Rule>): Rule[] {
    const { deaths, perils } = this.timetable;
    const placed = perils.some((x) => x < this.#solver.model.steering);
    const bears = ({ x, writes }: Clause, { action }: Rule): boolean =>
      writes && (perils.includes(x) || (placed && x === CONTROL && action.move?.intent === "switch"));
    if (deaths.length === 0) return [];
    return [...rules].filter(
      (rule) =>
        rule.action.timer === undefined &&
        (rule.clauses.some((clause) => bears(clause, rule)) ||
          rule.winds.some(([timer]) => perils.includes(this.timetable.timers[timer]?.x as number))),
    );
  }

  #anyTime(box: Box, moved: boolean): Course {
    const left = this.timetable.timers.map(({ x, stopped }) =>
      stopped >= 0 && box.only[x] === stopped ? null : undefined,
    );
    const footing = this.#solver.model.program.heroes.map(() => undefined);
    return { box, left, footing, free: 0, moved, arrived: undefined, beats: undefined };
  }

  #passage(task: Omit<Task, "route">, firings: readonly Rule[]): Passage {
    return new Passage({ ...task, solver: this.#solver, walks: this.#walks, timetable: this.timetable, firings });
  }

  /** Depth first, so that it waits only where going straight on fails, and as late as it can. */
  #search(start: Course, task: Task): { course: Course; written: Written } | undefined {
    const moves = task.route.filter(({ action }) => action.timer === undefined);
    const { rushed = 0, least = 0 } = task;
    const passage = this.#passage(
      least > 0 ? { ...task, arrives: () => false } : task,
      task.route.filter(({ action }) => action.timer !== undefined),
    );
    const volatile = [...this.volatile.keys()].filter((x) => this.volatile[x]);
    const seen = new Set<string>();
    const todo: (() => readonly [Course | undefined, number])[] = [() => [start, 0]];
    for (let tries = MOST_COURSES * (1 + moves.length / 10); tries > 0 && todo.length > 0; tries--) {
      const [course, made] = (todo.pop() as (typeof todo)[number])();
      if (!course) continue;
      const { box, left } = course;
      if (!box || (made >= least && task.arrives(box))) return { course, written: passage.written };
      const move = moves[made];
      const idle = box.values(CONTROL).every((control) => this.#solver.model.controls[control]?.kind === "idle");
      const offered = move?.action.needs.every((clause) => box.inside(clause)) ? move : undefined;
      const stopped = left.every((ms) => ms === null);
      const walk = offered && idle && !stopped ? Math.max(0, this.#walkTime(course, offered, task) - course.free) : 0;
      const key = `${made} ${walk} ${box.only[CONTROL]} ${volatile.map((x) => box.only[x])} ${left.map((ms) => ms && Math.round(2 * Math.log2(ms)))}`;
      if (!isNew(seen, key)) continue;
      const soonest = idle ? Math.min(...left.map((ms) => ms ?? Infinity)) : Infinity;
      const wait = (next: () => Course | undefined): number => todo.push(() => [next(), made]);
      if (idle && box.isKnown(CONTROL) && made >= rushed) {
        for (const [timer, ms] of left.entries()) if (ms === undefined) wait(() => passage.untilFired(course, timer));
        for (const hours of this.timetable.hours.toReversed())
          if (hours.some(({ timer }) => left[timer] === undefined)) wait(() => passage.until(course, hours));
        if (soonest < Infinity) wait(() => this.#untilSoonest(passage, course, soonest));
      }
      if (!offered) continue;
      // A timer that the move starts may have to run out just after another.
      const delays = offered.winds.map(([, ms]) => soonest - (ms ?? Infinity) + 1).filter((ms) => ms > walk);
      for (const ms of [...delays, walk].filter((own) => own < soonest))
        todo.push(() => [
          this.#move(passage, least > 0 ? { ...course, moved: true } : course, offered, ms, idle && made >= rushed),
          made + 1,
        ]);
    }
    return undefined;
  }

  #untilSoonest(passage: Passage, course: Course, ms: number): Course | undefined {
    const before = passage.meanwhile(course, false);
    const timer = course.left.indexOf(ms);
    return before?.left.every((own, other) => own === course.left[other]) ? passage.fire(before, timer, ms) : undefined;
  }

  #move(passage: Passage, course: Course, rule: Rule, ms: number, passes: boolean): Course | undefined {
    const before = passes ? passage.meanwhile(course, false) : course;
    const box = before?.box;
    if (!before || !box || !rule.action.needs.every((clause) => box.inside(clause))) return undefined;
    // A timer that may have been set meanwhile may be due before the walk is over.
    if (before.left.some((own, timer) => typeof course.left[timer] === "number" && own === undefined)) return undefined;
    const effectOf = ({ clauses, ending }: Rule): string =>
      `${ending} ${clauses.flatMap(({ x, value, writes }) => (writes && !this.volatile[x] ? `${x}=${value}` : []))}`;
    const onTime = rule.clauses.every((clause) => !this.volatile[clause.x] || box.inside(clause));
    const fit = (way: Rule): boolean => way === rule || (way.sure && (onTime || effectOf(way) === effectOf(rule)));
    const idle = this.#solver.model.controlOf(rule).kind === "idle";
    return passage.take({ ...before, moved: before.moved || idle }, ms, waysIn(box, rule), fit);
  }

  /** For one state, a hero who could be anywhere is taken to be at hand. For a box, they are as far off as can be. */
  #walkTime({ box, footing, left }: Course, rule: Rule, { sample, exact }: Task): number {
    // With no timer's reading known, how long a walk takes makes no difference.
    if (left.every((ms) => typeof ms !== "number")) return 0;
    const { model } = this.#solver;
    const walks = this.#walks;
    const state = (box as Box).near(sample);
    const hero = model.heroAt(rule.action.control);
    const scene = walks.sceneOf(state, hero);
    const anywhere = exact ? [] : walks.pointsOf(scene);
    const meets = model.controlAfter(rule)?.kind === "meeting";
    const [here, target] = [footing[hero], walks.targetOf(rule, state, footing)];
    const targets = target ? [target] : meets ? anywhere : [];
    let sure = true;
    for (const { open } of targets.length > 0 ? (scene?.floors ?? []) : [])
      eachFactOf(open, (fact) => (sure &&= (box as Box).isKnown(model.variables.get(fact)?.x ?? CONTROL)));
    const times = (here ? [here] : anywhere).flatMap((from) => targets.map((to) => walks.time(state, from, to, rule)));
    return sure ? Math.max(rule.action.move || meets ? PACE_MS : 0, ...times) : Number.MAX_SAFE_INTEGER;
  }
}
