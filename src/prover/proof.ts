import type { Program } from "../adventure/index.ts";
import { Budget, type Limits, within } from "./budget.ts";
import { Model, NEW_GAME, type Standing } from "./model/model.ts";
import { type Rule, stateAfter } from "./model/rules.ts";
import type { Keep } from "./model/slice.ts";
import { CONTROL, type State, TooLarge } from "./model/variables.ts";
import { Performance } from "./routes/performance.ts";
import { explainLoss, moveWords, sceneOf, subjectOf } from "./routes/wording.ts";
import { Solver } from "./search/solver.ts";
import { type Race, racesOf } from "./time/races.ts";
import { TimedSolver } from "./time/timed-solver.ts";
import { type Beat, PACE_MS, rulesOf } from "./time/walks.ts";
import { findUnreachable, type Unreachable } from "./unreachable.ts";
import { Examination, type Method } from "./verdict.ts";

export type Verdict = "proved" | "dead-end" | "unwinnable" | "unknown";

export type DeadEnd = {
  /** It ends with the very move that loses the game. */
  readonly route: readonly string[];
  readonly move: string;
  readonly scene: string;
  /** The place of that move's script in the maker's data. */
  readonly where: string;
  /** What can no longer be had. */
  readonly reason: string;
  /** Set if the route is one of the earlier release, and strands its save. These are any moves that it takes after loading. */
  readonly afterLoading?: readonly string[];
  /** The outcomes of flows, as `flow.outcome`, that the route takes without what they need. */
  readonly guesses?: readonly string[];
};

/** A move that can be reached, and whose script fails. Its route ends with it. */
export type Failure = { readonly route: readonly string[]; readonly where: string; readonly message: string } & Pick<
  DeadEnd,
  "guesses" | "afterLoading"
>;

export type Proof = {
  readonly verdict: Verdict;
  /** A route to each ending, or null for one that cannot be reached. */
  readonly endings: Readonly<Record<string, readonly string[] | null>>;
  /** The endings that are left out of those: no route was found, and none was ruled out. */
  readonly undecided: readonly string[];
  readonly deadEnds: readonly DeadEnd[];
  readonly failures: readonly Failure[];
  /** The tightest first. */
  readonly races: readonly Race[];
  /** The hand-written flows that the verdict rests on. That they keep to their declarations is taken on trust. */
  readonly trusted: readonly string[];
  /** What the proof took for granted. */
  readonly assumptions: readonly string[];
  /** Left out if the budget ran out before it. */
  readonly unreachable?: Unreachable;
  /** With the verdict `unknown`: why, and what made the search grow. */
  readonly growth?: readonly string[];
  readonly states: number;
  readonly ms: number;
};

export type ProofOptions = Limits &
  Method &
  Pick<Keep, "refuted"> & { readonly goals?: readonly string[] | undefined; readonly from?: Standing | undefined };

type Findings = Omit<Proof, "undecided" | "states" | "ms">;

const BLANK = { endings: {}, deadEnds: [], failures: [], races: [], trusted: [], assumptions: [] };

/** Decides a game. Its routes have been played by the rules' evaluator, but not yet by the runner. */
export function proveProgram(program: Program, options: ProofOptions): Proof {
  const budget = new Budget(options);
  const standing = options.from ?? NEW_GAME;
  const goals = options.goals ?? program.goals;
  const finish = (proof: Findings): Proof => ({
    ...proof,
    undecided: program.endings.filter((id) => !(id in proof.endings)),
    states: budget.states,
    ms: Math.round(budget.ms),
  });
  const ended = standing.facts.get(program.ending) as string | null;
  if (ended !== null) {
    const endings = Object.fromEntries(program.endings.map((id) => [id, id === ended ? [] : null]));
    return finish({ ...BLANK, verdict: goals.includes(ended) ? "proved" : "unwinnable", endings });
  }
  try {
    const proof = decide(program, standing, goals, budget, options);
    const unreachable = proof.verdict === "unknown" ? undefined : unreachableOf(program, standing, budget);
    return finish(unreachable ? { ...proof, unreachable } : proof);
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    return finish({ ...BLANK, verdict: "unknown", growth: [`The game is too large to search: ${error.message}.`] });
  }
}

