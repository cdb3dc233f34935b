import { allows, fire, type Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";

export type Trip = { readonly state: State; readonly route: readonly Rule[] };
/** A route that shares its earlier legs with others. */
export type Trail = { readonly state: State; readonly leg: readonly Rule[]; readonly before?: Trail };

/** Plays some rules as far as they go, or until they arrive. */
export function lookAhead(before: Trail, rules: readonly Rule[], arrives?: (state: State) => boolean): Trail {
  const state = before.state.slice();
  const leg: Rule[] = [];
  for (const planned of rules) {
    const rule = allows(planned.clauses, state) ? planned : walkLike(planned, state);
    // A relaxed route takes an exit once for the hero, and once more for the dog.
    if (!rule && planned.action === leg.at(-1)?.action) continue;
    if (!rule) break;
    fire(rule, state);
    leg.push(rule);
    if (arrives?.(state)) break;
  }
  return { state, leg, before };
}

/** The way that an exit goes in a state, if it leads where it was planned to: with the dog, say, and not without. */
function walkLike({ action, clauses, odds }: Rule, state: State): Rule | undefined {
  const place = clauses.at(-2);
  if (action.move?.intent !== "go" || odds < 1 || !allows(action.needs, state)) return undefined;
  return action.rules.find(
    (rule) =>
      rule.id >= 0 &&
      rule.ending === undefined &&
      rule.odds === 1 &&
      rule.clauses.at(-2) === place &&
      allows(rule.clauses, state),
  );
}

export function tripOf(last: Trail): Trip {
  const legs: (readonly Rule[])[] = [];
  for (let trail: Trail | undefined = last; trail; trail = trail.before) legs.push(trail.leg);
  return { state: last.state, route: legs.reverse().flat() };
}
