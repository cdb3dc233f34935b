import { moveOf, type Program, type TargetMove } from "../../../src/adventure/index.ts";
import type { Clicks, Offer, Subject } from "./types.ts";

export type Hand = {
  readonly program: Program;
  readonly scene: string | null;
  readonly clicks: Clicks;
  readonly verb: string | undefined;
  readonly held: string | undefined;
};

/** Of the verbs that a target handles, a plain click takes the first of these, and then the game's own. */
const LIKELIEST = ["talk", "take", "use"];

/** What a click on something does, with a verb chosen, an item in hand, or neither. */
export function offerFor(hand: Hand, subject: Subject, secondary: boolean): Offer {
  const { program, clicks, verb, held } = hand;
  const { id, kind, playable } = subject;
  const on = (intent: string): TargetMove => moveOf(intent, id);
  const move = (intent: string): Offer => ({ does: "move", move: on(intent) });
  const ask = (intents: readonly string[]): Offer => ({ does: "ask", moves: intents.map(on) });
  const switching = playable ? ["switch"] : [];
  const everything = [...(kind === "exit" ? ["go"] : []), ...program.verbs.keys(), ...switching];
  const actions = [...actionsOf(hand, subject), ...switching];

  if (secondary) return clicks === "coin" ? ask(everything) : move("look");
  if (kind === "item" && id === held) {
    // With no verbs on screen, this is the way to all of an item's own.
    if (clicks !== "best" && actions.length > 1) return ask(clicks === "coin" ? everything : ["look", ...actions]);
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

/** Whether an intercept makes a move of its own out of a verb. One that catches looking too, as darkness does, does not. */
function caughtBy({ program, scene }: Hand, id: string): (verb: string) => boolean {
  const intercepts = program.scenes.get(scene ?? "")?.intercepts ?? [];
  return (verb) => intercepts.some((one) => one.verbs.has(verb) && !one.verbs.has("look") && !one.except.has(id));
}

/** The verbs besides "look" that do something to it, the likeliest first. */
function actionsOf(hand: Hand, { id, verbs }: Subject): string[] {
  const [{ program }, caught] = [hand, caughtBy(hand, id)];
  const others = [...new Set([...LIKELIEST, ...program.verbs.keys()])].filter((verb) => verb !== "look");
  return [...new Set([...others.filter((verb) => verbs.includes(verb)), ...others.filter(caught)])];
}

function withItem(hand: Hand, item: string, { id, kind, verbs, playable }: Subject): Offer {
  const [give, use] = [moveOf("give", id, item), moveOf("use", id, item)];
  const caught = caughtBy(hand, id);
  const gives =
    playable || verbs.includes("give") || verbs.includes(`give ${item}`) || (kind !== "item" && caught("give"));
  const uses =
    verbs.includes(`with ${item}`) || hand.program.items.get(item)?.handlers.has(`with ${id}`) || caught("with");
  if (gives && uses) return { does: "ask", moves: [give, use] };
  return { does: "move", move: gives || (kind === "person" && !uses) ? give : use };
}
