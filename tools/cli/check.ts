import { check, type Game, type Problem } from "../../src/adventure/index.ts";
import { InkgateError } from "../../src/kernel/index.ts";
import { scanAssets } from "../assets/index.ts";
import { jsConditions, loadGame, openProject, placedText, sourcesOf, withPaths } from "../project/index.ts";
import { counted } from "../source-text/index.ts";
import { type Command, EXIT } from "./command.ts";

const command: Command = {
  usage: "<game>",
  summary: "List every problem of a game, each with its place and its fix",
  options: { "--strict": "Fail on warnings too" },
  async run([file = ""], options, terminal) {
    const game = await loadGame(file);
    const project = openProject(file);
    const found = await checkWithAssets(game, project.folder);
    const problems = withPaths(project, [...found, ...jsConditions(game, sourcesOf(file))]);
    const errors = problems.filter(({ severity }) => severity === "error").length;
    for (const problem of problems) terminal.say(`${problem.severity} ${placedText(problem)}\n`);
    const totals = `${counted(errors, "error")}, ${counted(problems.length - errors, "warning")}.`;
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
