import type { Program } from "../adventure/index.ts";
import { Budget, type Limits, within } from "./budget.ts";
import { assumptionsOf, describeDeadEnd, growthOf, guessesIn } from "./findings.ts";
import { type Model, NEW_GAME, type Standing } from "./model/model.ts";
import type { Keep } from "./model/slice.ts";
import type { State } from "./model/variables.ts";
import { Performance } from "./routes/performance.ts";
import { modelOf } from "./search/model-of.ts";
import { Solver } from "./search/solver.ts";
import { type Race, racesOf } from "./time/races.ts";
import { TimedSolver } from "./time/timed-solver.ts";
import { type Beat, rulesOf } from "./time/walks.ts";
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
  let why = "";
  const proof = within(
    () => decide(program, standing, goals, budget, options),
    ({ message }) => (why = message),
  );
  if (!proof) return finish({ ...BLANK, verdict: "unknown", growth: [why] });
  const unreachable = proof.verdict !== "unknown" && within(() => findUnreachable(program, standing, budget));
  return finish(unreachable ? { ...proof, unreachable } : proof);
}

function decide(
  program: Program,
  standing: Standing,
  goals: readonly string[],
  budget: Budget,
  options: ProofOptions,
): Findings {
  for (const talks = new Set<string>(); ; ) {
    const model = modelOf(program, standing, budget, { talks: new Set(talks), refuted: options.refuted });
    if (model.skippedLastWords(goals, talks)) continue;
    const proof = report(model, standing, goals, budget, options);
    // A search may list further rules.
    if (!model.skippedLastWords(goals, talks)) return proof;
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
  const deadEnds = (walkthrough ? found.deadEnds : []).map((beats) =>
    describeDeadEnd(solver, root.state, beats, routeOf(beats), !found.inexact.has(beats)),
  );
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
