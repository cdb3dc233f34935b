import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { type Game, GameError, type Problem, problem } from "../../src/adventure/index.ts";
import { GameSource, type Ref } from "./source/game-source.ts";
import { bare, lineOf, literalOf, type Syntax } from "./source/syntax.ts";
import { propertyOf, Values } from "./source/values.ts";

const WHEN = "Write when(condition, …).else(…).";
const FIXES = { "&&": "Write all(a, b).", "||": "Write any(a, b).", "!": "Write not(a).", "? :": WHEN, if: WHEN };
/** The tests that take an id, and the table of the world that has it. */
const TESTS = new Map(Object.entries({ has: "items", lies: "items", playing: "cast", inScene: "scenes" } as const));
const COMPUTED = "[]";
/** Further than this, constants lead in a ring. */
const DEEPEST = 32;

/**
 * Conditions that JavaScript decides, as in `has("key") && v.lit`. A condition is an object, so that has the right
 * type and means `v.lit`. The game's data keeps no trace of it, and only its source shows the slip. Without the game,
 * its ids are taken on trust in a project that calls `defineWorld`. A file that does not parse is passed over, as Bun
 * runs some syntax that the parser lacks.
 */
export function jsConditions(game: Game | undefined, files: readonly string[]): Problem[] {
  const texts = new Map(files.map((file) => [file, readFileSync(file, "utf8")]));
  if (!game && ![...texts.values()].some((text) => /\bdefineWorld\(/.test(text))) return [];
  const home = { file: files[0] ?? "", folder: ".", screen: undefined };
  const values = new Values(new GameSource(home, files, (file) => texts.get(file)));
  return [...values.source.modules.values()].flatMap((module) => {
    const slips = new Map<number, Problem>();
    for (const [operator, node] of module.nodes.map(decisionOf)) {
      if (!operator || !node || (operator === "!" && slips.has(lineOf(node)))) continue;
      if (!isCondition(values, game, { module, node })) continue;
      const code = module.codeOf(node).replace(/\s+/g, " ").slice(0, 80);
      const what = `JavaScript's ${operator} decides ${code} once, as the file loads, and never looks at the game.`;
      const where = `${relative(".", module.path)}:${lineOf(node)}`;
      slips.set(lineOf(node), problem("js-condition", "error", where, what, FIXES[operator]));
    }
    return [...slips].sort(([a], [b]) => a - b).map(([, slip]) => slip);
  });
}

export function refuseJsConditions(game: Game | undefined, files: readonly string[]): void {
  const slips = jsConditions(game, files);
  if (slips.length > 0) throw new GameError(slips);
}

function decisionOf(node: Syntax): [operator: keyof typeof FIXES, tested: Syntax] | [] {
  if (node.type === "LogicalExpression" && node.operator !== "??") return [node.operator, node.left];
  if (node.type === "UnaryExpression" && node.operator === "!") return ["!", node.argument];
  if (node.type === "ConditionalExpression") return ["? :", node.test];
  return node.type === "IfStatement" ? ["if", node.test] : [];
}

function isCondition(values: Values, game: Game | undefined, given: Ref, depth = 0): boolean {
  const { module, node } = values.definition(given);
  const inner = (part: Syntax): boolean =>
    depth < DEEPEST && isCondition(values, game, { module, node: part }, depth + 1);
  // A constant that JavaScript has decided is reported where it is made.
  if (node === bare(given.node)) {
    if (node.type === "LogicalExpression") return inner(node.right);
    if (node.type === "UnaryExpression") return node.operator === "!" && inner(node.argument);
    if (node.type === "BinaryExpression")
      return inner(node.left) && !/^(null|undefined)$/.test(module.codeOf(node.right));
  }
  function declares(table: "vars" | "cast" | "items" | "timers" | "scenes", id: unknown): boolean {
    const ids = game?.world[table] ?? {};
    return !game || id === COMPUTED || (Array.isArray(ids) ? ids.includes(id) : Object.hasOwn(ids, String(id)));
  }
  const [word = "", name, method] = namesOf(values, { module, node });
  if (word === "v") return name !== undefined && declares("vars", name);
  if (word === "cast") return method === "in" && declares("cast", name);
  if (word === "timer") return method === "running" && declares("timers", name);
  if (word === "score" || word === "visits") return name === "atLeast" || name === "below" || name === "is";
  const [first] = node.type === "CallExpression" && name === undefined ? node.arguments : [];
  if (!first) return false;
  const table = TESTS.get(word);
  return table ? declares(table, literalOf(first) ?? COMPUTED) : ["not", "all", "any"].includes(word) && inner(first);
}

/** The names along `cast.ida.in("yard")`, or none if it starts with anything but a word of the vocabulary. */
function namesOf(values: Values, given: Ref, depth = 0): string[] {
  const { module, node } = values.definition(given);
  const word = values.wordOf({ module, node });
  if (word !== undefined || depth > DEEPEST) return word === undefined ? [] : [word];
  if (node.type === "CallExpression") return namesOf(values, { module, node: node.callee }, depth + 1);
  if (node.type !== "MemberExpression") return [];
  const before = namesOf(values, { module, node: node.object }, depth + 1);
  return before.length > 0 ? [...before, propertyOf(node) ?? COMPUTED] : [];
}
