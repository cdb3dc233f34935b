import { moveText, nameOf, type Program } from "../adventure/index.ts";
import { Budget, type Limits, within } from "./budget.ts";
import { Guide } from "./guide.ts";
import { type Model, NEW_GAME, type Standing } from "./model/model.ts";
import { type Action, type Rule, stateAfter } from "./model/rules.ts";
import type { State } from "./model/variables.ts";
import { Performance } from "./routes/performance.ts";
import { isStep, moveWords, sceneOf, statement } from "./routes/wording.ts";
import { keepsWithin, modelOf } from "./search/model-of.ts";
import { type Beat, rulesOf } from "./time/walks.ts";

/** What a wait is for. `until` says it in the maker's ids, and `who` is whoever then comes to `scene`, or leaves for none. */
export type Awaited = {
  readonly ms: number;
  readonly timer: string | undefined;
  readonly until: string;
  readonly who?: string;
  readonly scene?: string | null;
};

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
      /** If the move to play now is a wait. */
      readonly wait?: Awaited;
    }
  /** The game is over, or the budget ran out. */
  | { readonly kind: "ended" | "unknown" }
  /** No goal can be reached any more. With a game that can be rewound: how many moves back it could last be won. */
  | { readonly kind: "lost"; readonly rewind?: number };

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

/**
 * Gives hints for one game. Each comes from a whole route to a goal, so none leads into a dead end, and that route is
 * kept while the player follows it. It touches no DOM, timer or file, and so can run in a worker.
 */
export function createHinter(program: Program, limits: Partial<Limits> = {}): Hinter {
  const budget = (): Budget => new Budget({ seconds: 10, megabytes: 128, ...limits });
  let shared: Guide | undefined;

  function hint(standing: Standing, spending: Budget): Hint<Advice> {
    shared ??= new Guide(modelOf(program, NEW_GAME, spending));
    shared.model.chargeTo(spending);
    // A save from another release can hold values that no new game has.
    const held = shared.model.stateOf(standing);
    if (!held || !keepsWithin(shared.model, held, spending)) shared = new Guide(modelOf(program, standing, spending));
    const state = shared.model.stateOf(standing) as State;
    const beats = shared.wayFrom(standing, state, spending);
    return beats ? stepOf(shared.model, standing, state, beats) : { kind: "lost" };
  }

  return {
    hint(standing) {
      if (standing.facts.get(program.ending) !== null) return { kind: "ended" };
      return within(() => hint(standing, budget())) ?? { kind: "unknown" };
    },
  };
}

function adviceOf(rule: Rule): Advice {
  const { move, outcome, timer } = rule.action;
  return { text: moveWords(rule), move, outcome, timer };
}

const spoken = ({ action }: Rule): boolean => action.text !== undefined || action.timer !== undefined;

/** A trigger that is armed again, or a follower who comes along, is no reason to name a walk or a switch. */
function isWorthNaming(model: Model, rule: Rule): boolean {
  const intent = rule.action.move?.intent;
  if (rule.action.timer !== undefined) return rule.ending !== undefined;
  if (intent !== "go" && intent !== "switch") return spoken(rule) && isStep(model, rule);
  const clauses = rule.clauses.filter(({ x }) => {
    const fact = model.byIndex[x - 1]?.fact;
    return !fact?.id.startsWith("trigger:") && !(fact?.group === "cast" && model.program.cast.get(fact.id)?.leader);
  });
  return isStep(model, { ...rule, clauses });
}

/** Of the way to a step, the moves that a player could not guess from the step alone. */
function leadsOf(model: Model, state: State, way: readonly Rule[], nested: boolean): Lead<Advice>[] {
  const kindOf = (rule: Rule): string => model.controlOf(rule).kind;
  const opening = nested ? way.findLastIndex((rule) => kindOf(rule) === "idle") : way.length;
  return way.flatMap((rule, at) => {
    if (rule.action.text === undefined || (at < opening && kindOf(rule) !== "meeting")) return [];
    const who = model.controlOf(rule).hero;
    return { who, scene: sceneOf(model, stateAfter(state, way.slice(0, at))), move: adviceOf(rule) };
  });
}

