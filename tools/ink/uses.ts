import {
  ConstantDeclaration,
  ExternalDeclaration,
  FlowBase,
  IncDecExpression,
  ParsedAssignment,
  ParsedDivert,
  type ParsedObject,
  ParsedReference,
  StringExpression,
  Text,
} from "./inkjs.ts";
import { readSyntax, type Source } from "./parse.ts";

/** What a story means by an id: a `VAR`, who says a line, or an argument of an `EXTERNAL`. */
export type Meaning =
  { readonly as: "variable" | "speaker" } | { readonly as: "argument"; readonly word: string; readonly index: number };
type Span = { readonly path: string; readonly start: number; readonly end: number };
export type Use = Span & Meaning;

const MARK = /inkgate(\d+)mark/g;
const SPEAKS = /^\s*(?:\([^():\s]+\)\s*)?:\s/;

/**
 * Where a story uses an id, and which `VAR`s it declares. Ink's parser keeps no exact places, so each word that could
 * be the id is replaced by a numbered mark, and the marks are then looked for in the syntax.
 */
export function usesOf(source: Source, id: string, isVariable: boolean): { uses: Use[]; globals: string[] } {
  const spans: (Span & { readonly text: string })[] = [];
  const word = new RegExp(`(?<![\\p{L}\\p{N}_])${RegExp.escape(id)}(?![\\p{L}\\p{N}_])`, "giu");
  const unmarked = (text: string): string => text.replace(MARK, (mark, n) => spans[n]?.text ?? mark);
  function marked(given: string): string {
    const path = unmarked(given);
    const whole = source.read(path);
    return whole
      .replace(word, (text, start: number) => {
        const end = start + text.length;
        const quoted = text === id && whole[start - 1] === '"' && whole[end] === '"';
        const matters = isVariable ? text === id : quoted || SPEAKS.test(whole.slice(end, end + 60));
        return matters ? `inkgate${spans.push({ path, start, end, text }) - 1}mark` : text;
      })
      .replace(/^\uFEFF/, "");
  }
  const parts = partsOf(readSyntax({ ...source, read: marked }).tree);
  const use = (mark: string | null | undefined, meaning: Meaning): Use[] => {
    const span = spans[Number(/^inkgate(\d+)mark$/.exec(mark ?? "")?.[1])];
    return span ? [{ path: span.path, start: span.start, end: span.end, ...meaning }] : [];
  };
  const globals = parts.flatMap((part) =>
    part instanceof ParsedAssignment && part.isGlobalDeclaration ? unmarked(part.variableName) : [],
  );
  if (isVariable) {
    const names = globals.includes(id) ? parts.map(variableIn) : [];
    return { globals, uses: names.flatMap((name) => use(name, { as: "variable" })) };
  }
  const externals = new Set(parts.flatMap((part) => (part instanceof ExternalDeclaration ? [part.name] : [])));
  const uses = parts.flatMap((part) => {
    if (part instanceof Text) {
      const [, first, rest = ""] = /^\s*(\w+)(.*)/.exec(part.text) ?? [];
      return SPEAKS.test(`${rest} `) ? use(first, { as: "speaker" }) : [];
    }
    const word = part instanceof ParsedDivert && part.target?.dotSeparatedComponents;
    if (!word || !externals.has(word)) return [];
    return part.args.flatMap((given, index) =>
      textsOf(given, parts).flatMap((text) => use(text, { as: "argument", word, index })),
    );
  });
  return { globals, uses };
}

function partsOf(tree: ParsedObject): ParsedObject[] {
  const parts = new Set([tree]);
  for (const { content } of parts) for (const part of content ?? []) parts.add(part);
  return [...parts];
}

function variableIn(part: ParsedObject): string | undefined {
  if (part instanceof ParsedAssignment) return part.variableName;
  if (part instanceof IncDecExpression) return part.varIdentifier?.name;
  return part instanceof ParsedReference ? part.name : undefined;
}

/** The texts that an argument can be: its own, a constant's, or those that callers pass for a parameter. */
function textsOf(argument: ParsedObject, parts: readonly ParsedObject[]): string[] {
  const found = new Set([argument]);
  for (const given of found) {
    if (!(given instanceof ParsedReference)) continue;
    const flow = given.ancestry.findLast((outer) => outer instanceof FlowBase);
    const index = flow?.args?.findIndex(({ identifier }) => identifier?.name === given.name) ?? -1;
    for (const part of parts) {
      if (part instanceof ConstantDeclaration && part.constantName === given.name) found.add(part.expression);
      const calls =
        part instanceof ParsedDivert && part.target?.dotSeparatedComponents.split(".").at(-1) === flow?.name;
      if (calls && part.args[index]) found.add(part.args[index]);
    }
  }
  return [...found].flatMap((given) => (given instanceof StringExpression ? given.toString() : []));
}
