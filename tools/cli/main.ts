import { parseArgs } from "node:util";
import { GameError, problemText } from "../../src/adventure/index.ts";
import { didYouMean, InkgateError } from "../../src/kernel/index.ts";
import {
  type Command,
  createTerminal,
  EXIT,
  type ExitCode,
  errorText,
  type Options,
  type Terminal,
} from "./command.ts";

const NAMES = ["new", "dev", "check", "play", "prove", "chart", "assets", "strings", "ink", "build"];
const COMMON = { "--json": "Print one JSON document and nothing else", "--help": "Show this help" };

async function load(name: string): Promise<Command> {
  if (NAMES.includes(name)) return (await import(`./${name}.ts`)).default;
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
    // `-seed` is read as four options of one letter.
    const [typed = ""] = argv[token.index]?.split("=") ?? [];
    if (!type)
      throw new InkgateError(
        `${name} has no option ${typed}.`,
        `${didYouMean(typed, known)}It has: ${known.join(", ")}.`,
      );
    if ((type === "string") !== (token.value !== undefined && !token.value.startsWith("--"))) {
      throw new InkgateError(`${token.rawName} ${type === "string" ? "needs a value" : "takes no value"}.`, help);
    }
  }
  const usage = `Call it as: inkgate ${name} ${command.usage} [options]`;
  if (positionals.length === 0 && command.usage.startsWith("<"))
    throw new InkgateError(`${name} needs a ${command.usage.slice(1, -1)}.`, usage);
  if (positionals.length > 1)
    throw new InkgateError(
      `${name} has no use for "${positionals[1]}".`,
      `${usage}. Put a path with spaces in quotes.`,
    );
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
  else if (name === "help" && argv[0]?.startsWith("-") === false) return main([...argv, "--help"], terminal);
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
  terminal.report({ error: errorText(error), problems });
  if (process.env.INKGATE_DEBUG) console.error(error);
  else terminal.warn(errorText(error));
  return problems ? EXIT.problem : EXIT.badCall;
});
// A game file may have left a timer running, so the process is ended once its output is out.
write("", () => process.exit(code));
