import { moveText, type Program } from "../adventure/index.ts";
import { Budget, type Limits, within } from "./budget.ts";
import { Model, type Standing } from "./model/model.ts";
import { type Action, fire, type Rule, stateAfter } from "./model/rules.ts";
import { CONTROL, type State, TooLarge } from "./model/variables.ts";
import { NEW_GAME } from "./proof.ts";
import { Machine } from "./routes/machine.ts";
import { Performance } from "./routes/performance.ts";
import { keyOf } from "./routes/shorten.ts";
import { isStep, moveWords, sceneOf } from "./routes/wording.ts";
import { Solver } from "./search/solver.ts";

/** A move that a step needs first, with who makes it and where. */
type Lead<Deed> = { readonly who: string; readonly scene: string; readonly move: Deed };

/** What a hint advises: a move, the outcome of a hand-written flow, or a wait for a timer. `text` spells it. */
export type Advice = Pick<Action, "move" | "outcome" | "timer"> & { readonly text: string };

export type Hint<Deed = string> =
  | {
      readonly kind: "step";
      /** First grade: the scene of the next useful step, by id and by title. */
      readonly scene: string;
      readonly where: string;
      /** Second grade: the names of what it is done with. */
      readonly what: readonly string[];
      /** Third grade: the step itself, and who makes it. */
      readonly move: Deed;
      readonly who: string;
      /** The move to play now: the step, or the first move on the way to it. */
      readonly next: string;
      /** Where there are any: the items to hand over first, and the moves that open the step's conversation or flow. */
      readonly first?: readonly Lead<Deed>[];
      /** The id of the partner, for a step in a conversation. */
      readonly talker?: string;
      /** The id of the hand-written flow, for a step that is its outcome. */
      readonly flow?: string;
    }
  /** No goal can be reached any more, the game is over, or the budget ran out. */
  | { readonly kind: "lost" | "ended" | "unknown" };

export type Hinter = { hint(standing: Standing): Hint<Advice> };

/** A hint with its moves as a route would spell them. */
export function spellHint(hint: Hint<Advice>): Hint {
  if (hint.kind !== "step") return hint;
  const { move, first, ...rest } = hint;
  return {
    ...rest,
    move: move.text,
    ...(first && { first: first.map((lead) => ({ ...lead, move: lead.move.text })) }),
  };
}

/** A winning route, and how far along it each of its states is. */
type Plan = { readonly model: Model; readonly route: readonly Rule[]; readonly places: ReadonlyMap<string, number> };

/**
 * Gives hints for one game. Each comes from a whole route to a goal, so none leads into a dead end, and that route is
 * kept while the player follows it. It touches no DOM, timer or file, and so can run in a worker.
 */
export function createHinter(program: Program, limits: Partial<Limits> = {}): Hinter {
  const budget = (): Budget => new Budget({ seconds: 10, megabytes: 128, ...limits });
  let shared: Model | undefined;
  let plan: Plan | undefined;

  function hint(standing: Standing, spending: Budget): Hint<Advice> {
    shared ??= new Model(program, NEW_GAME, spending);
    shared.chargeTo(spending);
    const model = shared.stateOf(standing) ? shared : new Model(program, standing, spending);
    const state = model.stateOf(standing) as State;
    if (plan?.model !== model || !plan.places.has(keyOf(state))) {
      const route = new Solver(model, program.goals, spending).win(state);
      if (!route) return { kind: "lost" };
      const at = state.slice();
      const places = new Map(
        route.map((rule, index) => [keyOf(index > 0 ? fired(route[index - 1] ?? rule, at) : at), index]),
      );
      plan = { model, route, places };
    }
    return stepOf(model, standing, state, plan.route.slice(plan.places.get(keyOf(state))));
  }

  return {
    hint(standing) {
      if (standing.facts.get(program.ending) !== null) return { kind: "ended" };
      try {
        return within(() => hint(standing, budget())) ?? { kind: "unknown" };
      } catch (error) {
        if (error instanceof TooLarge) return { kind: "unknown" };
        throw error;
      }
    },
  };
}

