import { type Fact, type Program, savesOf, type Value } from "../../../src/adventure/index.ts";
import type { Json } from "../../../src/kernel/index.ts";
import type { Update } from "../../../src/prover/index.ts";
import type { Model } from "../../logic/model/index.ts";
import { Fitter } from "./fitting.ts";
import { GROUPS, type Group, type State } from "./format.ts";
import { Renamer } from "./renames.ts";
import { firstFacts, type SavedFacts, savedFactsOf } from "./saved-facts.ts";

const noFacts = (): SavedFacts => savedFactsOf(Object.fromEntries(GROUPS.map((group) => [group, {}])) as State);

/** What loading does to the saves of an earlier release, fact by fact, for the prover. */
export function updateOf(earlier: Program, program: Program): Update {
  const { migrations } = savesOf(program);
  const steps = migrations.filter(({ from }) => from >= savesOf(earlier).version).sort((a, b) => a.from - b.from);
  const renamer = new Renamer(program);
  const fitter = new Fitter(program, {} as Model.Snapshot);
  const kept = firstFacts(earlier, 0);
  const renamed = ({ group, id }: Fact, value: Json): Json => renamer.fact(group, id, value).value;
  const homes = earlier.facts.map((old) => ({ ...renamer.fact(old.group, old.id, null), old }));
  const byId = new Map(homes.map(({ group, id, old }) => [`${group}.${id}`, old]));
  const today = new Map(homes.map(({ group, id, old }) => [old, fitter.factOf(group, id)]));
  const factOf = (old: Fact): Fact | undefined => today.get(old);
  const fitted = (fact: Fact, value: Json | undefined): Value =>
    value === undefined ? fact.initial : fitter.fitted(fact, value);
  const isKept = ({ group, id }: Fact): boolean => kept[group].has(id);

  return {
    earlier,
    factOf,
    isKept,
    valueOf(old, value) {
      const [fact, saved] = [factOf(old), value === undefined && isKept(old) ? old.initial : value];
      return fact ? fitted(fact, saved === undefined ? undefined : renamed(old, saved)) : null;
    },
    migrate(read) {
      let written = noFacts();
      const deleted = new Set<string>();
      /** A group of a save that asks for each fact only when a migration reads it. */
      const tableOf = (group: Group): Record<string, Json> => {
        const get = (id: string): Json | undefined => {
          const old = deleted.has(`${group}.${id}`) ? undefined : byId.get(`${group}.${id}`);
          if (written[group].has(id) || !old) return written[group].get(id);
          const value = read(old);
          return value === undefined ? undefined : renamed(old, value);
        };
        const ownIds = homes.flatMap((home) => (home.group === group ? home.id : []));
        return new Proxy(
          {},
          {
            get: (_, id) => (typeof id === "string" ? get(id) : undefined),
            has: (_, id: string) => get(id) !== undefined,
            set: (_, id: string, value: Json) => written[group].set(id, value).has(id),
            deleteProperty(_, id: string) {
              written[group].delete(id);
              return deleted.add(`${group}.${id}`).size > 0;
            },
            ownKeys: () => [...new Set([...ownIds, ...written[group].keys()])].filter((id) => get(id) !== undefined),
            getOwnPropertyDescriptor: (_, id: string) =>
              get(id) === undefined
                ? undefined
                : { value: get(id), enumerable: true, configurable: true, writable: true },
          },
        );
      };
      for (const { up } of steps) {
        const tables = Object.fromEntries(GROUPS.map((group) => [group, tableOf(group)])) as State;
        const state = { ...tables };
        up(state);
        for (const group of GROUPS.filter((own) => state[own] !== tables[own])) {
          const replacement = Object.entries(state[group]);
          for (const key of byId.keys()) if (key.startsWith(`${group}.`)) deleted.add(key);
          written[group] = new Map(replacement);
        }
        written = renamer.savedFacts(written);
      }
      const changed = program.facts.filter(({ group, id }) => written[group].has(id) || deleted.has(`${group}.${id}`));
      return new Map(changed.map((fact) => [fact, fitted(fact, written[fact.group].get(fact.id))]));
    },
  };
}
