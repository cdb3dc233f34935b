import { after, type Clause, type Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import type { Structure } from "./structure.ts";

/** For a hero's scene: each variable that coming in always sets, with the values that it can have while they are there. */
export type Companions = (x: number, scene: number) => ReadonlyMap<number, ReadonlySet<number>>;

/** Whoever is in a scene with a `back` exit came from somewhere, and stands at one of that scene's spots. */
export function companionsOf({ clausesOn, rulesWith }: Structure, root: State): Companions {
  const writers = (x: number): Rule[] =>
    (clausesOn[x] as Clause[]).flatMap(({ id, writes }) => (writes ? (rulesWith[id] as Rule[]) : []));
  const clauseOn = ({ clauses }: Rule, x: number): Clause | undefined => clauses.find((clause) => clause.x === x);
  const results = (clause: Clause): number[] =>
    clause.table || !clause.writes ? clause.from.map((old) => after(clause, old)) : [clause.value];
  const known = new Map<string, ReturnType<Companions>>();

  function find(x: number, scene: number): ReturnType<Companions> {
    const entries = (clausesOn[x] as Clause[]).flatMap((clause) =>
      clause.writes && results(clause).includes(scene) ? (rulesWith[clause.id] as Rule[]) : [],
    );
    const set = (entries[0]?.clauses ?? [])
      .filter(({ x: y, writes }) => y > 0 && y !== x && writes)
      .map(({ x: y }) => y);
    const found = new Map<number, Set<number>>();
    for (const y of set.filter((y) => entries.every((rule) => clauseOn(rule, y)))) {
      const staying = writers(y).filter((rule) => {
        const own = clauseOn(rule, x);
        return !own || results(own).includes(scene);
      });
      const values = [...entries, ...staying].flatMap((rule) => results(clauseOn(rule, y) as Clause));
      found.set(y, new Set(root[x] === scene ? [...values, root[y] as number] : values));
    }
    return found;
  }

  return (x, scene) => {
    const found = known.get(`${x} ${scene}`) ?? find(x, scene);
    known.set(`${x} ${scene}`, found);
    return found;
  };
}
