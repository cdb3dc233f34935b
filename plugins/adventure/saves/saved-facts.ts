import type { Program } from "../../../src/adventure/index.ts";
import { isRecord, type Json, sameJson } from "../../../src/kernel/index.ts";
import type { Model } from "../../logic/model/index.ts";
import { type Change, GROUPS, type Group, type State } from "./format.ts";

/** All that play has changed, by the maker's ids. It also holds ids that today's game does not know. */
export type SavedFacts = Record<Group, Map<string, Json>>;
type Tree = Readonly<Record<string, Json | undefined>>;

const FACT_GROUPS = ["game", "vars", "items", "cast", "marks"];
export const isFactGroup = (key: string): key is Group => FACT_GROUPS.includes(key);

function byGroup<Value>(make: (group: Group) => Value): Record<Group, Value> {
  return Object.fromEntries(GROUPS.map((group) => [group, make(group)])) as Record<Group, Value>;
}

export const savedFactsOf = (state: State): SavedFacts => byGroup((group) => new Map(Object.entries(state[group])));
export const stateOf = (savedFacts: SavedFacts): State => byGroup((group) => Object.fromEntries(savedFacts[group]));
export const copyOf = (savedFacts: SavedFacts): SavedFacts => byGroup((group) => new Map(savedFacts[group]));

/** Where the heroes start and what they hold is theirs, even if an update starts a new game otherwise. */
export function firstFacts({ player, heroes, items }: Program, seed: number): SavedFacts {
  const savedFacts = byGroup(() => new Map<string, Json>());
  savedFacts.game.set("seed", seed);
  const held = [...items.values()].filter(({ place }) => heroes.some(({ id }) => id === place.initial));
  for (const fact of [player, ...heroes.map(({ scene }) => scene), ...held.map(({ place }) => place)]) {
    savedFacts[fact.group].set(fact.id, fact.initial);
  }
  return savedFacts;
}

export function changeOf(group: Group, id: string, to: Json | undefined, from?: Json): Change {
  if (to === undefined) return from === undefined ? { group, id } : { group, id, from };
  return from === undefined ? { group, id, to } : { group, id, from, to };
}

export function write(savedFacts: SavedFacts, { group, id }: Change, value: Json | undefined): void {
  if (value === undefined) savedFacts[group].delete(id);
  else savedFacts[group].set(id, value);
}

/** Enters changes in the saved facts, and gives them back with what each replaced. */
export function enter(savedFacts: SavedFacts, changes: readonly Change[]): Change[] {
  return changes.map((change) => {
    const from = savedFacts[change.group].get(change.id);
    write(savedFacts, change, change.to);
    return changeOf(change.group, change.id, change.to, from);
  });
}

/** Two runs of changes as one. */
export function joined(first: readonly Change[] = [], second: readonly Change[] = []): Change[] {
  const all = [...first];
  for (const change of second) {
    const at = all.findIndex(({ group, id }) => id === change.id && group === change.group);
    if (at < 0) all.push(change);
    else all[at] = changeOf(change.group, change.id, change.to, all[at]?.from);
  }
  return all;
}

/** Branches that two states share are skipped, so this costs what a move wrote and not the size of the game. */
export function changesBetween(before: Model.Snapshot, after: Model.Snapshot): Change[] {
  const changes: Change[] = [];
  const facts = (group: Group, old: Tree | undefined, now: Tree): void => {
    for (const id in now) {
      const value = now[id];
      if (value === old?.[id]) continue;
      if (isRecord(value)) facts(group, old?.[id] as Tree | undefined, value as Tree);
      else changes.push(changeOf(group, id, value));
    }
  };
  const table = (group: Group, old: Tree, now: Tree): void => {
    if (old === now) return;
    for (const id in now) {
      if (now[id] === old[id]) continue;
      if (group === "custom" && isFactGroup(id)) facts(id, old[id] as Tree, now[id] as Tree);
      else if (!sameJson(now[id], old[id])) changes.push(changeOf(group, id, now[id]));
    }
    for (const id in old) if (now[id] === undefined) changes.push({ group, id });
  };
  table("custom", before.player as Tree, after.player as Tree);
  table("chance", before.rng.streams, after.rng.streams);
  if (before.rng.seed !== after.rng.seed) changes.push(changeOf("game", "seed", after.rng.seed));
  if (!sameJson(before.session, after.session)) changes.push(changeOf("game", "session", after.session));
  return changes;
}

export function changesBetweenFacts(before: SavedFacts, after: SavedFacts): Change[] {
  return GROUPS.flatMap((group) =>
    [...new Set([...before[group].keys(), ...after[group].keys()])]
      .filter((id) => !sameJson(before[group].get(id), after[group].get(id)))
      .map((id) => changeOf(group, id, after[group].get(id), before[group].get(id))),
  );
}
