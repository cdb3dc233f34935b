import {
  type Case,
  type Facts,
  moveOf,
  type Program,
  type Referee,
  type TargetMove,
} from "../../../src/adventure/index.ts";
import type { Clicks, Offer, Subject } from "./types.ts";

export type Hand = {
  readonly referee: Referee;
  readonly facts: Facts;
  readonly scene: string | null;
  readonly clicks: Clicks;
  readonly verb: string | undefined;
  readonly held: string | undefined;
};

/** Of the verbs that a target handles, a plain click takes the first of these, and then the game's own. */
const LIKELIEST = ["talk", "take", "use"];

/** Whether a game has a use for any item on a hero. In one that has none, the hero never stands in a click's way. */
export function usesItemsOnHeroes({ heroes, items, scenes }: Program): boolean {
  const entries = [...scenes.values()].flatMap(({ targets }) => heroes.flatMap(({ id }) => targets.get(id) ?? []));
  return (
    entries.some(({ handlers }) => [...handlers.keys()].some((key) => key.startsWith("with "))) ||
    [...items.values()].some(({ handlers }) => heroes.some(({ id }) => handlers.has(`with ${id}`)))
  );
}

/** What a click on something does, with a verb chosen, an item in hand, or neither. */
export function offerFor(hand: Hand, subject: Subject, secondary: boolean): Offer {
  const { referee, clicks, verb, held } = hand;
  const { id, kind, playable } = subject;
  const on = (intent: string): TargetMove => moveOf(intent, id);
  const move = (intent: string): Offer => ({ does: "move", move: on(intent) });
  const ask = (intents: readonly string[]): Offer => ({ does: "ask", moves: intents.map(on) });
  const switching = playable ? ["switch"] : [];
  const everything = [...(kind === "exit" ? ["go"] : []), ...referee.program.verbs.keys(), ...switching];
  const actions = [...actionsOf(hand, subject), ...switching];

  if (secondary) return clicks === "coin" ? ask(everything) : move("look");
  if (kind === "item" && id === held) {
    // With no verbs on screen, this is the way to all of an item's own.
    const all = clicks === "coin" ? everything : ["look", ...actions];
    const onHero = onUnseenHero(hand, id);
    if (onHero) return { does: "ask", moves: [onHero, ...all.map(on)] };
    if (clicks !== "best" && actions.length > 1) return ask(all);
    const own = actions.includes("use") ? "use" : actions[0];
    return own === undefined ? { does: "stow" } : move(own);
  }
  if (held !== undefined) return withItem(hand, held, subject);
  if (kind === "item" && (verb === undefined || (verb === "use" && !actions.includes("use")))) return { does: "hold" };
  if (verb !== undefined) return move(verb);
  if (clicks === "coin" && kind !== "exit") return ask(everything);
  if (kind === "exit") return clicks === "ask" && actions.length > 0 ? ask(["go", ...actions]) : move("go");
  if (clicks === "ask" && actions.length > 1) return ask(actions);
  return move(actions[0] ?? (kind === "person" && !subject.verbs.includes("look") ? "talk" : "look"));
}

/** The case of a move, if the rules have it on offer. */
function listed({ referee, scene, facts }: Hand, move: TargetMove): Case | undefined {
  const found = scene === null ? undefined : referee.caseOf(scene, facts, move);
  return found?.listed ? found : undefined;
}

/** Whether two moves run one script, with or without a walk before it. */
function alike(one: Case, other: Case | undefined): boolean {
  return one.outcome !== undefined && other?.outcome !== undefined && one.outcome.endsWith(other.outcome);
}

/** The verbs besides "look" that do something to it, the likeliest first. One that darkness answers as it does looking is none. */
function actionsOf(hand: Hand, { id, verbs }: Subject): string[] {
  const others = [...new Set([...LIKELIEST, ...hand.referee.program.verbs.keys()])].filter((verb) => verb !== "look");
  const caught = (verb: string): boolean => {
    const found = listed(hand, moveOf(verb, id));
    return found !== undefined && !alike(found, listed(hand, moveOf("look", id)));
  };
  return [...new Set([...others.filter((verb) => verbs.includes(verb)), ...others.filter(caught)])];
}

/** A close-up shows no hero to click on. */
function onUnseenHero(hand: Hand, item: string): TargetMove | undefined {
  const { scenes, player } = hand.referee.program;
  const move = moveOf("use", hand.facts.get(player) as string, item);
  return scenes.get(hand.scene ?? "")?.closeUp && listed(hand, move) ? move : undefined;
}

function withItem(hand: Hand, item: string, { id, kind }: Subject): Offer {
  const { items, player } = hand.referee.program;
  const [give, use] = [moveOf("give", id, item), moveOf("use", id, item)];
  const [gives, uses] = [listed(hand, give), listed(hand, use)];
  if (gives && uses && !alike(gives, uses)) return { does: "ask", moves: [give, use] };
  // Nobody is handed a clue or a spell.
  const handed = kind === "person" && id !== hand.facts.get(player) && items.get(item)?.spec.bag === undefined;
  return { does: "move", move: !uses && (gives || handed) ? give : use };
}
