import type { CueTemplate, TargetMove } from "../../adventure/index.ts";
import { getOrMake } from "../collections.ts";
import type { State } from "./variables.ts";

export const KEEP = -1;
/** In the place of an ending: the move's script fails, and the runner takes it back. */
export const FAILS = "@fails";
/** In the place of an ending: a counter gets a value that the model lacks. A model is used only if that cannot happen. */
export const OVERFLOWS = "@overflows";

/** A cue that puts a hero somewhere, with who was playing and, if it is known, in which scene. */
export type Stride = { readonly cue: CueTemplate; readonly hero: string; readonly scene: string | undefined };

/** What a rule asks of one variable, and does to it. Equal clauses are one object. */
export type Clause = {
  readonly id: number;
  readonly x: number;
  /** The values that it allows, as a list and as flags. */
  readonly from: readonly number[];
  readonly ok: Uint8Array;
  /** The new value, or `KEEP`. A `table` gives one for each old value instead. */
  readonly value: number;
  readonly table: Int16Array | undefined;
  readonly writes: boolean;
};

/** One way through one move. */
export type Rule = {
  /** Its index among the rules that do something, or -1. */
  readonly id: number;
  readonly action: Action;
  /** By falling variable, so that the heroes' scenes and the control come last. */
  readonly clauses: readonly Clause[];
  readonly ending: string | undefined;
  /** The place in the maker's data of the script that it starts with. */
  readonly where: string | undefined;
  /** The draws that it takes, as lines of a route. */
  readonly luck: readonly string[];
  /** How likely those draws are. */
  readonly odds: number;
  /** Whether a player can count on it. A guess can happen, but wins nothing. */
  readonly sure: boolean;
  /** The spot that the hero walks to first, and where its script then puts people. */
  readonly spot: string | undefined;
  readonly strides: readonly Stride[];
  /** The timers that it sets, by their place in the slice, each with its milliseconds or null for stopped. */
  readonly winds: readonly (readonly [timer: number, ms: number | null])[];
  /** The content that it shows, in a model that keeps content. */
  readonly shows: readonly string[];
};

export type Effect = Pick<Rule, "clauses">;

/** A move from one control state. Where `needs` holds, its rules cover every state: those that do nothing too. */
export type Action = {
  /** The move as text. Meeting a hero, thinking better of it and starting the game have none. */
  readonly text: string | undefined;
  readonly move: TargetMove | undefined;
  /** For an action that ends a hand-written flow. */
  readonly outcome: string | undefined;
  /** The timer that fires, for an action that is a wait. */
  readonly timer: string | undefined;
  readonly control: number;
  readonly needs: readonly Clause[];
  readonly rules: Rule[];
};

export function after({ table, value }: Clause, old: number): number {
  return table ? (table[old] as number) : value === KEEP ? old : value;
}

export function allows(clauses: readonly Clause[], state: State): boolean {
  for (let at = 0; at < clauses.length; at++) {
    const { ok, x } = clauses[at] as Clause;
    const value = state[x] as number;
    // Reading past the end would do, but is many times slower.
    if (value >= ok.length || ok[value] !== 1) return false;
  }
  return true;
}

export function fire({ clauses }: Effect, state: State): void {
  for (const clause of clauses) if (clause.writes) state[clause.x] = after(clause, state[clause.x] as number);
}

/** The clauses of some variables, for states that hold only those, in that order. */
export function clausesOn(clauses: readonly Clause[], variables: readonly number[]): Clause[] {
  return clauses.flatMap((clause) =>
    variables.includes(clause.x) ? { ...clause, x: variables.indexOf(clause.x) } : [],
  );
}

export const writtenBy = ({ clauses }: Effect): number[] => clauses.flatMap(({ x, writes }) => (writes ? x : []));

export const same = (a: State, b: State): boolean => a.every((value, x) => value === b[x]);

export function keyOf(state: State): string {
  return String.fromCharCode.apply(null, state as unknown as number[]);
}

/** Two 32-bit hashes in one number. A search that finds nothing proves nothing, so a collision costs no soundness. */
export function hashOf(state: State): number {
  let [a, b] = [0, 0];
  for (let x = 0; x < state.length; x++) {
    a = (Math.imul(a, 0x01000193) + (state[x] as number)) | 0;
    b = Math.imul(b ^ (b >>> 15) ^ (state[x] as number), 0x9e3779b1);
  }
  return (a >>> 0) * 2 ** 20 + (b >>> 12);
}

export function stateAfter(from: State, route: readonly Effect[]): State {
  const state = from.slice();
  for (const rule of route) fire(rule, state);
  return state;
}

/** Makes clauses, each once. */
export class Clauses {
  readonly all: Clause[] = [];
  readonly #known = new Map<string, Clause>();

  /** By the very list that it was asked for with, which spares going through a long one again. */
  readonly #byList = new WeakMap<readonly number[], Map<number, Clause>>();

  of(x: number, from: readonly number[], to: number | Int16Array = KEEP): Clause {
    if (typeof to !== "number" || from.length < 8) return this.#made(x, from, to);
    const known = getOrMake(this.#byList, from, () => new Map<number, Clause>());
    return getOrMake(known, to, () => this.#made(x, from, to));
  }

  #made(x: number, from: readonly number[], to: number | Int16Array): Clause {
    const results = from.map((old) => (typeof to !== "number" ? (to[old] as number) : to === KEEP ? old : to));
    const writes = results.some((result, index) => result !== from[index]);
    const table = writes && results.some((result) => result !== results[0]) ? (to as Int16Array) : undefined;
    const value = writes && !table ? (results[0] as number) : KEEP;
    return getOrMake(this.#known, `${x} ${from} ${table ? results : value}`, () => {
      const clause = { id: this.all.length, x, from, ok: flagsOf(from), value, table, writes };
      this.all.push(clause);
      return clause;
    });
  }
}

/** A clause that only asks, and belongs to no rule. */
export function wanting(x: number, from: readonly number[]): Clause {
  return { id: -1, x, from, ok: flagsOf(from), value: KEEP, table: undefined, writes: false };
}

/** A clause that changes one value into another, and belongs to no rule. */
export function setting(x: number, old: number, value: number): Clause {
  return { ...wanting(x, [old]), value, writes: true };
}

function flagsOf(values: readonly number[]): Uint8Array {
  const flags = new Uint8Array(values.reduce((most, value) => Math.max(most, value), 0) + 1);
  for (const value of values) flags[value] = 1;
  return flags;
}
