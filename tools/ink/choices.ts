import type { InstructionOf } from "./code.ts";
import { type Action, nodeOf, type Offer } from "./graph.ts";
import type { Container } from "./inkjs.ts";
import { tidy } from "./output.ts";
import { Refusal } from "./refusal.ts";
import { copyFrames, type Frame, framesOf, prune, stateOf, topOf } from "./state.ts";
import { countOf, turnsSince, visit } from "./storage.ts";
import { asNumber, both, calculated, compared, keyOf, not, truthOf, type Value } from "./values.ts";
import { Way } from "./way.ts";

export const CHOICE_COUNT = "ink:choices";
export const TURNS = "ink:turns";
const MOST_FALLBACKS = 50;
export const OFFERED_AGAIN = new Refusal(
  "a loop offers this choice again and again.",
  "Offer it after the loop, or start a thread for each.",
);

/** Puts a choice on offer. Which menus it is part of is worked out once the whole story is known. */
export function offer(way: Way, { point, target, to }: InstructionOf<"choice">): void {
  const { code, outlook, offers, counts, variables } = way.deps;
  const wanted = point.hasCondition ? truthOf(way.pop()) : true;
  const tags: Value[][] = [];
  const texts = [point.hasChoiceOnlyContent, point.hasStartContent].filter(Boolean).map(() => {
    const text = way.pop();
    for (let top = way.state.stack.at(-1); typeof top === "object" && top.is === "tag"; top = way.state.stack.at(-1)) {
      tags.unshift([...top.of]);
      way.pop();
    }
    return text;
  });
  const name = code.names.of(target);
  const test = both("all", point.onceOnly ? compared("below", countOf(way, name), 1) : true, wanted);
  if (test === false) return;
  const frames = copyFrames(framesOf(way.state));
  (frames.at(-1) as Frame).pc = to;
  prune(frames, outlook);
  const { id, where } = code.names.choices.get(target) as { id: string; where: string };
  const at = { where, owner: way.at.owner };

  if (point.isInvisibleDefault) {
    const { fallbacks, from } = way.state;
    if (fallbacks.length > MOST_FALLBACKS) throw OFFERED_AGAIN;
    if (!fallbacks.some((one) => one.test === true)) fallbacks.push({ test, frames, from: visitsOn(way, from, to) });
  } else {
    const wording = { parts: tidy(texts.reverse(), "keep"), tags };
    const visited = visitsOn(way, way.state.from, to);
    const key = keyOf([way.context, frames, wording, test, visited]);
    if (!offers.has(key)) {
      const keeps = frames.flatMap(({ temps }) => Object.values(temps));
      const first = nodeOf({ op: "pass" }, at);
      const chosen = new Way(way.deps, stateOf(frames), first);
      passTurn(chosen);
      take(chosen, visited);
      chosen.join();
      offers.set(key, { id, name, at, once: point.onceOnly, keeps, wording, test, to: first });
    }
    way.emit({ op: "offer", offer: offers.get(key) as Offer }, at);
  }
  if (counts.choices) way.set(CHOICE_COUNT, calculated(variables.count(CHOICE_COUNT), "+", asNumber(test)));
}

/** The instruction that a choice counts its visits from. Any that gives the usual ones stands for the others. */
function visitsOn({ deps: { code }, state }: Way, from: number, to: number): number {
  const own = topOf(state).pc;
  const counted = (pc: number): Container[] =>
    code.visitedBetween(pc, to).filter((one) => one.visitsShouldBeCounted || one.turnIndexShouldBeCounted);
  return counted(from).length === counted(own).length ? own : from;
}

function passTurn(way: Way): void {
  const { counts, variables } = way.deps;
  if (counts.turns) way.set(TURNS, calculated(variables.count(TURNS), "+", 1));
  for (const name of counts.since) {
    const since = turnsSince(way, name);
    way.set(`since:${name}`, calculated(since, "+", asNumber(not(compared("below", since, 0)))));
  }
}

function take(way: Way, from: number): void {
  const { code, counts, variables } = way.deps;
  if (counts.choices) way.set(variables.count(CHOICE_COUNT).id, 0);
  way.state.from = from;
  for (const container of code.visitedBetween(from, topOf(way.state).pc)) visit(way, container);
}

/** The text has come to a stop: the player chooses, or the first fallback is taken, or the story is `over`. */
export function rest(way: Way, over: Action): void {
  const fall = (one: Way, index: number): void => {
    const fallback = one.state.fallbacks[index];
    const taken = (yes: Way): void => {
      Object.assign(yes.state, { threads: [copyFrames(fallback?.frames ?? [])], fallbacks: [] });
      take(yes, fallback?.from ?? 0);
    };
    if (fallback) one.when(fallback.test, taken, (no) => fall(no, index + 1));
    else one.stop(over);
  };
  way.fork(
    { op: "gate" },
    (yes) => yes.stop({ op: "menu", offers: [] }),
    (no) => fall(no, 0),
  );
}
