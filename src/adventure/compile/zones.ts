import { contains, type Walkable } from "../../geometry/index.ts";
import type { Floor, Region, Zones } from "../rules/program.ts";
import { ALWAYS, allOf, anyOf, NEVER, negated, type Test } from "../rules/tests.ts";
import { firstRegionOn, floorOf, type Ground, othersOf, pointOf, reactingRegions } from "../rules/walking.ts";

/** The rules hold an answer for each mix of a scene's switched floors and regions. */
export const MAX_SWITCHES = 8;

type Mix = { readonly open: (floor: Floor) => boolean; readonly active: readonly Region[] };
type Question = (mix: Mix, from: string | null, to: string | null) => boolean;

export function switchesOf(scene: Ground): Test[] {
  const tests = [...scene.floors.map(({ open }) => open), ...reactingRegions(scene).map(({ active }) => active)];
  return tests.filter((test) => test !== ALWAYS && test !== NEVER);
}

/** Nothing for a scene in which every spot can always be reached, and no step sets anything off. */
export function zonesOf(scene: Ground): Zones | undefined {
  const switches = switchesOf(scene);
  const regions = reactingRegions(scene);

  function connects({ open }: Mix, from: string | null, to: string | null, blocked: Region[] = []): boolean {
    const goal = pointOf(scene, to);
    const floor = floorOf(scene, open, blocked);
    if ((from ?? "start") === (to ?? "start")) return true;
    if (!floor || blocked.some(({ area }) => contains(area, goal))) return false;
    const [x, y] = floor.nearest(goal);
    return Math.hypot(x - goal[0], y - goal[1]) < 0.01 && floor.connected(pointOf(scene, from), goal);
  }
  const aside = ({ active }: Mix, from: string | null, to: string | null): Region[] =>
    othersOf(active, from, to).filter(({ area }) => !contains(area, pointOf(scene, from)));
  const avoids: Question = (mix, from, to) => connects(mix, from, to, aside(mix, from, to));
  const clear: Question = ({ open, active }, from, to) =>
    !floorOf(scene, open) || !firstRegionOn(scene, floorOf(scene, open) as Walkable, active, from, to);

  if (switches.length === 0 && regions.length === 0) {
    const [first, ...others] = scene.floors;
    if (others.length === 0 && first && Array.isArray(first.shape)) return undefined;
    const mix = { open: ({ open }: Floor) => open === ALWAYS, active: [] };
    if ([...scene.spots.keys()].every((spot) => connects(mix, null, spot))) return undefined;
  }

  const tests = new Map<string, Test>();
  /** A test from its truth table. Equal tables give the very same test, so that spots can be grouped by it. */
  function fromTable(table: string, level: number): Test {
    if (!table.includes("0") || !table.includes("1")) return table[0] === "1" ? ALWAYS : NEVER;
    let test = tests.get(table);
    if (test) return test;
    const [off, on] = [table.slice(0, table.length / 2), table.slice(table.length / 2)].map((half) =>
      fromTable(half, level + 1),
    ) as [Test, Test];
    const lever = switches[level] as Test;
    test = on === off ? on : anyOf([allOf([lever, on]), allOf([negated(lever), off])]);
    tests.set(table, test);
    return test;
  }
  const mixes = Array.from({ length: 2 ** switches.length }, (_, bits): Mix => {
    const on = (test: Test): boolean =>
      test === ALWAYS || (test !== NEVER && ((bits >> (switches.length - 1 - switches.indexOf(test))) & 1) === 1);
    return { open: ({ open }) => on(open), active: regions.filter(({ active }) => on(active)) };
  });
  const asked = (question: Question): Zones["clear"] => {
    const answers = new Map<string, Test>();
    return (from, to) => {
      const key = `${from} ${to}`;
      const test = answers.get(key) ?? fromTable(mixes.map((mix) => (question(mix, from, to) ? "1" : "0")).join(""), 0);
      answers.set(key, test);
      return test;
    };
  };
  return { connects: asked(connects), avoids: asked(avoids), clear: asked(clear) };
}
