import { dirname, relative, resolve } from "node:path";
import { GameError, type Problem, problem } from "../../src/adventure/index.ts";
import { InkgateError, messageOf } from "../../src/kernel/index.ts";
import { type Compiler, type DebugMetadata, InkParser, type Story } from "./inkjs.ts";

export type Source = {
  readonly file: string;
  read(file: string): string;
  /** Places are told from this folder. */
  readonly base: string;
};

export type Parsed = {
  readonly story: Story;
  readonly tree: Compiler["parsedStory"];
  /** Where each `VAR` is declared. */
  readonly globals: ReadonlyMap<string, string>;
  /** The knots and stitches that can be entered with no arguments. */
  readonly knots: readonly string[];
  readonly problems: Problem[];
  whereOf(metadata: DebugMetadata | null): string;
};

const MESSAGE = /^(ERROR|WARNING|TODO): (?:'(.*?)' )?(?:line (\d+): )?(.*)$/s;
const UNDECLARED = /^(Unresolved variable|variable .*could not be found)/i;
const UNKNOWN_CALL = /^Function call target not found: '-> (.*)'/;

function fixFor(error: string): string {
  if (UNDECLARED.test(error))
    return 'Declare it with VAR, even if defineWorld has it. An id goes in quotes, as in give("key").';
  const [, called] = UNKNOWN_CALL.exec(error) ?? [];
  if (called === undefined) return "Inky shows this error too.";
  return `Write === function ${called}(…) ===. If it is a word of the adventure, also put EXTERNAL ${called}(…) at the top.`;
}

type Reading = Pick<Parsed, "tree" | "problems" | "whereOf"> & { compile(): Story };

/** Reads a story and what it includes with ink's own parser. Errors are thrown, each with its file and line. */
export function readSyntax({ file, read, base }: Source): Reading {
  const root = resolve(file);
  const pathOf = (name: string): string => resolve(dirname(root), name.replaceAll("\\", "/"));
  const names = new Map<string, string>();
  const place = (name: string | null | undefined, line: number | string = 1): string => {
    const given = name ?? root;
    if (!names.has(given)) names.set(given, relative(base, pathOf(given)).replaceAll("\\", "/"));
    return `${names.get(given)}:${line}`;
  };
  const whereOf: Parsed["whereOf"] = (metadata) => place(metadata?.fileName, metadata?.startLineNumber);
  // To ink, a carriage return by itself is part of the line.
  const textOf = (path: string): string => read(path).replace(/\r\n?/g, "\n");

  const problems: Problem[] = [];
  const report = (message: string): void => {
    const [, level, name, line, text = message] = MESSAGE.exec(message) ?? [];
    const where = place(name, line);
    const what = text
      .replace(/\s*\nError:\w*Error: /, " ")
      .replace(/\n\s*/g, " ")
      // inkjs leaves a placeholder of its own in this message.
      .replace(/ after searching: .*/, "");
    if (level === "WARNING") problems.push(problem("ink", "warning", where, what, "Inky warns of this too."));
    // After a slip, the parser also complains of the rest of its line.
    else if (level !== "TODO" && !(what.startsWith("Expected end of line") && problems.at(-1)?.where === where))
      problems.push(problem("ink", "error", where, what, fixFor(what)));
  };
  const files = { ResolveInkFilename: pathOf, LoadInkFileContents: textOf };
  function checked<Result>(work: () => Result | null): Result {
    try {
      const result = work();
      if (result && !problems.some(isError)) return result;
    } catch (error) {
      if (error instanceof InkgateError) throw error;
      const what = error instanceof RangeError ? "the story nests too deep for ink's compiler." : messageOf(error);
      if (!problems.some(isError))
        problems.push(problem("ink", "error", place(root), what, "Open it in Inky, and simplify it."));
    }
    throw new GameError(problems.filter(isError));
  }
  const tree = checked(() => new InkParser(textOf(root), root, report, null, files).ParseStory());
  return { tree, problems, whereOf, compile: () => checked(() => tree.ExportRuntime(report)) };
}

/** A story as ink's own compiler makes it. */
export function parse(source: Source): Parsed {
  const { tree, problems, whereOf, compile } = readSyntax(source);
  const story = compile();
  const globals = new Map<string, string>();
  for (const [name, declaration] of tree.variableDeclarations) {
    if (!declaration.isGlobalDeclaration) continue;
    const where = whereOf(declaration.debugMetadata);
    globals.set(name, where);
    if (!declaration.listDefinition) continue;
    const fix = 'Write a VAR that is true or false for each entry, or one VAR that holds a text such as "open".';
    problems.push(problem("unsupported-ink", "error", where, `LIST ${name} cannot be played.`, fix));
  }
  if (problems.some(isError)) throw new GameError(problems.filter(isError));

  const knots = [...tree.subFlowsByName]
    .filter(([, knot]) => !knot.isFunction)
    .flatMap(([name, knot]) => [
      ...(knot.hasParameters ? [] : [name]),
      ...[...knot.subFlowsByName].filter(([, stitch]) => !stitch.hasParameters).map(([own]) => `${name}.${own}`),
    ]);
  return { story, tree, globals, knots, problems, whereOf };
}

export const isError = ({ severity }: Problem): boolean => severity === "error";