function fired(rule: Rule, state: State): State {
  fire(rule, state);
  return state;
}

function adviceOf(rule: Rule): Advice {
  const { move, outcome, timer } = rule.action;
  return { text: moveWords(rule), move, outcome, timer };
}

const spoken = ({ action }: Rule): boolean => action.text !== undefined || action.timer !== undefined;

/** A trigger that is armed again, or a follower who comes along, is no reason to name a walk or a switch. */
function isWorthNaming(model: Model, rule: Rule): boolean {
  const intent = rule.action.move?.intent;
  if (intent !== "go" && intent !== "switch") return spoken(rule) && isStep(model, rule);
  const clauses = rule.clauses.filter(({ x }) => {
    const fact = model.byIndex[x - 1]?.fact;
    return !fact?.id.startsWith("trigger:") && !(fact?.group === "cast" && model.program.cast.get(fact.id)?.leader);
  });
  return isStep(model, { ...rule, clauses });
}

/** Of the way to a step, the moves that a player could not guess from the step alone. */
function leadsOf(model: Model, state: State, way: readonly Rule[], nested: boolean): Lead<Advice>[] {
  const kindOf = ({ action }: Rule): string | undefined => model.controls[action.control]?.kind;
  const opening = nested ? way.findLastIndex((rule) => kindOf(rule) === "idle") : way.length;
  return way.flatMap((rule, at) => {
    if (!spoken(rule) || (at < opening && kindOf(rule) !== "meeting")) return [];
    const who = model.controls[rule.action.control]?.hero ?? "";
    return { who, scene: sceneOf(model, stateAfter(state, way.slice(0, at))), move: adviceOf(rule) };
  });
}

function stepOf(model: Model, standing: Standing, state: State, route: readonly Rule[]): Hint<Advice> {
  const { program, slice } = model;
  const index = route.findIndex((rule) => isWorthNaming(model, rule));
  const step = route[index];
  const way = route.slice(0, Math.max(index, 0));
  const before = stateAfter(state, way);
  const scene = program.scenes.get(sceneOf(model, before));
  const control = model.controls[before[CONTROL] as number];

  const smallTalk = model.controls[state[CONTROL] as number]?.kind === "running" && standing.frames.length > 0;
  const closing = smallTalk ? new Performance(model, Machine.at(program, standing)).smallTalkMove() : undefined;
  const first = route.find(spoken)?.action;
  const timer = slice.timers.find(({ id }) => id === first?.timer);
  const next = closing ? moveText(closing) : (first?.text ?? `wait ${timer ? standing.facts.get(timer.left) : 0}`);

  const nameOf = (id: string): string =>
    (scene?.targets.get(id) ?? program.items.get(id) ?? program.cast.get(id) ?? scene?.exits.get(id))?.name ?? id;
  const { item, target } = step?.action.move?.payload ?? {};
  const op = control?.kind === "menu" ? control.node.op : undefined;
  const menu = op?.op === "menu" ? op : undefined;
  const [, talker] = menu?.talk.split(".") ?? [];
  const what = (menu ? [talker] : [item, target]).flatMap((id) => (id === undefined ? [] : nameOf(id)));
  const choice = menu?.question ? target : menu?.choices.find(({ id }) => id === target)?.line.text;
  const move = step
    ? adviceOf(step)
    : { text: next, move: closing ?? first?.move, outcome: first?.outcome, timer: first?.timer };
  const leads = leadsOf(model, state, way, op !== undefined);
  return {
    kind: "step",
    scene: scene?.id ?? "",
    where: scene?.title ?? "",
    what: choice ? [...what, choice] : what,
    move,
    who: control?.hero ?? "",
    next,
    ...(leads.length > 0 && { first: leads }),
    ...(talker !== undefined && { talker }),
    ...(op?.op === "flow" && { flow: op.rules.id }),
  };
}
