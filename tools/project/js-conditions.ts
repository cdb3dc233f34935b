import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { type Game, GameError, type Problem, problem } from "../../src/adventure/index.ts";
import { bare, lineOf, literalOf, type Node, nodesIn, type Statement } from "./literals.ts";

const WHEN = "Write when(condition, …).else(…).";
const FIXES = { "&&": "Write all(a, b).", "||": "Write any(a, b).", "!": "Write not(a).", "? :": WHEN, if: WHEN };
const WORDS = ["v", "cast", "timer", "score", "visits", "has", "lies", "playing", "inScene"];

type Source = { readonly file: string; readonly text: string; readonly nodes: readonly (Node | Statement)[] };
/** A name that a parameter or a declaration binds by itself, from `start` to `end` of its file. */
type Binding = {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  readonly value: Node | undefined;
};

const sources = new Map<string, Source>();

/** Bun runs some syntax that this parser lacks, such as decorators. Such a file is passed over. */
function sourceOf(file: string): Source {
  const text = readFileSync(file, "utf8");
  let source = sources.get(file);
  if (source?.text === text) return source;
  try {
    source = { file, text, nodes: nodesIn(text, file) };
  } catch {
    source = { file, text, nodes: [] };
  }
  sources.set(file, source);
  return source;
}

function bindingsIn({ nodes, text }: Source): Binding[] {
  const blocks = nodes.filter(({ type }) => /^(Block|For(In|Of)?)Statement$/.test(type));
  return nodes.flatMap((node): Binding[] => {
    const [start, end] = [node.start ?? 0, node.end ?? 0];
    if ("params" in node) {
      const params = (node.params as Node[]).flatMap((param) => (param.type === "Identifier" ? param.name : []));
      return params.map((name) => ({ name, start, end, value: undefined }));
    }
    const [id, init] = declared(node);
    if (id?.type !== "Identifier") return [];
    const around = blocks.filter((block) => (block.start ?? 0) <= start && end <= (block.end ?? 0));
    const [block] = around.sort((a, b) => (b.start ?? 0) - (a.start ?? 0));
    return [{ name: id.name, start: block?.start ?? 0, end: block?.end ?? text.length, value: init }];
  });
}

function byName(bindings: readonly Binding[]): Map<string, Binding[]> {
  const table = new Map<string, Binding[]>();
  for (const binding of bindings) table.set(binding.name, [...(table.get(binding.name) ?? []), binding]);
  return table;
}

function declared(node: { type: string }): [id?: Node, init?: Node] {
  const { id, init } = node as { id?: Node; init?: Node | null };
  return node.type === "VariableDeclarator" && id ? (init ? [id, init] : [id]) : [];
}

/**
 * Conditions that JavaScript decides, as in `has("key") && v.lit`. A condition is an object, so that has the right
 * type and means `v.lit`. The game's data keeps no trace of it, and only its source shows the slip. Without the game,
 * its ids are taken on trust in a project that calls `defineWorld`.
 */
