import { createInterface } from "node:readline";
import type { Adventure } from "../../plugins/adventure/rules/index.ts";
import type { Saves } from "../../plugins/adventure/saves/index.ts";
import { InkgateError } from "../../src/kernel/index.ts";
import { errorText, type Terminal } from "./command.ts";
import { inventoryText, movesText, moveTyped, variableLines } from "./play-text.ts";

const HELP = "Type a move or its number, or the words of a choice. Also: moves, inventory, vars, undo, help, quit.";
const SHORT = new Map(
  Object.entries({ "?": "help", look: "moves", l: "moves", i: "inventory", exit: "quit", q: "quit" }),
);

type Deps = {
  readonly adventure: Adventure.Api;
  readonly saves: Saves.Api;
  readonly terminal: Terminal;
  play(move: string): Promise<void>;
  save(): Promise<void>;
};

/** Plays what is typed, until the game or the input ends. */
export async function playTyped({ adventure, saves, terminal, play, save }: Deps): Promise<void> {
  const prompting = process.stdin.isTTY && !terminal.json;
  const completer = (typed: string): [string[], string] => [
    adventure.moves().filter((move) => move.startsWith(typed)),
    typed,
  ];
  const input = createInterface({ input: process.stdin, completer, ...(prompting && { output: process.stdout }) });
  // At a prompt, a death can still be taken back.
  const mayUndo = (): boolean =>
    prompting && saves.canRewind() && !adventure.program.goals.includes(adventure.state().ending ?? "");
  const ended = (): boolean => adventure.waiting()?.op === "ended" && !mayUndo();

  async function answer(word: string, text: string): Promise<string> {
    if (word === "help") return HELP;
    if (word === "inventory") return inventoryText(adventure);
    if (word === "vars") return variableLines(adventure).join("\n") || "The game has no variables.";
    if (word === "undo") {
      const last = saves.history().at(-1);
      terminal.say((await saves.rewind()) > 0 ? `Took back "${last?.text}".` : "There is no move to take back.");
    } else if (word !== "moves") {
      const move = moveTyped(adventure, text);
      if (move === undefined) throw new InkgateError(`There is no move ${text}.`, 'Type "moves" to see them.');
      if (!prompting || move !== text) terminal.say(`> ${move}`);
      await play(move);
      await save();
    }
    return movesText(adventure);
  }

  terminal.say(`${HELP}\n${movesText(adventure)}`);
  if (prompting) input.prompt();
  for await (const line of ended() ? [] : input) {
    const text = line.trim();
    const word = SHORT.get(text.toLowerCase()) ?? text.toLowerCase();
    if (word === "quit") break;
    if (text !== "" && !text.startsWith("#")) terminal.say(await answer(word, text).catch(errorText));
    if (ended()) break;
    if (adventure.waiting()?.op === "ended") terminal.say('Type "undo" or "quit".');
    if (prompting) input.prompt();
  }
  input.close();
}
