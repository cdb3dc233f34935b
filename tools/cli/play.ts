import { createInterface } from "node:readline";
import { type Adventure, adventurePlugin, transcriptLine } from "../../plugins/adventure/rules/index.ts";
import { openSaveFile } from "../../plugins/adventure/save-files/index.ts";
import {
  MAX_MEGABYTES,
  memoryStorage,
  SaveError,
  type Saves,
  savesPlugin,
} from "../../plugins/adventure/saves/index.ts";
import { createApp, createHeadless } from "../../plugins/logic/index.ts";
import { nameOf, spoken, typingIn } from "../../src/adventure/index.ts";
import { InkgateError, messageOf } from "../../src/kernel/index.ts";
import { loadCheckedGame, readRoute, readText } from "../project/index.ts";
import { type Command, EXIT, numberOption, type Terminal, textOption } from "./command.ts";

const HELP =
  'Type a move such as "look hook" or "use key on door", or its number. Also: moves, inventory, undo, help, quit.';

type Deps = { adventure: Adventure.Api; saves: Saves.Api };

const command: Command = {
  usage: "<game>",
  summary: "Play a game in the terminal, or play a route file",
  options: {
    "--route <file>": "Play these moves, one a line, with # comments",
    "--seed <n>": "The seed of chance (default 1)",
    "--load <file>": "Go on from this save",
    "--save <file>": "Save here after the route, or after each move that is typed",
    "--replay <file>": "Play a save or bug report from its start, and name the first move that diverges",
  },
  async run([file = ""], options, terminal) {
    const [routeFile, loadFile, saveFile, replayFile] = ["route", "load", "save", "replay"].map((name) =>
      textOption(options, name),
    );
    const origins = ["seed", "load", "replay"].filter((name) => options[name] !== undefined);
    if (origins.length > 1) {
      throw new InkgateError(`--${origins[0]} cannot go with --${origins[1]}.`, "Give one. A save has its own seed.");
    }
    const route = routeFile === undefined ? undefined : readRoute(routeFile);
    const app = createApp({
      plugins: [adventurePlugin, savesPlugin],
      pluginConfigs: {
        adventure: { game: await loadCheckedGame(file), transcriptLimit: Infinity },
        saves: { storage: memoryStorage(), autosave: false },
        model: { seed: numberOption(options, "seed", "whole") ?? 1 },
        log: { print: "silent" },
      },
    });
    const { adventure, saves } = app;
    const { program } = adventure;
    const target = saveFile === undefined ? undefined : await openSaveFile(saveFile, program, readSave);
    const save = async (): Promise<void> => {
      const copy = await target?.write((await saves.export()).text);
      if (copy) terminal.warn(`The save that was in "${saveFile}" is kept as "${copy}".`);
    };
    /** What went wrong in the game's own scripts, and in a route. */
    const errors: string[] = [];
    const complain = (message: string): void => {
      errors.push(message);
      terminal.warn(message);
    };
    const scripted = route !== undefined || replayFile !== undefined;
    /** The new game that a save takes the place of is not told, and nor is the way back to a rewound move. */
    let quiet = (loadFile ?? replayFile) !== undefined;
    const told = (): boolean => !quiet && (replayFile !== undefined || !saves.busy());
    app.on("flow:error", ({ error }) => told() && complain(messageOf(error)));
    app.on(
      "adventure:transcript",
      (entry) => told() && (scripted || entry.type !== "move") && terminal.say(transcriptLine(entry, program)),
    );
    const playLines = async (lines: NonNullable<typeof route>): Promise<void> => {
      for (const { line, text } of lines) {
        if (errors.length > 0) break;
        await adventure.play([text]).catch((error: unknown) => complain(`${routeFile}:${line}: ${messageOf(error)}`));
      }
    };

    if (!quiet) showScene(adventure, terminal);
    // A route can begin by fixing the draws of the intro.
    while (!quiet && route && /^luck\s/i.test(route[0]?.text ?? "")) await playLines(route.splice(0, 1));
    const run = await createHeadless(app).catch((error: unknown) => void (quiet && complain(messageOf(error))));
    quiet = false;
    const found: { notes?: readonly Saves.Note[]; replay?: Saves.Replayed } = {};
    if (run && loadFile !== undefined) {
      found.notes = (await withSave(loadFile, saves.restore)).notes;
      for (const { message } of found.notes) terminal.warn(`${loadFile}: ${message}`);
      showScene(adventure, terminal);
    }
    if (run && replayFile !== undefined) {
      found.replay = await withSave(replayFile, saves.replay);
      const { from, moves, diverged } = found.replay;
      if (diverged)
        complain(`${replayFile}: move ${diverged.move}, "${diverged.text}", diverges: ${diverged.message}.`);
      else terminal.say(`\nFrom move ${from} on, all ${moves} played as recorded.`);
    }
    if (run && !scripted && !(terminal.json && process.stdin.isTTY)) await converse(app, terminal, save);
    await playLines(route ?? []);
    if (run && errors.length === 0) await save();
    else if (scripted && target) terminal.warn(`"${saveFile}" was not written.`);

    const transcript = adventure.transcript().map((entry) => transcriptLine(entry, program));
    const failure = errors.length > 0 ? { error: errors.join("\n") } : {};
    terminal.report({
      ...adventure.state(),
      moves: adventure.moves(),
      transcript,
      deadEnd: stuckAt(adventure),
      ...found,
      ...failure,
    });
    if (scripted && run && errors.length === 0) showMoves(adventure, terminal);
    return run && errors.length === 0 ? EXIT.fine : EXIT.problem;
  },
};
export default command;

