import { join, relative } from "node:path";
import { check, type Game, type Problem, problemText } from "../../src/adventure/index.ts";
import { InkgateError } from "../../src/kernel/index.ts";
import { scanAssets } from "../assets/index.ts";
import { SceneFiles } from "../editor/index.ts";
import { jsConditions, loadGame, openProject, ownSources } from "../project/index.ts";
import { type Command, EXIT } from "./command.ts";

const count = (n: number, word: string): string => `${n} ${word}${n === 1 ? "" : "s"}`;

const command: Command = {
  usage: "<game>",
  summary: "List every problem of a game, each with its place and its fix",
  options: { "--strict": "Fail on warnings too" },
  async run([file = ""], options, terminal) {
    const game = await loadGame(file);
    const { folder } = openProject(file);
    const sources = ownSources(folder, Object.keys(require.cache));
    const found = await checkWithAssets(game, folder);
    const places = found.map(({ where }) => where);
    const lines = new Map(found.length > 0 ? Object.entries(new SceneFiles(folder, () => sources).locate(places)) : []);
    const problems = [...found, ...jsConditions(game, sources)];
    const errors = problems.filter(({ severity }) => severity === "error").length;
    for (const problem of problems) {
      const line = lines.get(problem.where);
      const source = line === undefined ? "" : `  ${join(relative(".", folder), line)}\n`;
      terminal.say(`${problem.severity} ${problemText(problem)}\n${source}`);
    }
    const totals = `${count(errors, "error")}, ${count(problems.length - errors, "warning")}.`;
    terminal.say(problems.length === 0 ? "No problems." : totals);
    terminal.report({ problems });
    return (options.strict ? problems.length : errors) > 0 ? EXIT.problem : EXIT.fine;
  },
};
export default command;

async function checkWithAssets(game: Game, root: string): Promise<Problem[]> {
  try {
    return check(game, { assets: (await scanAssets({ root })).keys });
  } catch (error) {
    if (!(error instanceof InkgateError)) throw error;
    return [{ code: "bad-asset", severity: "error", where: "assets", message: error.message }, ...check(game)];
  }
}
