import type { Fact, Program, Value } from "../../adventure/index.ts";
import { type Budget, TooLarge } from "../budget.ts";
import { isNew } from "../collections.ts";
import { Model, NEW_GAME } from "../model/model.ts";
import { after, type Clause, FAILS, type Rule } from "../model/rules.ts";
import type { Keep } from "../model/slice.ts";
import { CONTROL, type State, type Variable } from "../model/variables.ts";
import { modelOf } from "../search/model-of.ts";

/** How today's game loads a save of an earlier release. */
export type Update = {
  readonly earlier: Program;
  /** Today's fact for an earlier one. */
  factOf(old: Fact): Fact | undefined;
  /** What that is after loading a value, or with nothing, a save in which play has not changed it. */
  valueOf(old: Fact, value: Value | undefined): Value;
  /** Whether a save holds a fact even before play has changed it. */
  isKept(old: Fact): boolean;
  /** What the migrations write, given what they read. It throws if one of them does. */
  migrate(read: (old: Fact) => Value | undefined): Map<Fact, Value>;
};

const MOST_CASES = 4096;
/** Thrown to stop a migration at a fact whose value has not been chosen yet. */
class Unread extends Error {}

/** One way through the migrations: what they read, and what they wrote unless they failed. */
type Case = { readonly read: ReadonlyMap<Fact, Value | undefined>; readonly wrote: Map<Fact, Value> | undefined };

function casesOf(update: Update, valuesOf: (old: Fact) => readonly (Value | undefined)[]): Case[] {
  const cases: Case[] = [];
  const todo = [new Map<Fact, Value | undefined>()];
  for (const read of todo) {
    let unread: Fact | undefined;
    let wrote: Case["wrote"];
    try {
      wrote = update.migrate((fact) => {
        if (read.has(fact)) return read.get(fact);
        unread ??= fact;
        throw new Unread();
      });
    } catch {
      // A migration that throws is a case too.
    }
    if (!unread) cases.push({ read, wrote });
    else for (const value of valuesOf(unread)) todo.push(new Map(read).set(unread, value));
    if (todo.length > MOST_CASES) throw new TooLarge(`the migrations can go more than ${MOST_CASES} ways`);
  }
  return cases;
}

/**
 * Two releases as one model. Play starts in the earlier, whose rules can happen but win nothing, and can be loaded into
 * today's wherever it rests. A fact of both is one variable, with values added for what only the earlier tells apart.
 */
export class JoinedModel {
  readonly model: Model;
  readonly earlier: Model;
  readonly root: State;
  /** The earlier release's own rule for each that stands for one. */
  readonly originals = new Map<Rule, Rule>();

