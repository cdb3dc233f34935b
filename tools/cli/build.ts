import { buildGame } from "../build/index.ts";
import { type Command, EXIT, textOption } from "./command.ts";

const kB = (bytes: number): string => `${Math.ceil(bytes / 1000).toLocaleString("en")} kB`;

const command: Command = {
  usage: "<game>",
  summary: "Build a game to static files that run from any web host, and offline",
  options: {
    "--out <folder>": "Where they go (default: dist beside the game)",
    "--zip": "Also write them to <folder>.zip, for itch.io",
  },
  async run([file = ""], options, terminal) {
    const report = await buildGame(file, {
      out: textOption(options, "out"),
      zip: options.zip === true,
      onProgress: terminal.progress,
    });
    const { out, zip, files, bytes, startBytes, warnings } = report;
    for (const warning of warnings) terminal.say(`warning ${warning}\n`);
    terminal.say(`Built ${out}${zip ? ` and ${zip}` : ""}: ${files} files, ${kB(bytes)}.`);
    terminal.say(`The scripts that load first are ${kB(startBytes)} gzipped.`);
    terminal.report(report);
    return EXIT.fine;
  },
};
export default command;
