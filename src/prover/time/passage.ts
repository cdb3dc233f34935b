import type { Box } from "../cover/box.ts";
import { takeWays, type Written, waysIn } from "../cover/rehearsal.ts";
import type { Rule } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import type { Solver } from "../search/solver.ts";
import type { Hour, Timetable } from "./timetable.ts";
import { type Beat, type Footing, type Walks, walksOn } from "./walks.ts";

type List<Item> = { readonly item: Item; readonly before: List<Item> } | undefined;

/** How far a plan has got in real time, for a box of states. */
export type Course = {
  /** Nothing once every state has won, arrived or been excused. */
  readonly box: Box | undefined;
  /** By timer: its milliseconds, null if it is stopped, or nothing if it can fire at any moment. */
  readonly left: readonly (number | null | undefined)[];
  readonly footing: Footing;
  readonly free: number;
  /** Until the first move, a state that dies by waiting was in the middle of a race, which is judged where it starts. */
  readonly moved: boolean;
  readonly arrived: List<Box>;
  readonly beats: List<Beat>;
};

export function itemsOf<Item>(last: List<Item>): Item[] {
  const items: Item[] = [];
  for (let list = last; list; list = list.before) items.push(list.item);
  return items.reverse();
}

export type Deps = {
  readonly solver: Solver;
  readonly walks: Walks;
  readonly timetable: Timetable;
  /** Stands in for the variables that a box is not sure of, where they are known to make no difference. */
  readonly sample: State;
  /** The timers' rules of the plan, whose draws are wanted. */
  readonly firings: readonly Rule[];
  /** Set to play just one state, by its own rules and draws. */
  readonly exact: boolean;
  /** Whether states have got where the plan was to take them. */
  arrives(box: Box): boolean;
  /** Whether a rule that ends the game is what the plan is for. */
  ends(rule: Rule): boolean;
};

/** Moves and waits in real time, for all the states of a box. Each gives nothing if it may go wrong for any of them. */
export class Passage {
  readonly written: Written = new Map();
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Takes whichever of some ways each state takes, after some time. Those that do not arrive must be `fit` to go on. */
  take(course: Course, ms: number, all: readonly Rule[], fit: (way: Rule) => boolean): Course | undefined {
    const { walks, timetable, sample, exact, ends, arrives, solver } = this.#deps;
    const start = course.box as Box;
    const ways = exact ? [all.find(fit) ?? (all[0] as Rule)] : all;
    const going: Rule[] = [];
    let { arrived } = course;
    solver.budget.spend(ways.length * (30 + (sample.length >> 4)));
    for (const way of ways) {
      if (!way.sure && !exact) return undefined;
      if (way.ending !== undefined) {
        if (ends(way) || (!course.moved && timetable.deaths.includes(way))) continue;
        return undefined;
      }
      const box = ways.length > 1 ? start.clone() : undefined;
      if (box) takeWays(box, [way], this.written);
      if (box && arrives(box)) arrived = { item: box, before: arrived };
      else if (fit(way)) going.push(way);
      else return undefined;
    }
    // A timer may have done a move's work, and the move is then no longer on offer.
    const made = ways.find(({ id, spot }) => id >= 0 || spot !== undefined);
    const beats = { item: { ms, rule: made }, before: course.beats };
    if (going.length === 0) return { ...course, box: undefined, arrived, beats };
    const box = start.clone();
    takeWays(box, going, this.written);
    const left = timetable.timers.map(({ x, stopped }, timer) => {
      const before = course.left[timer];
      const kept = typeof before === "number" ? before - ms : before;
      const readings = new Set(going.map(({ winds }) => (winds.find(([own]) => own === timer) ?? [timer, kept])[1]));
      return box.only[x] === stopped && stopped >= 0 ? null : readings.size === 1 ? [...readings][0] : undefined;
    });
    const [before, after] = [start.near(sample), box.near(sample)];
    const [first = [], ...others] = going.map((way) => walks.footingAfter(way, before, after, course.footing));
    const isSure = (hero: number): boolean =>
      start.isKnown(1 + hero) &&
      box.isKnown(1 + hero) &&
      others.every((other) => `${other[hero]}` === `${first[hero]}`);
    const footing = first.map((point, hero) => (isSure(hero) ? point : undefined));
    return {
      box,
      left,
      footing,
      free: going.every(walksOn) ? course.free + ms : 0,
      moved: course.moved,
      arrived,
      beats,
    };
  }

