import { type ProveOptions, prove } from "../../plugins/adventure/proofs/index.ts";
import { appAtSave } from "../../plugins/adventure/saves/index.ts";
import { check, compile, type Game } from "../../src/adventure/index.ts";
import { loadCheckedGame, openProject, placedText, readRoute, withPaths } from "../project/index.ts";
import { counted } from "../source-text/index.ts";
import { type Command, EXIT, numberOption, type Options, type Terminal, textOption } from "./command.ts";
import { reportOf } from "./proof-report.ts";
import { withSave } from "./save-file.ts";

const NO_ENDINGS = "The game has no ending yet. Declare one in defineWorld({ endings }), and reach it with end().";
/** Without --full, a longer route is shown by its two ends. */
const LONGEST_SHOWN = 40;

const command: Command = {
  usage: "<game>",
  summary: "Show that a game has no dead end, or find the moves that lose it",
  options: {
    "--seconds <n>": "The time budget (default 60)",
    "--megabytes <n>": "The memory budget for stored states (default 768)",
    "--goals <ids>": "The endings that count as winning, joined by commas",
    "--from <save>": "Start from a saved game",
    "--after <route>": "Start after the moves of a route file",
    "--since <game>": "Also prove every save that this earlier release can write",
    "--full": "Print long routes and lists whole",
  },
  async run([file = ""], options, terminal) {
    const game = await loadCheckedGame(file);
    const earlier = textOption(options, "since");
    const proof = await prove(game, {
      since: earlier === undefined ? undefined : await loadCheckedGame(earlier),
      seconds: numberOption(options, "seconds", "positive"),
      megabytes: numberOption(options, "megabytes", "positive"),
      goals: textOption(options, "goals")
        ?.split(",")
        .map((goal) => goal.trim()),
      from: await startOf(game, options, terminal),
      onProgress: ({ states, ms }) =>
        ms > 1500 && terminal.progress(`Searching: ${counted(states, "state")}, ${(ms / 1000).toFixed(1)} s`),
    });
    const project = openProject(file);
    const placed = {
      ...proof,
      deadEnds: withPaths(project, proof.deadEnds),
      failures: withPaths(project, proof.failures),
    };
    terminal.say(reportOf(placed, options.full ? Infinity : LONGEST_SHOWN));
    const cuts = proof.verdict === "proved" ? [] : check(game).filter(({ code }) => code === "cut-off");
    for (const cut of withPaths(project, cuts)) terminal.say(`\n${placedText(cut)}`);
    if (compile(game).endings.length === 0) terminal.say(`\n${NO_ENDINGS}`);
    terminal.report(placed);
    if (proof.failures.length > 0) return EXIT.problem;
    return proof.verdict === "proved" ? EXIT.fine : proof.verdict === "unknown" ? EXIT.undecided : EXIT.problem;
  },
};
export default command;

async function startOf(game: Game, options: Options, terminal: Terminal): Promise<ProveOptions["from"]> {
  const [save, routeFile] = [textOption(options, "from"), textOption(options, "after")];
  const route = routeFile === undefined ? undefined : readRoute(routeFile).map(({ text }) => text);
  if (save === undefined) return route;
  const { app, notes } = await withSave(save, (text) => appAtSave(game, text));
  for (const { message } of notes) terminal.warn(`${save}: ${message}`);
  await app.adventure.play(route ?? []);
  return app;
}
