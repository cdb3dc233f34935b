import { existsSync } from "node:fs";
import { extname } from "node:path";
import { parseArgs } from "node:util";
import { GameError, problemText } from "../../src/adventure/index.ts";
import { didYouMean, InkgateError, messageOf } from "../../src/kernel/index.ts";
import { type Command, createTerminal, EXIT, type ExitCode, type Options, type Terminal } from "./command.ts";

const fileOf = (name: string): string => `${import.meta.dir}/${name}${extname(import.meta.path)}`;
const NAMES = ["new", "dev", "check", "play", "prove", "chart", "assets", "strings", "ink", "build"].filter((name) =>
  existsSync(fileOf(name)),
);
const COMMON = { "--json": "Print one JSON document and nothing else", "--help": "Show this help" };

async function load(name: string): Promise<Command> {
  if (NAMES.includes(name)) return (await import(fileOf(name))).default;
  throw new InkgateError(
    `There is no command "${name}".`,
    `${didYouMean(name, NAMES)}The commands are: ${NAMES.join(", ")}.`,
  );
}

function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}

async function overview(): Promise<string> {
  const commands = await Promise.all(NAMES.map(async (name) => ({ name, ...(await load(name)) })));
  const rows = commands.map(({ name, usage, summary }) => [`${name} ${usage}`, summary] as const);
  const codes = "Exit codes: 0 fine, 1 the game has a problem, 2 bad call or unreadable input, 3 undecided.";
  return `Usage: inkgate <command> [options]\n\n${table(rows)}\n\ninkgate <command> --help shows its options.\n${codes}`;
}

function parse(name: string, command: Command, argv: string[]): { args: string[]; options: Options } {
  const flags = Object.keys({ ...command.options, ...COMMON }).map((flag) => flag.slice(2).split(" "));
  const types = new Map(flags.map(([flag = "", value]) => [flag, { type: value ? "string" : "boolean" } as const]));
  const known = [...types.keys()].map((flag) => `--${flag}`);
  const help = `See inkgate ${name} --help.`;
  const { tokens, values, positionals } = parseArgs({
    args: argv,
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const type = types.get(token.name)?.type;
    const slip = didYouMean(token.rawName, known);
    if (!type) throw new InkgateError(`${name} has no option ${token.rawName}.`, slip + help);
    if ((type === "string") !== (token.value !== undefined && !token.value.startsWith("--"))) {
      throw new InkgateError(`${token.rawName} ${type === "string" ? "needs a value" : "takes no value"}.`, help);
    }
  }
  const wanted = command.usage.split(" ").filter((word) => word !== "");
  if (positionals.length < wanted.filter((word) => word.startsWith("<")).length || positionals.length > wanted.length) {
    throw new InkgateError(
      `${name} got ${positionals.length} arguments.`,
      `Call it as: inkgate ${name} ${command.usage}`,
    );
  }
  const camel = (flag: string): string => flag.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
  return {
    args: positionals,
    options: Object.fromEntries(Object.entries(values).map(([flag, value]) => [camel(flag), value])),
  };
}

/** Whichever command meets a game's errors, each gets its file and line. */
async function withLines(error: unknown, file: string): Promise<never> {
  if (!(error instanceof GameError)) throw error;
  const { openProject, placedText, withPaths } = await import("../project/index.ts");
  const problems = withPaths(openProject(file), error.problems);
  for (const one of problems) error.message = error.message.replace(problemText(one), () => placedText(one));
  throw Object.assign(error, { problems });
}

async function main([name, ...argv]: string[], terminal: Terminal): Promise<ExitCode> {
  const show = (text: string): void => (terminal.json ? terminal.report({ text }) : terminal.say(text));
  if (name === "--version" || name === "-v") show((await import("../../package.json")).version);
  else if (name === undefined || ["--help", "-h", "help"].includes(name)) show(await overview());
  else {
    const command = await load(name);
    if (!argv.includes("--help") && !argv.includes("-h")) {
      const { args, options } = parse(name, command, argv);
      return command.run(args, options, terminal).catch((error: unknown) => withLines(error, args[0] ?? ""));
    }
    const options = table(Object.entries({ ...command.options, ...COMMON }));
    show(`Usage: inkgate ${name} ${command.usage} [options]\n\n${command.summary}.\n\n${options}`);
  }
  return name === undefined ? EXIT.badCall : EXIT.fine;
}

const argv = process.argv.slice(2);
const terminal = createTerminal(argv.includes("--json"));
const write = process.stdout.write.bind(process.stdout);
// What a game file prints must not end up in the JSON.
if (terminal.json) {
  Object.assign(console, new console.Console(process.stderr));
  process.stdout.write = process.stderr.write.bind(process.stderr);
}

const code = await main(argv, terminal).catch((error: unknown) => {
  const problems = error instanceof GameError ? error.problems : undefined;
  terminal.report({ error: messageOf(error), problems });
  if (process.env.INKGATE_DEBUG) console.error(error);
  else terminal.warn(messageOf(error));
  return problems ? EXIT.problem : EXIT.badCall;
});
// A game file may have left a timer running, so the process is ended once its output is out.
write("", () => process.exit(code));
