import { didYouMean, InkgateError } from "../../kernel/index.ts";
import type { MenuChoice, RestOp } from "./ops.ts";
import type { Program } from "./program.ts";

/** One gate answer of an adventure. */
export type Move = {
  readonly intent: string;
  readonly payload: { readonly target: string; readonly item?: string } | { readonly ms: number };
};
export type TargetMove = {
  readonly intent: string;
  readonly payload: { readonly target: string; readonly item?: string };
};

/** Moves that are no verb. A game's own verb cannot take one of these names. */
export const ENGINE_INTENTS = ["give", "go", "switch", "choose", "wait", "step", "walk"];
/** What a route can hold beside moves: a flow's sample route, a raw answer to a flow, and the result of a draw. */
export const DIRECTIVES = ["outcome", "answer", "luck"];

export function moveOf(intent: string, target: string, item?: string): TargetMove {
  return { intent, payload: item === undefined ? { target } : { item, target } };
}

/** The move that picks a menu's choice. At a question, that is typing the text that it stands for. */
export function choiceMove({ question }: RestOp & { op: "menu" }, { id }: MenuChoice): TargetMove {
  return moveOf(question ? "type" : "choose", id);
}

/** What follows `type`, as it was typed, if the line is such a move. */
export function typingIn(text: string): TargetMove | undefined {
  const [whole, typed = ""] = /^type(?:\s(.*))?$/is.exec(text.trim()) ?? [];
  return whole === undefined ? undefined : moveOf("type", typed.trim());
}

/** `use key on padlock` */
export function moveText({ intent, payload }: Move): string {
  if ("ms" in payload) return `wait ${payload.ms}`;
  const { target, item } = payload;
  return item === undefined ? `${intent} ${target}` : `${intent} ${item} ${intent === "give" ? "to" : "on"} ${target}`;
}

const FILLERS = ["at", "to", "the"];
const JOINERS: Record<string, readonly string[] | undefined> = { use: ["on", "with"], give: ["to"] };

/** What can be named now: each id with its name. It is asked only when a word is not plainly an id. */
export type Nameable = () => Iterable<readonly [id: string, name: string]>;

/** Reads a move as people type it: any letter case and spacing, "look at the mug", and names as well as ids. */
export function parseMove(text: string, { verbs }: Program, nameable: Nameable): Move {
  const typing = verbs.has("type") ? undefined : typingIn(text);
  if (typing) return typing;
  const typed = text.normalize().trim();
  const [first = "", ...words] = (verbs.has("pick") ? typed : typed.replace(/^pick\s+up\b/i, "take")).split(/\s+/);
  const intents = [...verbs.keys(), ...ENGINE_INTENTS];
  const intent = intents.includes(first) ? first : intents.find((known) => known.toLowerCase() === first.toLowerCase());
  const unreadable = (fix: string): InkgateError =>
    new InkgateError(`"${text.trim().slice(0, 200)}" is not a move.`, fix);
  if (intent === undefined) {
    throw unreadable(`${didYouMean(first, intents)}A move starts with one of: ${intents.join(", ")}.`);
  }
  if (intent === "wait") {
    if (words.length !== 1 || !/^\d{1,15}$/.test(words[0] ?? "")) throw unreadable('Give milliseconds: "wait 1000".');
    return { intent, payload: { ms: Number(words[0]) } };
  }
  if (words.length === 0) throw unreadable(`Say what: "${intent} <id>".`);

  const joiners = Object.hasOwn(JOINERS, intent) ? (JOINERS[intent] ?? []) : [];
  const joint = words.findIndex((word, at) => at > 0 && at < words.length - 1 && joiners.includes(word.toLowerCase()));
  if (joint > 0) {
    return moveOf(intent, idOf(words.slice(joint + 1), nameable), idOf(words.slice(0, joint), nameable));
  }
  if (intent === "give") throw unreadable('Say to whom: "give <item> to <id>".');
  return moveOf(intent, idOf(words, nameable));
}

function idOf(words: readonly string[], nameable: Nameable): string {
  const typed = words.join(" ");
  const named = [...nameable()];
  const fold = (text: string): string => text.normalize().toLowerCase().trim().replace(/\s+/g, " ");
  const tiers: ((entry: readonly [string, string]) => boolean)[] = [
    ([id]) => id === typed,
    ([id]) => fold(id) === fold(typed),
    ([, name]) => fold(name) === fold(typed),
  ];
  for (const matches of tiers) {
    const [id, ...others] = new Set(named.filter(matches).map(([id]) => id));
    if (id === undefined) continue;
    if (others.length === 0) return id;
    throw new InkgateError(`"${typed}" could mean ${[id, ...others].join(" or ")}.`, "Spell the id exactly.");
  }
  return words.length > 1 && FILLERS.includes(fold(words[0] ?? "")) ? idOf(words.slice(1), nameable) : typed;
}