function readSave(file: string): string {
  return readText(file, MAX_MEGABYTES);
}

async function withSave<Result>(file: string, use: (text: string) => Promise<Result>): Promise<Result> {
  try {
    return await use(readSave(file));
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    throw new InkgateError(`${file}: ${error.problem}`, error.fix, { cause: error });
  }
}

/** Says so if a story has come to a loose end. */
function stuckAt({ waiting, program }: Adventure.Api): string | undefined {
  const rest = waiting();
  if (rest?.op !== "menu" || rest.looseEnd === undefined) return undefined;
  return `${program.sources.get(rest.talk)}: ${rest.looseEnd}. This is a dead end.`;
}

function showScene(adventure: Adventure.Api, terminal: Terminal): void {
  terminal.say(`[${adventure.program.scenes.get(adventure.state().scene)?.title}]`);
}

async function converse({ adventure, saves }: Deps, terminal: Terminal, save: () => Promise<void>): Promise<void> {
  const completer = (typed: string): [string[], string] => [
    adventure.moves().filter((move) => move.startsWith(typed)),
    typed,
  ];
  const prompting = process.stdin.isTTY && !terminal.json;
  const input = createInterface({ input: process.stdin, completer, ...(prompting ? { output: process.stdout } : {}) });
  // At a prompt, a death can still be taken back.
  const mayUndo = (): boolean =>
    prompting && saves.canRewind() && !adventure.program.goals.includes(adventure.state().ending ?? "");
  const ended = (): boolean => adventure.waiting()?.op === "ended" && !mayUndo();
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
    else if (word === "undo") {
      const last = saves.history().at(-1);
      terminal.say((await saves.rewind()) > 0 ? `Took back "${last?.text}".` : "There is no move to take back.");
      showMoves(adventure, terminal);
    } else if (text !== "" && !text.startsWith("#")) {
      try {
        const move = asks(adventure) ? asTyped(text) : /^\d+$/.test(text) ? adventure.moves()[Number(text) - 1] : text;
        if (move === undefined) throw new InkgateError(`There is no move ${text}.`, 'Type "moves" to see them.');
        if (!prompting || move !== text) terminal.say(`> ${move}`);
        await adventure.play([move]);
        showMoves(adventure, terminal);
        await save();
      } catch (error) {
        terminal.say(messageOf(error));
      }
    }
    if (ended()) break;
    if (adventure.waiting()?.op === "ended") terminal.say('Type "undo" or "quit".');
    if (prompting) input.prompt();
  }
  input.close();
}

function asks(adventure: Adventure.Api): boolean {
  const waiting = adventure.waiting();
  return waiting?.op === "menu" && waiting.question !== undefined;
}

/** At a question, the word "type" can be left out. */
const asTyped = (text: string): string => (typingIn(text) ? text : `type ${text}`);

function showMoves(adventure: Adventure.Api, terminal: Terminal): void {
  const waiting = adventure.waiting();
  const lines = adventure.moves().map((move, index) => {
    if (asks(adventure)) return `     ${move}`;
    const choice = waiting?.op === "menu" ? waiting.choices.find(({ id }) => move === `choose ${id}`) : undefined;
    return `${String(index + 1).padStart(3)}  ${move}${choice ? `: "${spoken(choice.line, adventure.facts()).text}"` : ""}`;
  });
  const stuck = stuckAt(adventure);
  if (stuck) terminal.say(`\n${stuck}`);
  if (lines.length > 0) terminal.say(`\n${lines.join("\n")}\n`);
}

function carrying({ referee, facts }: Adventure.Api): string {
  const names = referee.inventory(facts()).map((item) => {
    const { text } = nameOf(item, facts());
    return `${item.id === text ? text : `${text} (${item.id})`}${item.count ? ` ×${facts().get(item.count)}` : ""}`;
  });
  return `You are carrying: ${names.join(", ") || "nothing"}.`;
}
