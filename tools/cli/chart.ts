import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compile } from "../../src/adventure/index.ts";
import { InkgateError } from "../../src/kernel/index.ts";
import { CHART_MARK, chartSvg, chartsOf } from "../../src/prover/index.ts";
import { loadCheckedGame } from "../project/index.ts";
import { counted } from "../source-text/index.ts";
import { type Command, EXIT, numberOption, textOption } from "./command.ts";

const command: Command = {
  usage: "<game>",
  summary: "Draw the puzzle dependency chart and the map of scenes",
  options: {
    "--out <folder>": "Where to write them (default: chart, beside the game; with --json, nowhere)",
    "--seconds <n>": "The time budget (default 60)",
  },
  async run([file = ""], options, terminal) {
    const charts = chartsOf(compile(await loadCheckedGame(file)), {
      seconds: numberOption(options, "seconds", "positive") ?? 60,
      now: () => performance.now(),
      onProgress: ({ ms }) => ms > 1500 && terminal.progress(`Finding routes: ${(ms / 1000).toFixed(1)} s`),
    });
    const out = textOption(options, "out") ?? (terminal.json ? undefined : join(dirname(file), "chart"));
    const files =
      out === undefined
        ? []
        : write(out, {
            "puzzles.svg": chartSvg(charts.puzzles),
            "map.svg": chartSvg(charts.map),
            "chart.json": `${JSON.stringify({ note: CHART_MARK, ...charts }, null, 2)}\n`,
          });
    terminal.say(
      `${counted(charts.puzzles.nodes.length, "puzzle step")} and ${counted(charts.map.nodes.length, "scene")}:\n  ${files.join("\n  ")}`,
    );
    for (const ending of charts.missing)
      terminal.say(`The ending "${ending}" is not on the chart: no route to it was found.`);
    terminal.report({ ...charts, files });
    return EXIT.fine;
  },
};
export default command;

function write(folder: string, texts: Readonly<Record<string, string>>): string[] {
  const files = Object.entries(texts).map(([name, text]) => ({ path: join(folder, name), text }));
  const foreign = files.find(({ path }) => existsSync(path) && !readFileSync(path, "utf8").includes(CHART_MARK));
  if (foreign) {
    throw new InkgateError(
      `${foreign.path} was not written by \`inkgate chart\`, so nothing is written.`,
      "Move it, or name another folder with --out.",
    );
  }
  try {
    mkdirSync(folder, { recursive: true });
    for (const { path, text } of files) writeFileSync(path, text);
  } catch (cause) {
    throw new InkgateError(`The charts cannot be written into "${folder}".`, "Name another folder with --out.", {
      cause,
    });
  }
  return files.map(({ path }) => path);
}
