import { eachFactOf } from "../../adventure/index.ts";
import type { Model } from "../model/model.ts";
import { type Action, FAILS, type Rule, writtenBy } from "../model/rules.ts";
import { CONTROL, type Variable } from "../model/variables.ts";
import { type Phase, phasesOf } from "./phases.ts";
import type { Moment } from "./walks.ts";

export type Hour = Phase & { readonly timer: number };

/** What can be read off the rules about a model's timers. */
export class Timetable {
  /** By timer: its variable, and the value of that when it is stopped, or -1. */
  readonly timers: readonly { readonly x: number; readonly stopped: number }[];
  /** By variable: whether a timer can change it. The control and the heroes' scenes do not count. */
  readonly volatile: Uint8Array;
  /** The variables that timers and the length of walks depend on. */
  readonly inputs: readonly number[];
  /** The rules by which a timer ends the game with no goal. */
  readonly deaths: readonly Rule[];
  /** The variables that those depend on, by way of any timers. */
  readonly perils: readonly number[];
  /** By timer: whether another timer can set it. */
  readonly meddled: readonly boolean[];
  /** The moments that can be waited for, each with the timers whose readings are then known. */
  readonly hours: readonly (readonly Hour[])[];
  readonly #actions = new Map<string, Action>();

  constructor(model: Model, goals: ReadonlySet<string>, root: Moment) {
    const { slice, variables, rules, program, sizes } = model;
    const firings = rules.filter(({ action }) => action.timer !== undefined);
    for (const { action } of firings)
      this.#actions.set(`${action.control} ${slice.timers.findIndex(({ id }) => id === action.timer)}`, action);
    this.timers = slice.timers.map(({ left }) => {
      const { x, values } = variables.get(left) as Variable;
      return { x, stopped: values.indexOf(null) };
    });
    this.volatile = new Uint8Array(model.byIndex.length + 1);
    const inputs = new Set<number>();
    for (const { x, writes } of firings.flatMap(({ clauses }) => clauses)) {
      if (writes && x >= model.steering) this.volatile[x] = 1;
      if (x !== CONTROL) inputs.add(x);
    }
    for (const { floors } of program.scenes.values())
      for (const { open } of floors) eachFactOf(open, (fact) => inputs.add(variables.get(fact)?.x ?? CONTROL));
    this.inputs = [...inputs];
    this.deaths = firings.filter(({ ending }) => ending !== undefined && ending !== FAILS && !goals.has(ending));

    // A timer that wins can forestall one that kills, so holding it up may start a race too.
    const enders =
      this.deaths.length > 0 ? firings.filter(({ ending }) => ending !== undefined && ending !== FAILS) : [];
    const perils = new Set(enders.flatMap(({ clauses }) => clauses.map(({ x }) => x)));
    for (const peril of perils) {
      for (const { clauses } of firings.filter((rule) => rule.clauses.some(({ x, writes }) => writes && x === peril)))
        for (const { x } of clauses) perils.add(x);
    }
    this.perils = [...perils].filter((x) => x !== CONTROL);

    const winders = slice.timers.map((_, timer) => rules.filter(({ winds }) => winds.some(([own]) => own === timer)));
    const isOwn = ({ action }: Rule, timer: number): boolean => action.timer === slice.timers[timer]?.id;
    this.meddled = winders.map((list, timer) =>
      list.some((rule) => rule.action.timer !== undefined && !isOwn(rule, timer)),
    );
    const clockwork: Hour[] = [];
    const hours: Hour[][] = [];
    for (const [timer, { id }] of slice.timers.entries()) {
      const own = (winders[timer] as Rule[]).filter((rule) => isOwn(rule, timer));
      const all = firings.filter((rule) => isOwn(rule, timer) && rule.ending === undefined);
      if (this.meddled[timer] || all.length === 0) continue;
      const foreign = new Set(firings.flatMap((rule) => (isOwn(rule, timer) ? [] : writtenBy(rule))));
      const isPhase = (x: number): boolean => x >= model.steering && x !== this.timers[timer]?.x && !foreign.has(x);
      const counters = [...new Set(all.flatMap(writtenBy))].filter((x) => isPhase(x) && dependsOnItself(all, x, sizes));
      const round = counters.filter((x) => model.byIndex[x - 1]?.fact.id === `round:${id}`);
      const phases = (variables: readonly number[]): Phase[] =>
        phasesOf(timer, all, variables, sizes, root.state) ?? [];
      const rounds = phases(round);
      // As many counters as keep to one round: the hour and the day, but not a count of days that ends.
      let calendar = phases(counters)[0];
      const steady = [...round];
      for (const x of calendar ? [] : counters)
        if (!steady.includes(x) && phases([...steady, x]).length > 0) steady.push(x);
      calendar ??= phases(steady)[0];
      if (calendar?.values.length) hours.push([{ timer, ...calendar }]);
      const ms = root.left[timer] ?? null;
      const now = rounds.find(({ values }) => values.every(([x, value]) => root.state[x] === value));
      if (now && ms !== null && ms <= now.ms && own.length === winders[timer]?.length)
        clockwork.push({ timer, values: now.values, ms });
    }
    // Timers that nothing ever starts or stops all come back to where they began at the same time.
    this.hours = clockwork.length > 1 ? [clockwork, ...hours] : hours;
  }

  /** The firing of a timer, at a control that time passes at. */
  actionOf(control: number, timer: number): Action | undefined {
    return this.#actions.get(`${control} ${timer}`);
  }
}

/** Whether what some rules make of a variable depends on its old value, as with a counter. */
function dependsOnItself(rules: readonly Rule[], x: number, sizes: readonly number[]): boolean {
  return rules.some(({ clauses }) =>
    clauses.some((own) => own.x === x && own.writes && (own.table || own.from.length < (sizes[x] as number))),
  );
}