  fire(course: Course, timer: number, ms: number): Course | undefined {
    const box = course.box as Box;
    const action = this.#deps.timetable.actionOf(box.only[CONTROL] as number, timer);
    const { firings, sample } = this.#deps;
    // A plan that finds a wanderer at home has no firing, and is best served by the draw that brings them there.
    const restores = ({ odds, clauses }: Rule): boolean =>
      odds < 1 && clauses.every(({ x, value }) => value < 0 || value === sample[x]);
    const luck = (firings.find((rule) => rule.action === action) ?? action?.rules.find(restores))?.luck ?? [];
    return action && this.take(course, ms, waysIn(box, { action, luck }), () => true);
  }

  /**
   * Lets the timers whose readings are not known fire, any number of times or not at all. One that takes a hero
   * elsewhere may keep a walk from ever ending, so it will do only while the player is just `waiting`.
   */
  meanwhile(course: Course, waiting: boolean, but = -1): Course | undefined {
    const { timetable } = this.#deps;
    let now = course;
    for (let grew = true; grew && now.box; ) {
      grew = false;
      for (const timer of timetable.timers.keys()) {
        if (timer === but || now.left[timer] !== undefined) continue;
        const box = (now.box as Box).clone();
        const action = timetable.actionOf(box.only[CONTROL] as number, timer);
        const next =
          action &&
          this.take(now, 0, waysIn(box, { action, luck: [] }), ({ strides }) => waiting || strides.length === 0);
        if (!next || (next.box && next.box.only[CONTROL] !== box.only[CONTROL])) return undefined;
        for (const x of next.box ? this.written.keys() : []) {
          const values = new Set([...box.values(x), ...(next.box as Box).values(x)]);
          grew ||= values.size > box.values(x).length;
          box.set(x, [...values]);
        }
        const left = now.left.map((ms, other) => (!next.box || next.left[other] === ms ? ms : undefined));
        grew ||= left.some((ms, other) => ms !== now.left[other]);
        const footing = now.footing.map((point, hero) =>
          !next.box || `${next.footing[hero]}` === `${point}` ? point : undefined,
        );
        now = { ...now, box, left, footing, free: waiting ? 0 : now.free, arrived: next.arrived };
      }
    }
    return now;
  }

  /** Waits until a timer whose reading is not known has fired. */
  untilFired(course: Course, timer: number): Course | undefined {
    const before = this.#deps.timetable.meddled[timer] ? undefined : this.meanwhile(this.#forget(course), true, timer);
    return before && this.fire(before, timer, 0);
  }

  /** Waits for a moment that comes round again. */
  until(course: Course, hours: readonly Hour[]): Course | undefined {
    const { timers } = this.#deps.timetable;
    const stops = hours.some(({ timer }) => {
      const { x, stopped } = timers[timer] as { x: number; stopped: number };
      return stopped >= 0 && course.box?.has(x, stopped);
    });
    const before = stops ? undefined : this.meanwhile(this.#forget(course), true);
    if (!before?.box) return before;
    const [box, left] = [before.box.clone(), [...before.left]];
    for (const { timer, values, ms } of hours) {
      left[timer] = ms;
      for (const [x, value] of values) box.set(x, [value]);
    }
    return { ...before, box, left };
  }

  #forget(course: Course): Course {
    return { ...course, left: course.left.map((ms) => (ms === null ? null : undefined)) };
  }
}
