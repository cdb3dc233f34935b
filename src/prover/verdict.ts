import { type Budget, type OutOfBudget, within } from "./budget.ts";
import type { Model } from "./model/model.ts";
import { type Rule, stateAfter } from "./model/rules.ts";
import type { State } from "./model/variables.ts";
import { shorten } from "./routes/shorten.ts";
import { cutAtLoss, findLostStates, losingKey, losingMoves, MOST_DEAD_ENDS } from "./search/dead-ends.ts";
import { Exploration } from "./search/exploration.ts";
import { pursue } from "./search/pursuit.ts";
import type { Relaxation } from "./search/relaxation.ts";
import { relaxationOf, Solver } from "./search/solver.ts";

export type Method = {
  /** By default a small game is searched plainly, and a large one with reductions. */
  readonly reductions?: "auto" | "always" | "never" | undefined;
};

/** What the searches found in a model, as far as the budget went. */
export class Findings {
  /** A route, or null for an ending that cannot be reached. One that is undecided is left out. */
  readonly endings = new Map<string, Rule[] | null>();
  /** Each ends with the move that loses. */
  deadEnds: Rule[][] = [];
  /** Whether it is settled that there is, or is not, a dead end. */
  settled = false;
  /** Whether the routes are already the shortest. */
  shortest = false;
  stopped: OutOfBudget | undefined;
  /** The search that was running when the budget ran out. */
  search: Exploration | undefined;
}

/** Plain search gets about this many variables' worth of states before reductions take over. */
const PLAIN_WORK = 1_500_000;

export function examine(model: Model, root: State, goals: readonly string[], budget: Budget, method: Method): Findings {
  const findings = new Findings();
  const onStop = (stop: OutOfBudget): void => {
    findings.stopped = stop;
  };
  const { reductions = "auto" } = method;
  const plainOnly = reductions === "never" || !model.complete;
  const limit = plainOnly ? Infinity : reductions === "always" ? 0 : PLAIN_WORK / (root.length + 10);
  within(() => searchPlainly(findings, new Exploration(model, root, new Set(goals), budget), limit), onStop);
  if (!findings.settled && !findings.stopped)
    within(() => searchReduced(findings, model, root, goals, budget, method), onStop);
  return findings;
}

function searchPlainly(findings: Findings, search: Exploration, limit: number): void {
  const { endings } = search.model.program;
  findings.search = search;
  try {
    findings.shortest = search.run(limit);
  } finally {
    for (const ending of search.endings.keys()) findings.endings.set(ending, search.routeToEnding(ending) as Rule[]);
  }
  if (findings.shortest) {
    for (const ending of endings) if (!findings.endings.has(ending)) findings.endings.set(ending, null);
    findings.deadEnds = losingMoves(search);
    findings.settled = true;
  }
  search.graph.release();
  findings.search = undefined;
}

function searchReduced(
  findings: Findings,
  model: Model,
  root: State,
  goals: readonly string[],
  budget: Budget,
  { reductions }: Method,
): void {
  const solver = new Solver(model, goals, budget);
  const { structure } = relaxationOf(model, budget) as Relaxation;
  const note = (route: Rule[]): void => {
    const ending = route.at(-1)?.ending as string;
    findings.endings.set(ending, route);
    findings.endings.set(ending, shorten(structure, budget, root, route));
  };
  if (!goals.some((goal) => findings.endings.get(goal))) {
    const win = solver.win(root);
    if (win) note(win);
    else for (const goal of goals) findings.endings.set(goal, null);
  }

  if (goals.some((goal) => findings.endings.get(goal))) {
    findLostStates(solver, root, {
      patience: reductions === "always" ? 0 : 8,
      onLost: (route) => noteDeadEnd(findings, solver, root, route),
      onSearch(search) {
        findings.search = search;
      },
    });
    findings.search = undefined;
  }
  findings.settled = true;

  for (const ending of model.program.endings.filter((ending) => !findings.endings.has(ending))) {
    const route = new Solver(model, [ending], budget).win(root);
    if (route) note(route);
    else findings.endings.set(ending, null);
  }
}

/** Finds the losing move of a route into a lost state, and a short way to it. */
function noteDeadEnd(findings: Findings, solver: Solver, root: State, lost: readonly Rule[]): void {
  const relaxation = relaxationOf(solver.model, solver.budget) as Relaxation;
  const { deadEnds } = findings;
  const keyOf = (route: readonly Rule[]): string => losingKey(route.at(-1) as Rule);
  const route = cutAtLoss(solver, root, lost);
  if (deadEnds.length >= MOST_DEAD_ENDS || deadEnds.some((other) => keyOf(other) === keyOf(route))) return;
  const index = deadEnds.push(route) - 1;
  findings.settled = true;

  const { structure } = relaxation;
  const last = route.at(-1) as Rule;
  const heroes = structure.exactly(stateAfter(root, route.slice(0, -1)).slice(0, solver.model.steering));
  let start = route;
  for (const clauses of [last.clauses, [...last.clauses.filter(({ x }) => x >= solver.model.steering), ...heroes]]) {
    const direct = start === route ? pursue(relaxation, root, [{ clauses }]) : undefined;
    if (direct && !solver.win(stateAfter(direct.state, [last]))) start = [...direct.route, last];
  }
  const end = stateAfter(root, start);
  const plainlyLost = solver.hopeless(end);
  const accept = (state: State): boolean =>
    plainlyLost ? solver.hopeless(state) : state.every((value, x) => value === end[x]);
  const short = cutAtLoss(solver, root, shorten(structure, solver.budget, root, start, accept));
  if (short.length < route.length && keyOf(short) === keyOf(route)) deadEnds[index] = short;
}
