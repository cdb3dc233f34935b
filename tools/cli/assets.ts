import { statSync } from "node:fs";
import { dirname } from "node:path";
import { buildAssets, reportLines } from "../assets/index.ts";
import { type Command, EXIT, textOption } from "./command.ts";

const command: Command = {
  usage: "[game]",
  summary: "Scan a game's files to typed keys and a manifest, and compile its strings",
  options: {
    "--root <folder>": "The folder that holds features/ or assets/ (default: the game's, else this one)",
    "--manifest <file>": "Where the manifest goes (default: assets.json in the root)",
    "--keys <file>": "Where the keys go, and the strings beside them (default: generated/assets.ts in the root)",
    "--check": "Write nothing, and fail if anything is out of date",
    "--pack <folder>": "Also write the files to ship, with atlases and hashed names",
  },
  async run([game = "."], options, terminal) {
    const check = options.check === true;
    const report = await buildAssets({
      root: textOption(options, "root") ?? (statSync(game, { throwIfNoEntry: false })?.isFile() ? dirname(game) : game),
      manifest: textOption(options, "manifest"),
      keys: textOption(options, "keys"),
      pack: textOption(options, "pack"),
      check,
      onProgress: (done, total) =>
        total >= 10 && done % 10 === 0 && terminal.progress(`Packed ${done} of ${total} bundles`),
    });
    for (const line of reportLines(report, check)) terminal.say(line);
    terminal.report(report);
    return check && report.changed.length > 0 ? EXIT.problem : EXIT.fine;
  },
};
export default command;