/** The wait that some beats begin with, if they do, and the change that it is for. */
function waitOf(model: Model, state: State, beats: readonly Beat[]): Awaited | undefined {
  const first = beats.findIndex(({ rule }) => rule?.action.text !== undefined);
  const waiting = first < 0 ? beats : beats.slice(0, first + 1);
  const firings = rulesOf(waiting).filter(({ action }) => action.timer !== undefined);
  const next = waiting.findIndex(({ rule }) => rule?.action.timer !== undefined);
  const ms = waiting.slice(0, next < 0 ? undefined : next + 1).reduce((sum, beat) => sum + beat.ms, 0);
  if (ms === 0) return undefined;
  const timer = firings.at(-1)?.action.timer;
  const then = stateAfter(state, firings);
  const changes = model.byIndex.filter(({ x, fact }) => then[x] !== state[x] && fact.group !== "marks");
  const change = changes.find(({ fact }) => fact.group === "cast") ?? changes[0];
  if (!change) return { ms, timer, until: timer ? `the timer ${timer} fires` : "the moment is right" };
  const value = change.values[then[change.x] as number] as string | null;
  const who = change.fact.group === "cast" && { who: change.fact.id, scene: value };
  return { ms, timer, until: statement(model, change, value), ...who };
}

function stepOf(model: Model, standing: Standing, state: State, beats: readonly Beat[]): Hint<Advice> {
  const { program } = model;
  const route = rulesOf(beats);
  const index = route.findIndex((rule) => isWorthNaming(model, rule));
  const step = route[index];
  const way = route.slice(0, Math.max(index, 0));
  const before = stateAfter(state, way);
  const scene = program.scenes.get(sceneOf(model, before));
  const control = model.controlOf(before);

  const smallTalk = model.controlOf(state).kind === "running" && standing.frames.length > 0;
  const closing = smallTalk ? new Performance(model, standing).smallTalkMove() : undefined;
  const first = route.find(spoken)?.action;
  const wait = closing ? undefined : waitOf(model, state, beats);
  const next = closing ? moveText(closing) : wait || !first?.text ? `wait ${wait?.ms ?? 0}` : first.text;

  const called = (id: string): string => {
    const named = scene?.targets.get(id) ?? program.items.get(id) ?? program.cast.get(id) ?? scene?.exits.get(id);
    return named ? nameOf(named, standing.facts).text : id;
  };
  const isNamed = (id: string): boolean => scene?.targets.has(id) || program.cast.has(id) || program.items.has(id);
  const { item, target } = step?.action.move?.payload ?? {};
  const op = control.kind === "menu" ? control.node.op : undefined;
  const menu = op?.op === "menu" ? op : undefined;
  const [, talker] = menu?.talk.split(".") ?? [];
  const what = (menu ? [talker !== undefined && isNamed(talker) ? talker : undefined] : [item, target]).flatMap((id) =>
    id === undefined ? [] : called(id),
  );
  const choice = menu?.question ? target : menu?.choices.find(({ id }) => id === target)?.line.text;
  const move = step
    ? adviceOf(step)
    : { text: next, move: closing ?? first?.move, outcome: first?.outcome, timer: first?.timer };
  const leads = leadsOf(model, state, way, op !== undefined);
  return {
    kind: "step",
    scene: scene?.id ?? "",
    where: scene ? nameOf(scene, standing.facts).text : "",
    what: choice ? [...what, choice] : what,
    move,
    who: control.hero,
    next,
    ...(wait && { wait }),
    ...(leads.length > 0 && { first: leads }),
    ...(talker !== undefined && { talker }),
    ...(op?.op === "flow" && { flow: op.rules.id }),
  };
}
