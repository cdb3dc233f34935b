import { type ProveOptions, prove } from "../../plugins/adventure/proofs/index.ts";
import { appAtSave } from "../../plugins/adventure/saves/index.ts";
import { check, compile, type Game } from "../../src/adventure/index.ts";
import type { DeadEnd, Proof, Verdict } from "../../src/prover/index.ts";
import {
  loadCheckedGame,
  openProject,
  type Placed,
  placedText,
  readRoute,
  readText,
  withPaths,
} from "../project/index.ts";
import { type Command, EXIT, numberOption, type Options, type Terminal, textOption } from "./command.ts";

const HEADLINES: Record<Verdict, string> = {
  proved: "a goal can be reached from every state of play.",
  "dead-end": "the game can be won, and it can also be lost without ending.",
  unwinnable: "no goal can be reached.",
  unknown: "the search did not finish.",
};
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
    "--full": "Print long routes and lists whole",
  },
  async run([file = ""], options, terminal) {
    const game = await loadCheckedGame(file);
    const proof = await prove(game, {
      seconds: numberOption(options, "seconds", "positive"),
      megabytes: numberOption(options, "megabytes", "positive"),
      goals: textOption(options, "goals")
        ?.split(",")
        .map((goal) => goal.trim()),
      from: await startOf(game, options, terminal),
      onProgress: ({ states, ms }) =>
        ms > 1500 && terminal.progress(`Searching: ${count(states)} states, ${(ms / 1000).toFixed(1)} s`),
    });
    const project = openProject(file);
    const placed = { ...proof, deadEnds: withPaths(project, proof.deadEnds) };
    terminal.say(reportOf(placed, options.full ? Infinity : LONGEST_SHOWN));
    const cuts = proof.verdict === "proved" ? [] : check(game).filter(({ code }) => code === "cut-off");
    for (const cut of withPaths(project, cuts)) terminal.say(`\n${placedText(cut)}`);
    if (compile(game).endings.length === 0) terminal.say(`\n${NO_ENDINGS}`);
    terminal.report(placed);
    return proof.verdict === "proved" ? EXIT.fine : proof.verdict === "unknown" ? EXIT.undecided : EXIT.problem;
  },
};
export default command;

async function startOf(game: Game, options: Options, terminal: Terminal): Promise<ProveOptions["from"]> {
  const [save, routeFile] = [textOption(options, "from"), textOption(options, "after")];
  const route = routeFile === undefined ? undefined : readRoute(routeFile).map(({ text }) => text);
  if (save === undefined) return route;
  const { app, notes } = await appAtSave(game, readText(save));
  for (const { message } of notes) terminal.warn(`${save}: ${message}`);
  await app.adventure.play(route ?? []);
  return app;
}

const count = (n: number): string => n.toLocaleString("en");
const moves = (route: readonly string[]): string => `${count(route.length)} move${route.length === 1 ? "" : "s"}`;

function reportOf(
  {
    verdict,
    endings,
    deadEnds,
    unreachable,
    assumptions,
    growth = [],
    states,
    ms,
  }: Omit<Proof, "deadEnds"> & { readonly deadEnds: readonly Placed<DeadEnd>[] },
  longest: number,
): string {
  const listed = (entries: readonly string[]): string => {
    const skipped = `… ${count(entries.length - longest)} more (--full shows them) …`;
    const shown =
      entries.length > longest ? [...entries.slice(0, longest / 2), skipped, ...entries.slice(-longest / 2)] : entries;
    const lines = [""];
    for (const [index, entry] of shown.entries()) {
      const text = index < shown.length - 1 ? `${entry}, ` : entry;
      if (`${lines.at(-1)}${text}`.length > 96) lines.push("");
      lines[lines.length - 1] += text;
    }
    return lines.map((line) => `    ${line}`.trimEnd()).join("\n");
  };
  const section = (title: string, parts: readonly string[]): string[] =>
    parts.length > 0 ? [`${title}\n${parts.join("\n")}`] : [];
  const { exact = true, ...lists } = unreachable ?? {};
  return [
    `${verdict}: ${HEADLINES[verdict]}`,
    ...section(
      "Why",
      growth.map((line) => `  ${line}`),
    ),
    ...deadEnds.map(({ move, scene, where, source, reason, route }, index) =>
      [
        `Dead end ${index + 1}: "${move}" in ${scene} (${where})`,
        ...(source === undefined ? [] : [`  ${source}`]),
        `  After it, ${reason}.`,
        `  The way there, in ${moves(route)}:`,
        listed(route),
      ].join("\n"),
    ),
    ...section(
      "Endings",
      Object.entries(endings).map(([id, route]) =>
        route ? `  ${id}, in ${moves(route)}:\n${listed(route)}` : `  ${id}: cannot be reached`,
      ),
    ),
    ...section(
      `No player can reach${exact ? "" : " (there may be more)"}`,
      Object.entries<readonly string[]>(lists).flatMap(([kind, ids]) =>
        ids.length > 0 ? `  ${kind}:\n${listed(ids)}` : [],
      ),
    ),
    ...section(
      "Taken for granted",
      assumptions.map((line) => `  ${line}`),
    ),
    `${count(states)} states in ${count(ms)} ms.`,
  ].join("\n\n");
}
