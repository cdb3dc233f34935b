import type { Program } from "../../adventure/index.ts";
import { Budget, TooLarge, within } from "../budget.ts";
import { Cover } from "../cover/cover.ts";
import { Invariants } from "../cover/invariants.ts";
import { investigate } from "../cover/suspects.ts";
import { NEW_GAME } from "../model/model.ts";
import { FAILS, type Rule, same, stateAfter, wanting } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import type { DeadEnd, Failure, Proof, ProofOptions } from "../proof.ts";
import { Performance } from "../routes/performance.ts";
import { shorten } from "../routes/shorten.ts";
import { explainLoss, isStep, moveWords, sceneOf } from "../routes/wording.ts";
import { Exploration } from "../search/exploration.ts";
import { narrowest } from "../search/model-of.ts";
import { FIRST_EFFORT, Solver } from "../search/solver.ts";
import { TimedSolver } from "../time/timed-solver.ts";
import { JoinedModel, type Update } from "./joined-model.ts";

const PLAIN_WORK = 2_000_000;
const MOST_EFFORT = 64 * FIRST_EFFORT;

/** Adds to a new game's proof whether every save of an earlier release can still be won. */
export function proveUpdate(program: Program, update: Update, proof: Proof, options: ProofOptions): Proof {
  if (proof.verdict === "unwinnable") return proof;
  const budget = new Budget(options);
  let why = "No plan was found for some saves of the earlier release, and none of them was shown to be lost.";
  const found = within(
    () => examine(program, update, options, budget),
    ({ message }) => (why = message),
  );
  const deadEnds = [...(found?.deadEnds ?? []), ...proof.deadEnds];
  const verdict = deadEnds.length > 0 ? "dead-end" : found ? proof.verdict : "unknown";
  const failures = [...proof.failures, ...(found?.failures ?? [])];
  const growth = verdict === "unknown" && { growth: [...(proof.growth ?? []), ...(found ? [] : [why])] };
  return { ...proof, verdict, deadEnds, failures, ...growth, states: proof.states + budget.states };
}

