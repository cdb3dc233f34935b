import { applyPatches, hashText, isRecord, type Json, type Patch } from "../../kernel/index.ts";
import type { Value } from "../vocabulary/steps.ts";

/**
 * The branches of the player tree that the rules own. `marks` is what scripts remember (ladders, spent choices,
 * triggers), and `game` holds the few facts that every game has.
 */
export type Group = "game" | "vars" | "items" | "cast" | "marks";

/** One thing that the rules know. It is saved under the maker's own id. */
export type Fact = {
  readonly index: number;
  readonly group: Group;
  readonly id: string;
  readonly initial: Value;
  /** Its path in the save document. Two levels of buckets keep what a write copies small in a game of any size. */
  readonly path: readonly string[];
};

/** A state of the rules. Two that have the very same `items` have every item in the same place. */
export type Facts = { get(fact: Fact): Value; readonly items?: object | undefined };
export type WritableFacts = Facts & { set(fact: Fact, value: Value): void };

const BUCKETS = [..."abcdefghijklmnopqrstuvwxyzABCDEF"];

export function createFact(index: number, group: Group, id: string, initial: Value): Fact {
  const hash = hashText(id);
  const buckets = group === "game" ? [] : [BUCKETS[hash >>> 27] as string, BUCKETS[(hash >>> 11) & 31] as string];
  // The path is not frozen: JavaScriptCore reads a frozen array many times slower.
  return { index, group, id, initial, path: ["player", group, ...buckets, id] };
}

type Branch = { [key: string]: Branch };

export function readFact(player: Json, { path }: Fact): Value {
  const tree = player as Branch;
  if (path.length === 3) return tree.game?.[path[2] as string] as unknown as Value;
  return tree[path[1] as string]?.[path[2] as string]?.[path[3] as string]?.[path[4] as string] as unknown as Value;
}

/** The facts of a player tree. */
export function factsOf(player: Json): Facts {
  return { get: (fact) => readFact(player, fact), items: (player as Branch | null)?.items };
}

/** The patch of the save document that sets a fact. */
export const patchOf = ({ path }: Fact, value: Value): Patch => ({ op: "replace", path, value });

/** The player tree with every missing fact at its first value. It is the same tree if none was missing. */
export function completePlayer(player: Json, facts: readonly Fact[]): Json {
  // A fact's id can be "constructor", which every object seems to have.
  const own = (branch: unknown, key: string): unknown =>
    isRecord(branch) && Object.hasOwn(branch, key) ? branch[key] : undefined;
  const doc = { player: isRecord(player) ? (player as Json) : {} };
  const missing = facts.filter(({ path }) => path.reduce<unknown>(own, doc) === undefined);
  return applyPatches(
    doc,
    missing.map((fact) => patchOf(fact, fact.initial)),
  ).player;
}