/** Small talk with only a death ahead is a dead end, so a model that skipped any on the way to one is made again. */
function decide(
  program: Program,
  standing: Standing,
  goals: readonly string[],
  budget: Budget,
  options: ProofOptions,
): Findings {
  for (const talks = new Set<string>(); ; ) {
    const model = within(
      () => new Model(program, standing, budget, { talks: new Set(talks), refuted: options.refuted }),
    );
    if (!model) {
      return { ...BLANK, verdict: "unknown", growth: ["The time budget ran out while the rules were being listed."] };
    }
    const skippedMore = (): boolean => {
      const { size } = talks;
      for (const { ending, talk } of model.lastWords) if (!goals.includes(ending)) talks.add(talk);
      return talks.size > size;
    };
    if (skippedMore()) continue;
    const proof = report(model, standing, goals, budget, options);
    // A search may list further rules.
    if (!skippedMore()) return proof;
  }
}

function unreachableOf(program: Program, standing: Standing, budget: Budget): Unreachable | undefined {
  try {
    return within(() => findUnreachable(program, standing, budget));
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    return undefined;
  }
}

function report(model: Model, standing: Standing, goals: readonly string[], budget: Budget, method: Method): Findings {
  const solver = new Solver(model, goals, budget);
  const timed = new TimedSolver(solver);
  const root = timed.walks.momentOf(standing, model.stateOf(standing) as State);
  const found = new Examination(timed, root, method);
  const routeOf = (beats: readonly Beat[]): string[] => Performance.routeOf(model, standing, beats);
  const endings = Object.fromEntries(
    model.program.endings.flatMap((id) => {
      const beats = found.endings.get(id);
      return beats === undefined ? [] : [[id, beats && routeOf(beats)]];
    }),
  );
  const walkthrough = goals.map((goal) => found.endings.get(goal)).find(Boolean);
  const deadEnds = (walkthrough ? found.deadEnds : []).map((beats) => {
    const deadEnd = describeDeadEnd(solver, root.state, beats, routeOf(beats));
    return found.inexact.has(beats)
      ? { ...deadEnd, reason: `${deadEnd.reason}. The game may have been lost earlier on the way` }
      : deadEnd;
  });
  const failures = (found.failures ?? []).map((beats) => ({
    route: routeOf(beats),
    where: beats.at(-1)?.rule?.where ?? "intro",
    message: "Its script fails.",
    ...guessesIn(model, rulesOf(beats)),
  }));
  const races = (timed.timed && walkthrough && within(() => racesOf(timed, root, walkthrough))) || [];
  const trusted = [...new Set(model.slice.kept.flatMap(({ op }) => (op.op === "flow" ? op.rules.id : [])))];
  const proved = walkthrough && found.settled && found.failures;
  const verdict = goals.every((goal) => endings[goal] === null)
    ? "unwinnable"
    : deadEnds.length > 0
      ? "dead-end"
      : proved
        ? "proved"
        : "unknown";
  const proof = {
    verdict,
    endings,
    deadEnds,
    failures,
    races,
    trusted,
    assumptions: assumptionsOf(model, trusted),
  } as const;
  return verdict === "unknown" ? { ...proof, growth: growthOf(solver, found, !!walkthrough) } : proof;
}

function guessesIn({ controls }: Model, rules: readonly Rule[]): Pick<DeadEnd, "guesses"> {
  const guesses = rules.flatMap(({ sure, action }) => {
    const control = controls[action.control];
    return !sure && control?.kind === "menu" && control.node.op.op === "flow"
      ? `${control.node.op.rules.id}.${action.outcome}`
      : [];
  });
  return guesses.length > 0 ? { guesses: [...new Set(guesses)] } : {};
}

function describeDeadEnd(solver: Solver, root: State, beats: readonly Beat[], route: readonly string[]): DeadEnd {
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
  const reason = `${why ?? "no goal can be reached any more"}${guessed}`;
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

function assumptionsOf({ slice, draws }: Model, flows: readonly string[]): string[] {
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

function growthOf({ model, budget }: Solver, found: Examination, winnable: boolean): string[] {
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