function examine(
  program: Program,
  update: Update,
  { goals = program.goals, method, refuted }: ProofOptions,
  budget: Budget,
): Pick<Proof, "deadEnds" | "failures"> | undefined {
  const talks = new Set<string>();
  const join = (): JoinedModel =>
    narrowest(budget, (most) => new JoinedModel(program, update, budget, { talks, refuted, most }));
  let joined = join();
  while (joined.model.skippedLastWords(goals, talks)) joined = join();
  const { model, earlier, root } = joined;
  if (!model.complete || !earlier.complete) throw new TooLarge(`it has ${model.unlisted ?? earlier.unlisted}`);
  const solver = new Solver(model, goals, budget);
  const timed = new TimedSolver(solver);
  const before = new TimedSolver(new Solver(earlier, [], budget));
  const start = before.walks.momentOf(NEW_GAME, earlier.stateOf(NEW_GAME) as State);
  const originals = (route: readonly Rule[]): Rule[] => route.flatMap((rule) => joined.originals.get(rule) ?? []);
  const routeOf = (route: readonly Rule[]): string[] | undefined => {
    const rules = originals(route);
    const end = stateAfter(start.state, rules);
    const beats = before.time(start, rules, (state) => same(state, end));
    return beats && Performance.routeOf(earlier, NEW_GAME, beats, true);
  };

  const failing = solver.reach(root, (rule) => rule.ending === FAILS && joined.isEarlier(rule.action.control), true);
  const failed = failing && routeOf(failing);
  const failures: Failure[] = failed
    ? [{ route: failed, where: "saves.migrations", message: "A migration fails.", afterLoading: [] }]
    : [];
  if (failing && !failed) return undefined;

  const isToday = (state: State): boolean => !joined.isEarlier(state[CONTROL] as number);

  /** Cuts a route at the first save along it that is lost. */
  function describe(long: readonly Rule[], isLost: (state: State) => boolean): DeadEnd | undefined {
    const { structure } = solver;
    const keeps = (state: State): boolean => isToday(state) && solver.hopeless(state);
    const route = keeps(stateAfter(root, long)) ? shorten(structure, budget, root, long, keeps) : long;
    const played = originals(route).length;
    const saves = [...Array(played + 1).keys()].flatMap((length) => {
      const state = stateAfter(root, route.slice(0, length));
      const load = model.rulesAt(state).find((rule) => !joined.originals.has(rule) && rule.ending === undefined);
      return load ? { length, state: stateAfter(state, [load]) } : [];
    });
    const good = saves.findLastIndex(({ state }) => !isLost(state));
    const lost = saves[good + 1] ?? { length: played, state: stateAfter(root, route) };
    const lines = routeOf(route.slice(0, lost.length));
    if (!lines) return undefined;
    const turn = originals(route.slice(saves[good]?.length ?? 0, lost.length));
    const later = saves[good + 1] ? [] : route.slice(played + 1);
    const last = later.at(-1) ?? turn.findLast((rule) => isStep(earlier, rule)) ?? turn.at(-1);
    const scene = sceneOf(earlier, stateAfter(start.state, originals(route.slice(0, saves[good]?.length ?? 0))));
    const reason = explainLoss(solver, saves[good]?.state ?? (model.stateOf(NEW_GAME) as State), lost.state);
    const afterLoading = later.flatMap(({ action, luck }) => (action.text === undefined ? [] : [...luck, action.text]));
    return {
      route: lines,
      move: last ? moveWords(last) : "the start of the game",
      scene,
      where: last?.where ?? scene,
      reason,
      afterLoading,
    };
  }

  const search = new Exploration(model, root, true, budget);
  const limit = method === "states" ? Infinity : PLAIN_WORK / (root.length + 10);
  if (method !== "plans" && search.run(() => search.graph.size > limit)) {
    const route = search.routeToLoss(solver.goals, isToday);
    const deadEnd = route && describe(route, (state) => !solver.canWin(state));
    if (deadEnd || (!route && !timed.timed)) return { deadEnds: deadEnd ? [deadEnd] : [], failures };
  }
  search.graph.release();

  const invariants = new Invariants(solver.relaxation, root, true);
  const today = wanting(
    CONTROL,
    [...model.controls.keys()].filter((control) => !joined.isEarlier(control)),
  );
  const all = invariants.narrow(invariants.all, [today]);
  const first = all && (invariants.narrow(all, [wanting(CONTROL, [model.heroAt(root[CONTROL] as number)])]) ?? all);
  const home = first && (invariants.sample(first) ?? invariants.sample(all));
  if (!all || !home) return { deadEnds: [], failures };
  // Timers keep step with each other across the update only if none has changed.
  const inStep = JSON.stringify(program.spec.timers) === JSON.stringify(update.earlier.spec.timers);
  const fresh = timed.walks.momentOf(NEW_GAME, model.stateOf(NEW_GAME) as State);
  const scheduler = timed.schedulerAt(inStep ? fresh : { ...fresh, left: fresh.left.map(() => null) });
  let deadEnd: DeadEnd | undefined;
  let doubtful = false;
  for (let effort = FIRST_EFFORT; effort <= MOST_EFFORT && !deadEnd; effort *= 4) {
    const covered = [undefined, ...(scheduler ? [scheduler] : [])].every((own) => {
      const cover = new Cover({
        solver,
        invariants,
        scheduler: own,
        effort,
        onStuck(state, like, why) {
          const found = deadEnd ? undefined : investigate(timed, invariants, { state, like, why }, effort, [today]);
          if (found?.route) deadEnd = describe(found.route, found.isLost);
          if (deadEnd) budget.giveUp();
          doubtful ||= found?.route !== undefined;
          if (found) invariants.overlook(found.cause);
          return found !== undefined;
        },
      });
      return budget.attempt(Number.MAX_SAFE_INTEGER, () => cover.covers(all, home));
    });
    if (covered && !deadEnd) return doubtful ? undefined : { deadEnds: [], failures };
  }
  return deadEnd && { deadEnds: [deadEnd], failures };
}