export function jsConditions(game: Game | undefined, files: readonly string[]): Problem[] {
  const all = files.map(sourceOf);
  if (!game && !all.some(({ text }) => /\bdefineWorld\(/.test(text))) return [];
  const bindings = new Map(all.map((source) => [source, byName(bindingsIn(source))]));
  const { vars, cast, items, timers, scenes } = game?.world ?? {};
  const declares = (ids: object | undefined, id: unknown): boolean =>
    !game || (Array.isArray(ids) ? ids.includes(id) : Object.hasOwn(ids ?? {}, String(id)));

  /** The innermost binding of a name, or for an imported one, the top-level binding of that name in another file. */
  function bindingOf(name: string, at: number, source: Source): [Binding, Source] | undefined {
    const near = bindings
      .get(source)
      ?.get(name)
      ?.filter(({ start, end }) => start <= at && at < end);
    const [own] = near?.sort((a, b) => b.start - a.start) ?? [];
    if (own) return [own, source];
    if (!new RegExp(`import\\s*\\{[^}]*\\b${name.replaceAll("$", "\\$")}\\b`).test(source.text)) return undefined;
    for (const [other, table] of bindings) {
      const found = table.get(name)?.find(({ start }) => start === 0);
      if (found && other.text.includes(`export const ${name}`)) return [found, other];
    }
    return undefined;
  }

  /** The names along a path, with each constant replaced by what it stands for. A maker's other `v` or `has` gives none. */
  function pathOf(node: Node, source: Source, depth: number): string[] {
    const [first = "", ...rest] = namesOf(node);
    const [binding, home = source] = bindingOf(first, node.start ?? 0, source) ?? [];
    if (!binding) return first === "defineWorld" ? rest : [first, ...rest];
    if (binding.value && depth < 8) {
      const before = pathOf(bare(binding.value), home, depth + 1);
      return namesOf(bare(binding.value))[0] === "defineWorld" || before.length > 0 ? [...before, ...rest] : [];
    }
    return [];
  }

  function isCondition(given: Node, source: Source, depth = 0): boolean {
    const node = bare(given);
    const inner = (part: Node): boolean => isCondition(part, source, depth);
    if (node.type === "LogicalExpression") return inner(node.right);
    if (node.type === "UnaryExpression") return node.operator === "!" && inner(node.argument);
    if (node.type === "BinaryExpression") return inner(node.left as Node) && !isNothing(node.right);
    if (node.type === "Identifier") {
      const [binding, home = source] = bindingOf(node.name, node.start ?? 0, source) ?? [];
      // A constant that JavaScript has decided is reported where it is made.
      const value = binding?.value && bare(binding.value);
      return (
        !!value && /^(Call|Member)Expression$/.test(value.type) && depth < 8 && isCondition(value, home, depth + 1)
      );
    }
    const [first] = node.type === "CallExpression" ? (node.arguments as Node[]) : [];
    const id = first && literalOf(first);
    const named = (ids: object | undefined): boolean => first !== undefined && (id === undefined || declares(ids, id));
    const [word = "", name, method] = pathOf(node, source, 0);
    if (word === "v") return name === COMPUTED || (name !== undefined && declares(vars, name));
    if (word === "cast") return method === "in" && declares(cast, name);
    if (word === "timer") return method === "running" && declares(timers, name);
    if (word === "score" || word === "visits") return name === "atLeast" || name === "below" || name === "is";
    if (name !== undefined || !first) return false;
    if (WORDS.includes(word)) return named(word === "playing" ? cast : word === "inScene" ? scenes : items);
    return (word === "not" || word === "all" || word === "any") && inner(first);
  }

  return all.flatMap((source) => {
    const { file, text, nodes } = source;
    const slips = new Map<number, Problem>();
    for (const node of nodes) {
      const [operator, tested] = decisionOf(node) ?? [];
      if (!operator || !tested || (operator === "!" && slips.has(lineOf(tested))) || !isCondition(tested, source))
        continue;
      const code = text
        .slice(tested.start ?? 0, tested.end ?? 0)
        .replace(/\s+/g, " ")
        .slice(0, 80);
      const what = `JavaScript's ${operator} decides ${code} once, as the file loads, and never looks at the game.`;
      const where = `${relative(".", file)}:${lineOf(tested)}`;
      slips.set(lineOf(tested), problem("js-condition", "error", where, what, FIXES[operator]));
    }
    return [...slips].sort(([a], [b]) => a - b).map(([, slip]) => slip);
  });
}

export function refuseJsConditions(game: Game | undefined, files: readonly string[]): void {
  const slips = jsConditions(game, files);
  if (slips.length > 0) throw new GameError(slips);
}

const isNothing = (node: Node): boolean =>
  node.type === "NullLiteral" || (node.type === "Identifier" && node.name === "undefined");

function decisionOf(node: Node | Statement): [operator: keyof typeof FIXES, tested: Node] | undefined {
  if (node.type === "LogicalExpression" && node.operator !== "??") return [node.operator, node.left];
  if (node.type === "UnaryExpression" && node.operator === "!") return ["!", node.argument];
  if (node.type === "ConditionalExpression") return ["? :", node.test];
  return node.type === "IfStatement" ? ["if", node.test] : undefined;
}

const COMPUTED = "[]";

/** The names along `cast.ida.in("yard")`, or none if it starts with anything but a name. */
function namesOf(node: Node): string[] {
  if (node.type === "Identifier") return [node.name];
  if (node.type === "CallExpression") return namesOf(node.callee as Node);
  if (node.type !== "MemberExpression") return [];
  const before = namesOf(node.object as Node);
  const name = !node.computed && node.property.type === "Identifier" ? node.property.name : COMPUTED;
  return before.length > 0 ? [...before, name] : [];
}
