import { eachFactOf } from "../../adventure/index.ts";
import type { Model } from "../model/model.ts";
import { type Action, after, FAILS, type Rule } from "../model/rules.ts";
import { CONTROL, type Variable } from "../model/variables.ts";
import type { Moment } from "./walks.ts";

/** A timer, the variable of its next round and what that is, and its milliseconds: a moment that comes round again. */
export type Hour = {
  readonly timer: number;
  readonly round: readonly [x: number, value: number] | undefined;
  readonly ms: number;
};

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
    const { slice, variables, rules, program } = model;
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

    const perils = new Set(this.deaths.flatMap(({ clauses }) => clauses.map(({ x }) => x)));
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
      const msOf = ({ winds }: Rule): number | null | undefined => winds.find(([which]) => which === timer)?.[1];
      const round = model.byIndex.find(({ fact }) => fact.group === "marks" && fact.id === `round:${id}`);
      const [first] = own;
      if (!first || this.meddled[timer] || own.some((rule) => msOf(rule) === null)) continue;
      const nextRound = (rule: Rule): number => {
        const clause = rule.clauses.find(({ x }) => x === round?.x);
        return clause ? after(clause, clause.from[0] as number) : 0;
      };
      // Rounds come in turn unless the timer's own script starts it over.
      const turns = new Set(own.map((rule) => `${nextRound(rule)} ${msOf(rule)}`));
      const steps = new Set(
        own.map((rule) => `${rule.clauses.find(({ x }) => x === round?.x)?.from} ${nextRound(rule)}`),
      );
      const count = round?.values.length ?? 1;
      if (turns.size !== count || steps.size !== count || new Set(own.map(nextRound)).size !== count) continue;
      if (round) hours.push([{ timer, round: [round.x, nextRound(first)], ms: msOf(first) as number }]);
      const [ms, now] = [root.left[timer] ?? null, round ? (root.state[round.x] as number) : 0];
      const inStep = ms !== null && own.some((rule) => nextRound(rule) === now && (msOf(rule) as number) >= ms);
      if (inStep && own.length === winders[timer]?.length)
        clockwork.push({ timer, round: round && [round.x, now], ms });
    }
    // Timers that nothing ever starts or stops all come back to where they began at the same time.
    this.hours = clockwork.length > 1 ? [clockwork, ...hours] : hours;
  }

  /** The firing of a timer, at a control that time passes at. */
  actionOf(control: number, timer: number): Action | undefined {
    return this.#actions.get(`${control} ${timer}`);
  }
}
