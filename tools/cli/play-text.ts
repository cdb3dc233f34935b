import type { Adventure } from "../../plugins/adventure/rules/index.ts";
import { nameOf, spoken, typingIn } from "../../src/adventure/index.ts";

// A game as the terminal shows it, and moves as they are typed there.

type Game = Adventure.Api;

const wordsOf = (text: string): string =>
  (
    text
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [text]
  ).join("");

function asks({ waiting }: Game): boolean {
  const rest = waiting();
  return rest?.op === "menu" && rest.question !== undefined;
}

/** The moves on offer, each choice with its text. */
function offersOf({ waiting, moves, facts }: Game): { move: string; said?: string }[] {
  const rest = waiting();
  return moves().map((move) => {
    const choice = rest?.op === "menu" && rest.choices.find(({ id }) => move === `choose ${id}`);
    return choice ? { move, said: spoken(choice.line, facts()).text } : { move };
  });
}

/** The move that a line means. A choice can be given by its words or its id, with or without `choose`. */
export function moveMeant(game: Game, line: string): string {
  // To a route, `choose 2` is the second choice, whatever the choices say.
  if (game.waiting()?.op !== "menu" || /^choose\s+\d+$/i.test(line)) return line;
  const choices = offersOf(game).filter(({ said }) => said !== undefined);
  if (choices.some(({ move }) => move === line)) return line;
  const typed = [wordsOf(line), wordsOf(`choose ${line}`)];
  const meant = choices.filter(({ move, said }) =>
    [move, `choose ${said}`].some((one) => typed.includes(wordsOf(one))),
  );
  return meant.length === 1 && meant[0] ? meant[0].move : line;
}

/** The choice whose text begins with these words, if there is only one. */
function choiceBegun(game: Game, line: string): string | undefined {
  const begun = offersOf(game).filter(({ said }) => said !== undefined && wordsOf(said).startsWith(wordsOf(line)));
  return begun.length === 1 ? begun[0]?.move : undefined;
}

/** At the prompt a move can also be its number, a choice its first words, and at a question `type` can be left out. */
export function moveTyped(game: Game, line: string): string | undefined {
  if (asks(game)) return typingIn(line) ? line : `type ${line}`;
  if (/^\d+$/.test(line)) return game.moves()[Number(line) - 1];
  const move = moveMeant(game, line);
  if (game.waiting()?.op !== "menu" || /^(choose|luck)\b/i.test(move)) return move;
  // Words that fit no choice are refused as one, which lists those on offer.
  return choiceBegun(game, line) ?? `choose ${move}`;
}

/** Says so if a story has come to a loose end. */
export function stuckAt({ waiting, program }: Game): string | undefined {
  const rest = waiting();
  if (rest?.op !== "menu" || rest.looseEnd === undefined) return undefined;
  return `${program.sources.get(rest.talk)}: ${rest.looseEnd}. This is a dead end.`;
}

export const sceneText = ({ program, state }: Game): string => `[${program.scenes.get(state().scene)?.title}]`;

export function movesText(game: Game): string {
  const lines = offersOf(game).map(({ move, said }, index) => {
    const quoted = said === undefined ? "" : /^["“]/.test(said) ? `: ${said}` : `: "${said}"`;
    return `${(asks(game) ? "" : String(index + 1)).padStart(3)}  ${move}${quoted}\n`;
  });
  return `\n${stuckAt(game) ?? lines.join("")}`.replace(/^\n$/, "");
}

export function inventoryText({ referee, facts }: Game): string {
  const names = referee.inventory(facts()).map((item) => {
    const { text } = nameOf(item, facts());
    return `${item.id === text ? text : `${text} (${item.id})`}${item.count ? ` ×${facts().get(item.count)}` : ""}`;
  });
  return `You are carrying: ${names.join(", ") || "nothing"}.`;
}

/** A line for each variable, such as `  coins = 2`. */
export function variableLines({ state }: Game): string[] {
  return Object.entries(state().vars).map(([id, value]) => `  ${id} = ${JSON.stringify(value)}`);
}
