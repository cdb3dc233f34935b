import { adventurePlugin, transcriptLine } from "../../plugins/adventure/rules/index.ts";
import { openSaveFile } from "../../plugins/adventure/save-files/index.ts";
import { memoryStorage, type Saves, savesPlugin } from "../../plugins/adventure/saves/index.ts";
import { createApp, createHeadless } from "../../plugins/logic/index.ts";
import { InkgateError } from "../../src/kernel/index.ts";
import { loadCheckedGame, readRoute } from "../project/index.ts";
import { type Command, EXIT, errorText, numberOption, textOption } from "./command.ts";
import { playTyped } from "./play-prompt.ts";
import { moveMeant, movesText, sceneText, stuckAt, variableLines } from "./play-text.ts";
import { readSave, withSave } from "./save-file.ts";

const command: Command = {
  usage: "<game>",
  summary: "Play a game in the terminal, or play a route file",
  options: {
    "--route <file>": "Play these moves, one a line, with # comments",
    "--seed <n>": "The seed of chance (default 1)",
    "--vars": "Show each variable that a move changes",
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
    app.on("flow:error", ({ error }) => told() && complain(errorText(error)));
    app.on(
      "adventure:transcript",
      (entry) => told() && (scripted || entry.type !== "move") && terminal.say(transcriptLine(entry, program)),
    );
    async function play(move: string): Promise<void> {
      const before = options.vars ? new Set(variableLines(adventure)) : undefined;
      await adventure.play([move]);
      for (const line of before ? variableLines(adventure) : []) if (!before?.has(line)) terminal.say(line);
    }
    const playLines = async (lines: NonNullable<typeof route>): Promise<void> => {
      for (const { line, text } of lines) {
        if (errors.length > 0) break;
        await play(moveMeant(adventure, text)).catch((error: unknown) =>
          complain(`${routeFile}:${line}: ${errorText(error)}`),
        );
      }
    };

    if (!quiet) terminal.say(sceneText(adventure));
    // A route can begin by fixing the draws of the intro.
    while (!quiet && route && /^luck\s/i.test(route[0]?.text ?? "")) await playLines(route.splice(0, 1));
    const run = await createHeadless(app).catch((error: unknown) => void (quiet && complain(errorText(error))));
    quiet = false;
    const found: { notes?: readonly Saves.Note[]; replay?: Saves.Replayed } = {};
    if (run && loadFile !== undefined) {
      found.notes = (await withSave(loadFile, saves.restore)).notes;
      for (const { message } of found.notes) terminal.warn(`${loadFile}: ${message}`);
      terminal.say(sceneText(adventure));
    }
    if (run && replayFile !== undefined) {
      found.replay = await withSave(replayFile, saves.replay);
      const { from, moves, diverged } = found.replay;
      if (diverged)
        complain(`${replayFile}: move ${diverged.move}, "${diverged.text}", diverges: ${diverged.message}.`);
      else terminal.say(`\nFrom move ${from} on, all ${moves} played as recorded.`);
    }
    if (run && !scripted && !(terminal.json && process.stdin.isTTY))
      await playTyped({ adventure, saves, terminal, play, save });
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
    if (scripted && run && errors.length === 0) terminal.say(movesText(adventure));
    return run && errors.length === 0 ? EXIT.fine : EXIT.problem;
  },
};
export default command;