  constructor(program: Program, update: Update, budget: Budget, keep: Keep) {
    const olds = update.earlier.facts;
    const needed = modelOf(program, NEW_GAME, budget, keep).variables;
    const facts = new Set(olds.filter((old) => needed.has(update.factOf(old) as Fact)));
    const read = new Set<Fact>();
    let [earlier, cases] = [undefined as unknown as Model, [] as Case[]];
    const startsOtherwise = (old: Fact): boolean => update.valueOf(old, old.initial) !== update.valueOf(old, undefined);
    // A save holds only what play has changed, so where that shows, a value that is untouched is one of its own.
    const valuesOf = (old: Fact): (Value | undefined)[] => [
      ...(earlier.variables.get(old)?.values ?? [old.initial]),
      ...(!update.isKept(old) && (read.has(old) || (facts.has(old) && startsOtherwise(old))) ? [undefined] : []),
    ];
    for (let known = -1; known !== read.size; ) {
      known = read.size;
      earlier = modelOf(update.earlier, NEW_GAME, budget, {
        facts: [...facts, ...read].filter((old) => old !== update.earlier.player),
      });
      cases = casesOf(
        update,
        (old) =>
          read.add(old) && (old === update.earlier.player ? update.earlier.heroes.map(({ id }) => id) : valuesOf(old)),
      );
    }
    const values = new Map(
      [...facts].map((old) => [update.factOf(old) as Fact, valuesOf(old).map((value) => update.valueOf(old, value))]),
    );
    for (const [fact, value] of cases.flatMap(({ wrote }) => [...(wrote ?? [])]))
      values.set(fact, [...(values.get(fact) ?? []), value]);
    // An item that is used up must not count as back where it began, or nothing is known to come before it.
    const items = [...values.keys()].filter(({ group }) => group === "items");
    const model = new Model(program, NEW_GAME, budget, { ...keep, values, facts: items, restless: true });
    [this.model, this.earlier] = [model, earlier];
    const fresh = model.stateOf(NEW_GAME) as State;

    const slots = new Map<number, Slot>();
    for (const old of earlier.byIndex) {
      const fact = update.factOf(old.fact);
      const shared = [...slots.values()].some((slot) => slot.fact === fact)
        ? undefined
        : model.variables.get(fact as Fact);
      slots.set(
        old.x,
        slotOf(model, old, valuesOf(old.fact), shared, (value) => update.valueOf(old.fact, value)),
      );
    }
    const heroOf = (id: string): string => update.valueOf(update.earlier.player, id) as string;
    const controls = earlier.controls.map(({ hero }, control) => model.earlier(heroOf(hero), `${control}`));
    const start = (earlier.stateOf(NEW_GAME) as State)[CONTROL] as number;
    this.root = new Int16Array(model.byIndex.length + 1);
    this.root.set(fresh);
    this.root[CONTROL] = controls[start] as number;
    for (const slot of slots.values()) this.root[slot.x] = slot.places.at(slot.untouched ? -1 : slot.first) as number;

    const sorted = (clauses: Iterable<Clause>, from: number, to: number): Clause[] => [
      ...[...clauses].sort((a, b) => b.x - a.x),
      model.clauses.of(CONTROL, [controls[from] as number], to),
    ];
    const moved = new Map<Clause, Clause>();
    for (const rule of earlier.rules.filter(({ ending }) => ending === undefined)) {
      const clauses = rule.clauses.slice(0, -1).map((clause) => {
        if (!moved.has(clause)) moved.set(clause, movedTo(model, slots.get(clause.x) as Slot, clause));
        return moved.get(clause) as Clause;
      });
      const { control } = rule.action;
      this.originals.set(
        model.graft(sorted(clauses, control, controls[after(rule.clauses.at(-1) as Clause, control)] as number)),
        rule,
      );
    }

    // A save made in a talk is played again from the last `idle`, and one made in the intro starts over.
    const loading = ({ read: seen, wrote }: Case): Clause[] => {
      const asked = new Map<number, number[]>();
      for (const { x, fact } of earlier.byIndex.filter((old) => seen.has(old.fact))) {
        const slot = slots.get(x) as Slot;
        asked.set(slot.x, [slot.places[valuesOf(fact).indexOf(seen.get(fact))] as number]);
      }
      const tables = new Map([...slots.values()].map(({ x, loaded }) => [x, loaded]));
      return model.byIndex.flatMap(({ x, fact, values: all, indexOf }) => {
        const value = model.variables.get(fact)?.x === x ? wrote?.get(fact) : undefined;
        const to = !wrote ? undefined : value === undefined ? tables.get(x) : indexOf(value);
        const clause = model.clauses.of(x, asked.get(x) ?? [...all.keys()], to);
        return clause.writes || asked.get(x) ? clause : [];
      });
    };
    model.graft(sorted(loading({ read: new Map(), wrote: new Map() }), start, fresh[CONTROL] as number));
    for (const [idle, { id }] of update.earlier.heroes.entries()) {
      for (const own of cases.filter((one) => (one.read.get(update.earlier.player) ?? id) === id)) {
        const hero = program.heroes.findIndex((other) => other.id === (own.wrote?.get(program.player) ?? heroOf(id)));
        model.graft(
          sorted(loading(own), idle, own.wrote ? hero : (controls[idle] as number)),
          own.wrote ? undefined : FAILS,
        );
      }
    }
  }

  isEarlier(control: number): boolean {
    return this.model.controls[control]?.kind === "earlier";
  }
}

/** Where an earlier variable lies in the joined model: the place of each of its values, and what loading makes of each place. */
type Slot = {
  readonly x: number;
  readonly fact: Fact | undefined;
  readonly places: readonly number[];
  readonly loaded: Int16Array;
  readonly first: number;
  /** Whether the last value stands for the first, not yet touched. */
  readonly untouched: boolean;
};

function slotOf(
  { byIndex }: Model,
  old: Variable,
  values: readonly (Value | undefined)[],
  shared: Variable | undefined,
  load: (value: Value | undefined) => Value,
): Slot {
  const x = shared?.x ?? byIndex.length + 1;
  const all = [...(shared?.values ?? [])];
  const loaded = [...all.keys()];
  const taken = new Set<number | undefined>([undefined]);
  const places = values.map((value) => {
    const place = shared?.indexOf(load(value));
    if (isNew(taken, place)) return place as number;
    // What today's game does not ask about is cleared, so that it tells no states apart.
    loaded.push(place ?? 0);
    return all.push(value ?? old.fact.initial) - 1;
  });
  byIndex[x - 1] = { ...(shared ?? old), x, values: all };
  const first = old.indexOf(old.fact.initial) as number;
  return {
    x,
    fact: shared?.fact,
    places,
    loaded: Int16Array.from(loaded),
    first,
    untouched: values.length > old.values.length,
  };
}

function movedTo({ clauses }: Model, { x, places, loaded, first, untouched }: Slot, clause: Clause): Clause {
  const to = new Int16Array(loaded.length);
  const from = [...clause.from, ...(untouched && clause.ok[first] === 1 ? [-1] : [])].map((old) => {
    const value = after(clause, old < 0 ? first : old);
    const place = places.at(old) as number;
    to[place] = old < 0 && value === first ? place : (places[value] as number);
    return place;
  });
  return clauses.of(
    x,
    from.sort((a, b) => a - b),
    to,
  );
}
