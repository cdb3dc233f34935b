import { within } from "./budget.ts";
import type { Model } from "./model/model.ts";
import { type Rule, stateAfter } from "./model/rules.ts";
import { CONTROL, type State } from "./model/variables.ts";
import type { DeadEnd } from "./proof.ts";
import { explainLoss, moveWords, sceneOf, subjectOf } from "./routes/wording.ts";
import type { Solver } from "./search/solver.ts";
import { type Beat, PACE_MS, rulesOf } from "./time/walks.ts";
import type { Examination } from "./verdict.ts";

// What a proof has found, in the maker's words.

export function guessesIn({ controls }: Model, rules: readonly Rule[]): Pick<DeadEnd, "guesses"> {
  const guesses = rules.flatMap(({ sure, action }) => {
    const control = controls[action.control];
    return !sure && control?.kind === "menu" && control.node.op.op === "flow"
      ? `${control.node.op.rules.id}.${action.outcome}`
      : [];
  });
  return guesses.length > 0 ? { guesses: [...new Set(guesses)] } : {};
}

export function describeDeadEnd(
  solver: Solver,
  root: State,
  beats: readonly Beat[],
  route: readonly string[],
  exact: boolean,
): DeadEnd {
  const { model } = solver;
  const rules = rulesOf(beats);
  const last = rules.at(-1);
  const [before, lost] = [stateAfter(root, rules.slice(0, -1)), stateAfter(root, rules)];
  const scene = sceneOf(model, before);
  const looseEnd = last && model.looseEndAfter(last);
  if (looseEnd)
    return { route, move: route.at(-1) ?? moveWords(last), scene, where: looseEnd.where, reason: looseEnd.message };
  const { timers } = model.slice;
  const running = model.rulesAt(lost).flatMap(({ action }) => action.timer ?? []);
  const blamed = [...new Set(running.length > 0 ? running : timers.map(({ id }) => id))];
  const late = `no goal can be reached in time, with the timer${blamed.length > 1 ? "s" : ""} ${blamed.join(", ")} and real walks`;
  const why = within(() =>
    !last || (timers.length > 0 && solver.canWin(lost)) ? late : explainLoss(solver, before, lost, last),
  );
  const { guesses } = guessesIn(model, rules);
  const guessed = guesses ? `. Getting there needs a guess: ${guesses.join(", ")}` : "";
  const earlier = exact ? "" : ". The game may have been lost earlier on the way";
  const reason = `${why ?? "no goal can be reached any more"}${guessed}${earlier}`;
  const where = (beats.at(-1)?.rule ? last?.where : `timers.${blamed[0]}`) ?? scene;
  return {
    route,
    move: route.at(-1) ?? (last ? moveWords(last) : ""),
    scene,
    where,
    reason,
    ...(guesses && { guesses }),
  };
}

export function assumptionsOf({ slice, draws }: Model, flows: readonly string[]): string[] {
  const timers = slice.timers.map(({ id }) => id);
  const walks = `Against these timers the player walks the shortest way, and takes at least ${PACE_MS} ms over a move`;
  return [
    ...flows.map(
      (id) =>
        `The flow "${id}" keeps to its declaration: it can reach each outcome whose needs are met, and changes nothing else.`,
    ),
    ...(draws.size > 0
      ? [
          `Chance can fall either way, and a draw that can be tried again will fall well in the end: ${[...draws].join(", ")}.`,
        ]
      : []),
    ...(timers.length > 0 ? [`${walks}: ${timers.join(", ")}.`] : []),
  ];
}

export function growthOf({ model, budget }: Solver, found: Examination, winnable: boolean): string[] {
  const blamed = [...found.blamed].filter(([x]) => x !== CONTROL).sort(([, a], [, b]) => b - a);
  const timers = model.slice.timers.map(({ id }) => id).join(", ");
  const { message } = found.stopped ?? budget.cramped ?? { message: "The search did not finish." };
  return [
    message,
    ...(model.complete ? [] : [`Only a search state by state was possible, because of ${model.unlisted}.`]),
    ...(winnable ? [] : ["No way to a goal was found, and none was ruled out."]),
    ...(found.late ? [`A way that wins with time left free could not be fitted to these timers: ${timers}.`] : []),
    ...(found.settled && !found.failures ? ["It is open whether a script that fails can be reached."] : []),
    ...blamed.slice(0, 8).map(([x]) => `How to go on depends on ${subjectOf(model, x)}.`),
  ];
}
