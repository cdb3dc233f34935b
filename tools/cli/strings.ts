import { compile } from "../../src/adventure/index.ts";
import { InkgateError } from "../../src/kernel/index.ts";
import { scanAssets } from "../assets/index.ts";
import { loadCheckedGame, openProject } from "../project/index.ts";
import { updateStrings } from "../translation/index.ts";
import { type Command, EXIT, textOption } from "./command.ts";

const command: Command = {
  usage: "<game>",
  summary: "Extract a game's words to PO files for translators, and to recording scripts",
  options: {
    "--add <locales>": "Start a translation for each, such as de,pt-BR",
    "--record <locales>": "Write recording scripts in these languages too",
    "--check": "Write nothing, and fail if a PO file is out of date",
  },
  async run([file = ""], options, terminal) {
    const list = (name: string): string[] => textOption(options, name)?.match(/[^\s,]+/g) ?? [];
    const [add, record, check] = [list("add"), list("record"), options.check === true];
    if (check && add.length + record.length > 0) {
      throw new InkgateError("--check writes nothing, and --add and --record write.", "Give one of them.");
    }
    const [project, program] = [openProject(file), compile(await loadCheckedGame(file))];
    const report = await updateStrings(project, program, await scanAssets({ root: project.folder }), {
      add,
      record,
      check,
    });
    const { messages, words, locales, voice, changed, warnings } = report;

    for (const path of changed) terminal.say(`${check ? "out of date" : "updated"} ${path}`);
    for (const warning of warnings) terminal.say(`warning ${warning}`);
    for (const { file, broken } of locales)
      for (const { id, problem } of broken) terminal.say(`error ${file}, ${id}: ${problem}`);
    terminal.say(`Messages: ${messages}. Words: ${words}.`);
    for (const { locale, translated, stale, missing, broken } of locales) {
      const share = Math.floor((100 * translated) / messages);
      terminal.say(`${locale}: ${share}% translated. Stale: ${stale}. Missing: ${missing}. Broken: ${broken.length}.`);
    }
    if (locales.length === 0) terminal.say("There are no translations yet. Start one with --add de.");
    if (voice.recorded > 0)
      terminal.say(`Recorded: ${voice.recorded} of ${voice.lines} lines. Reworded since: ${voice.reworded}.`);
    terminal.report(report);
    return (check && changed.length > 0) || locales.some(({ broken }) => broken.length > 0) ? EXIT.problem : EXIT.fine;
  },
};
export default command;
