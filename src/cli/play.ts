import { createInterface } from "node:readline";
import { type Adventure, adventurePlugin, transcriptLine } from "../../plugins/adventure/index.ts";
import { createApp } from "../../plugins/create-app.ts";
import { createHeadless } from "../../testing/headless.ts";
import { InkgateError, messageOf } from "../kernel/index.ts";
import { loadGame } from "../toolchain/load-game.ts";
import { readRoute } from "../toolchain/route-file.ts";
import { type Command, EXIT, numberOption, type Terminal, textOption } from "./command.ts";

const HELP = 'Type a move such as "look hook" or "use key on door", or its number. Also: moves, inventory, help, quit.';

const command: Command = {
  usage: "<game>",
  summary: "Play a game in the terminal, or play a route file",
  options: {
    "--route <file>": "Play these moves, one a line, with # comments",
    "--seed <n>": "The seed of chance (default 1)",
  },
  async run([file = ""], options, terminal) {
    const routeFile = textOption(options, "route");
    const route = routeFile === undefined ? undefined : readRoute(routeFile);
    const app = createApp({
      plugins: [adventurePlugin],
      pluginConfigs: {
        adventure: { game: await loadGame(file), transcriptLimit: Infinity },
        model: { seed: numberOption(options, "seed", "whole") ?? 1 },
        log: { print: "silent" },
      },
    });
    const { adventure } = app;
    const { program } = adventure;
    /** What went wrong in the game's own scripts, and in a route. */
    const errors: string[] = [];
    const complain = (message: string): void => {
      errors.push(message);
      console.error(message);
    };
    app.on("flow:error", ({ error }) => complain(messageOf(error)));
    app.on(
      "adventure:transcript",
      (entry) => (route || entry.type !== "move") && terminal.say(transcriptLine(entry, program)),
    );

    terminal.say(`[${program.scenes.get(adventure.state().scene)?.title}]`);
    const run = await createHeadless(app).catch(() => undefined);
    if (run && !route && !(terminal.json && process.stdin.isTTY)) await converse(adventure, terminal);
    for (const { line, text } of route ?? []) {
      if (errors.length > 0) break;
      await adventure.play([text]).catch((error: unknown) => complain(`${routeFile}:${line}: ${messageOf(error)}`));
    }

    const transcript = adventure.transcript().map((entry) => transcriptLine(entry, program));
    const failure = errors.length > 0 ? { error: errors.join("\n") } : {};
    terminal.report({ ...adventure.state(), moves: adventure.moves(), transcript, ...failure });
    if (route && run && errors.length === 0) showMoves(adventure, terminal);
    return run && errors.length === 0 ? EXIT.fine : EXIT.problem;
  },
};
export default command;

async function converse(adventure: Adventure.Api, terminal: Terminal): Promise<void> {
  const completer = (typed: string): [string[], string] => [
    adventure.moves().filter((move) => move.startsWith(typed)),
    typed,
  ];
  const prompting = process.stdin.isTTY && !terminal.json;
  const input = createInterface({ input: process.stdin, completer, ...(prompting ? { output: process.stdout } : {}) });
  const ended = (): boolean => adventure.waiting()?.op === "ended";
  terminal.say(HELP);
  showMoves(adventure, terminal);
  if (prompting) input.prompt();
  for await (const line of ended() ? [] : input) {
    const text = line.trim();
    const word = text.toLowerCase();
    if (word === "quit" || word === "exit" || word === "q") break;
    if (word === "help" || word === "?") terminal.say(HELP);
    else if (word === "moves" || word === "look" || word === "l") showMoves(adventure, terminal);
    else if (word === "inventory" || word === "i") terminal.say(carrying(adventure));
    else if (text !== "" && !text.startsWith("#")) {
      try {
        const move = /^\d+$/.test(text) ? adventure.moves()[Number(text) - 1] : text;
        if (move === undefined) throw new InkgateError(`There is no move ${text}.`, 'Type "moves" to see them.');
        if (!prompting || move !== text) terminal.say(`> ${move}`);
        await adventure.play([move]);
        showMoves(adventure, terminal);
      } catch (error) {
        terminal.say(messageOf(error));
      }
    }
    if (ended()) break;
    if (prompting) input.prompt();
  }
  input.close();
}

function showMoves(adventure: Adventure.Api, terminal: Terminal): void {
  const waiting = adventure.waiting();
  const lines = adventure.moves().map((move, index) => {
    const choice = waiting?.op === "menu" ? waiting.choices.find(({ id }) => move === `choose ${id}`) : undefined;
    return `${String(index + 1).padStart(3)}  ${move}${choice ? `: "${choice.line.text}"` : ""}`;
  });
  if (lines.length > 0) terminal.say(`\n${lines.join("\n")}\n`);
}

function carrying({ referee, facts }: Adventure.Api): string {
  const names = referee.inventory(facts()).map(({ id, name }) => (id === name ? id : `${name} (${id})`));
  return `You are carrying: ${names.join(", ") || "nothing"}.`;
}
