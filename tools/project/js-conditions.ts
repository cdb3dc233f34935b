import { readFileSync } from "node:fs";
import { relative } from "node:path";
import type { Game, Problem } from "../../src/adventure/index.ts";
import { problem } from "../../src/adventure/index.ts";
import { bare, lineOf, literalOf, type Node, nodesIn, type Statement } from "./literals.ts";

const WHEN = "Write when(condition, …).else(…).";
const FIXES = { "&&": "Write all(a, b).", "||": "Write any(a, b).", "? :": WHEN, if: WHEN };

/**
 * Conditions that JavaScript decides, as in `has("key") && v.lit`. A condition is an object, so that has the right
 * type and means `v.lit`. The game's data keeps no trace of it, and only its source shows the slip.
 */
export function jsConditions({ world }: Game, files: readonly string[]): Problem[] {
  const declares = (table: object | undefined, id: unknown): boolean => Object.hasOwn(table ?? {}, String(id));
  const lists = (ids: unknown, id: unknown): boolean => Array.isArray(ids) && ids.includes(id);

  /** Only the game's own ids count, so that a maker's other `v` or `has` is left alone. */
  function isCondition(given: Node): boolean {
    const node = bare(given);
    if (node.type === "LogicalExpression") return isCondition(node.right);
    if (node.type === "UnaryExpression") return node.operator === "!" && isCondition(node.argument);
    if (node.type === "BinaryExpression") return isCondition(node.left as Node);
    const [first] = node.type === "CallExpression" ? (node.arguments as Node[]) : [];
    const id = first && literalOf(first);
    const [word, name, method] = namesOf(node);
    if (word === "v") return declares(world.vars, name);
    if (word === "cast") return method === "in" && declares(world.cast, name);
    if (word === "timer") return method === "running" && lists(world.timers, name);
    if (word === "score") return name === "atLeast" || name === "below" || name === "is";
    if (word === "visits") return name !== undefined;
    if (name !== undefined || !first) return false;
    if (word === "has" || word === "lies") return declares(world.items, id);
    if (word === "playing") return declares(world.cast, id);
    if (word === "inScene") return lists(world.scenes, id);
    return (word === "not" || word === "all" || word === "any") && isCondition(first);
  }

  return files.flatMap((file) => {
    const text = readFileSync(file, "utf8");
    const slips = new Map<number, Problem>();
    for (const node of parsed(text, file)) {
      const [operator, tested] = decisionOf(node) ?? [];
      if (!operator || !tested || !isCondition(tested)) continue;
      const code = text
        .slice(tested.start ?? 0, tested.end ?? 0)
        .replace(/\s+/g, " ")
        .slice(0, 80);
      const what = `JavaScript's ${operator} decides ${code} once, as the file loads, and never looks at the game.`;
      const where = `${relative(".", file)}:${lineOf(tested)}`;
      slips.set(lineOf(tested), problem("js-condition", "warning", where, what, FIXES[operator]));
    }
    return [...slips].sort(([a], [b]) => a - b).map(([, slip]) => slip);
  });
}

/** Bun runs some syntax that this parser lacks, such as decorators. Such a file is passed over. */
function parsed(text: string, file: string): (Node | Statement)[] {
  try {
    return nodesIn(text, file);
  } catch {
    return [];
  }
}

function decisionOf(node: Node | Statement): [operator: keyof typeof FIXES, tested: Node] | undefined {
  if (node.type === "LogicalExpression" && node.operator !== "??") return [node.operator, node.left];
  if (node.type === "ConditionalExpression") return ["? :", node.test];
  return node.type === "IfStatement" ? ["if", node.test] : undefined;
}

/** The names along `cast.ida.in("yard")`, or none if it starts with anything but a name. */
function namesOf(node: Node): string[] {
  if (node.type === "Identifier") return [node.name];
  if (node.type === "CallExpression") return namesOf(node.callee as Node);
  if (node.type !== "MemberExpression" || node.computed || node.property.type !== "Identifier") return [];
  const before = namesOf(node.object as Node);
  return before.length > 0 ? [...before, node.property.name] : [];
}
