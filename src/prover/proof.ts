import type { Program } from "../adventure/index.ts";
import { Budget, type Limits, type OutOfBudget, within } from "./budget.ts";
import { Model, type Standing } from "./model/model.ts";
import { type Rule, stateAfter } from "./model/rules.ts";
import { type State, TooLarge } from "./model/variables.ts";
import { Machine } from "./routes/machine.ts";
import { Performance } from "./routes/performance.ts";
import { keyOf } from "./routes/shorten.ts";
import { timedRoute } from "./routes/timed-route.ts";
import { explainLoss, moveWords, sceneOf, subjectOf } from "./routes/wording.ts";
import { Solver } from "./search/solver.ts";
import { findUnreachable, type Unreachable } from "./unreachable.ts";
import { examine, type Findings, type Method } from "./verdict.ts";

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
};

export type Proof = {
  readonly verdict: Verdict;
  /** A route to each ending, or null for one that cannot be reached. One that is undecided is left out. */
  readonly endings: Readonly<Record<string, readonly string[] | null>>;
  readonly deadEnds: readonly DeadEnd[];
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
  Method & { readonly goals?: readonly string[] | undefined; readonly from?: Standing | undefined };

const BLANK = { endings: {}, deadEnds: [], assumptions: [] };

export const NEW_GAME: Standing = { facts: { get: ({ initial }) => initial }, frames: [] };

/** Decides a game. Its routes have been played by the rules' evaluator, but not yet by the runner. */
export function proveProgram(program: Program, options: ProofOptions): Proof {
  const budget = new Budget(options);
  const standing = options.from ?? NEW_GAME;
  const goals = options.goals ?? program.goals;
  const finish = (proof: Omit<Proof, "states" | "ms">): Proof => ({
    ...proof,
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
  method: Method,
): Omit<Proof, "states" | "ms"> {
  for (const talks = new Set<string>(); ; ) {
    const model = within(() => new Model(program, standing, budget, { talks: new Set(talks) }));
    if (!model) {
      return { ...BLANK, verdict: "unknown", growth: ["The time budget ran out while the rules were being listed."] };
    }
    const skippedMore = (): boolean => {
      const { size } = talks;
      for (const { ending, talk } of model.lastWords) if (!goals.includes(ending)) talks.add(talk);
      return talks.size > size;
    };
    if (skippedMore()) continue;
    const proof = report(model, standing, goals, budget, method);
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

function report(
  model: Model,
  standing: Standing,
  goals: readonly string[],
  budget: Budget,
  method: Method,
): Omit<Proof, "states" | "ms"> {
  const root = model.stateOf(standing) as State;
  const findings = examine(model, root, goals, budget, method);
  const timed = model.slice.timers.length > 0;
  const start = new Performance(model, Machine.at(model.program, standing));
  const solver = new Solver(model, goals, budget);
  let stopped = findings.stopped;
  const onStop = (stop: OutOfBudget): void => {
    stopped = stop;
  };

  const endings: Record<string, readonly string[] | null> = {};
  for (const id of model.program.endings) {
    const rules = findings.endings.get(id);
    const route = !rules
      ? rules
      : timed
        ? within(() => timedRoute(model, start, rules, (ending) => ending === id, budget) ?? null, onStop)
        : perform(start, rules, true);
    if (route !== undefined) endings[id] = route;
  }
  const winnable = goals.some((goal) => endings[goal]);

  const lostStates = new Map<string, boolean>();
  const isLost = (state: State): boolean => {
    // A state inside small talk adds rules to the model, which an older solver does not know.
    const lost = lostStates.get(keyOf(state)) ?? !new Solver(model, goals, budget).win(state);
    lostStates.set(keyOf(state), lost);
    return lost;
  };
  const deadEnds = new Map<string, DeadEnd>();
  let decided = findings.settled;
  for (const rules of winnable ? findings.deadEnds : []) {
    const route = timed
      ? within(() => timedRoute(model, start, rules, (_, state) => !!state && isLost(state), budget) ?? null, onStop)
      : perform(start, rules, false);
    if (route === undefined) decided = false;
    // With real times there may be no way into any lost state.
    if (route === null) break;
    if (route) deadEnds.set(`${route}`, describeDeadEnd(solver, root, rules, route));
  }

  const lost = goals.every((goal) => endings[goal] === null);
  const verdict = lost
    ? "unwinnable"
    : !winnable
      ? "unknown"
      : deadEnds.size > 0
        ? "dead-end"
        : decided
          ? "proved"
          : "unknown";
  const proof = { verdict, endings, deadEnds: [...deadEnds.values()], assumptions: assumptionsOf(model) } as const;
  return verdict === "unknown" ? { ...proof, growth: growthOf(model, findings, stopped) } : proof;
}

/** A winning route closes any small talk that stands between its last move and the end. */
function perform(start: Performance, rules: readonly Rule[], toTheEnd: boolean): string[] {
  const performance = start.clone();
  const refused = rules.find((rule) => !performance.perform(rule));
  if (refused || (toTheEnd && !performance.leaveSmallTalk())) {
    throw new Error(`The prover's route does not play, at "${refused?.action.text}". This is a fault in Inkgate.`);
  }
  return performance.route;
}

function describeDeadEnd(solver: Solver, root: State, rules: readonly Rule[], route: readonly string[]): DeadEnd {
  const last = rules.at(-1) as Rule;
  const before = stateAfter(root, rules.slice(0, -1));
  const scene = sceneOf(solver.model, before);
  const reason = within(() => explainLoss(solver, before, last)) ?? "no goal can be reached any more";
  return { route, move: route.at(-1) ?? moveWords(last), scene, where: last.where ?? scene, reason };
}

function assumptionsOf({ slice, draws }: Model): string[] {
  const flows = new Set(slice.kept.flatMap(({ op }) => (op.op === "flow" ? op.rules.id : [])));
  const timers = slice.timers.map(({ id }) => id);
  return [
    ...[...flows].map(
      (id) => `The flow "${id}" can reach just those outcomes whose needs are met, and changes nothing else.`,
    ),
    ...(draws.size > 0
      ? [`Chance can fall either way, and a way counts as open if some draw opens it: ${[...draws].join(", ")}.`]
      : []),
    ...(timers.length > 0
      ? [
          `Each of these timers can fire before any move, or be outrun: ${timers.join(", ")}. Only the routes shown were timed with real walks.`,
        ]
      : []),
  ];
}

function growthOf(model: Model, { search }: Findings, stopped: OutOfBudget | undefined): string[] {
  const busiest = search?.busiest().slice(0, 8) ?? [];
  return [
    stopped?.message ?? "The search did not finish.",
    ...(model.complete
      ? []
      : ["Reductions were off: a script has too many branches, or conversations open inside each other."]),
    ...busiest.map(({ variable, values }) => `States differ in ${subjectOf(variable)} (${values} values).`),
  ];
}
