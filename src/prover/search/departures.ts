import { after, type Clause, type Rule, stateAfter } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import { type Box, UNKNOWN } from "./box.ts";
import { plan, type Trip } from "./planner.ts";
import type { Relaxation } from "./relaxation.ts";

const MOST_MIXES = 800;
const MOST_STEPS = 24;

/**
 * Steps for a rule that cannot be walked back from, such as the boat to the next chapter. Whatever is left behind no
 * longer matters, so it is enough to leave once with each mix of the values that still do. `taken` are the steps so
 * far, to which it adds. False if there are too many mixes, or one cannot be shown.
 */
export function depart(relaxation: Relaxation, state: State, box: Box, rule: Rule, taken: Trip[]): boolean {
  const { structure } = relaxation;
  const own = new Map(rule.clauses.map((clause) => [clause.x, clause]));
  const before = (x: number): number[] =>
    box.values(x).filter((value) => (own.get(x)?.ok[value] ?? (own.has(x) ? 0 : 1)) === 1);
  const result = (x: number, value: number): number => (own.has(x) ? after(own.get(x) as Clause, value) : value);
  const beyond = state.map((_, x) => {
    const [first, ...others] = new Set(before(x).map((value) => result(x, value)));
    return others.length > 0 ? UNKNOWN : (first as number);
  });
  const live = liveFrom(relaxation, beyond);
  const varying = [...live].filter((x) => beyond[x] === UNKNOWN).sort((a, b) => b - a);
  if (varying.reduce((count, x) => count * before(x).length, 1) > MOST_MIXES) return false;

  let mixes: number[][] = [[]];
  for (const x of varying) mixes = mixes.flatMap((mix) => before(x).map((value) => [...mix, value]));
  let last: State | undefined;
  for (const mix of mixes) {
    const target = beyond.slice();
    for (const [index, x] of varying.entries()) target[x] = result(x, mix[index] as number);
    const exactly = structure.exactly(target);
    const sources: State[] = [...(last ? [last] : []), ...taken.filter(({ done }) => !done).map((step) => step.state)];
    last = undefined;
    for (const source of sources) last ??= plan(relaxation, source, exactly)?.state;
    if (last) continue;

    const wanted = [...varying.map((x, index) => structure.single(x, mix[index] as number)), ...rule.clauses];
    const trip =
      taken.length < MOST_STEPS
        ? plan(
            relaxation,
            state,
            wanted.sort((a, b) => b.x - a.x),
            {},
          )
        : undefined;
    if (!trip) return false;
    last = stateAfter(trip.state, [rule]);
    if (!structure.commits(rule, trip.state) || !exactly.every(({ x, ok }) => ok[last?.[x] as number] === 1))
      return false;
    taken.push({ state: last, route: [...trip.route, rule] });
  }
  return true;
}

/** The variables that can still bear on the game, from any state that a belief stands for. */
function liveFrom(relaxation: Relaxation, belief: State): Set<number> {
  const { rules, model, sizes } = relaxation.structure;
  relaxation.run(belief, { anything: true });
  // Handing over an item that does not matter is the same as thinking better of it.
  const idle = ({ action, clauses }: Rule): boolean =>
    model.controls[action.control]?.kind === "meeting" &&
    clauses.length === 2 &&
    model.controls[clauses[1]?.value ?? -1]?.kind === "idle";
  const live = new Set(Array.from({ length: model.steering }, (_, x) => x));
  let left = rules.filter((rule) => relaxation.fires(rule));
  for (let size = -1; size !== left.length; ) {
    size = left.length;
    left = left.filter((rule) => {
      const bears =
        rule.ending !== undefined ||
        rule.clauses.some(({ x, writes }) => writes && live.has(x) && (x !== CONTROL || !idle(rule)));
      if (bears) for (const { x, from } of rule.clauses) if (from.length < (sizes[x] as number)) live.add(x);
      return !bears;
    });
  }
  return live;
}
