import { countedBy, type Node, sourcesOf, valuesOf } from "./graph.ts";
import { aroundStory, type Graph } from "./simplify.ts";
import { Bits, spread } from "./spread.ts";
import { idsOf, isLeaf, replaced, type Value } from "./values.ts";
import type { Declared } from "./variables.ts";

export type Range = readonly [min: number, max: number];
const ANY: Range = [-Infinity, Infinity];

/** The constants that a variable is compared with, and whether anything else looks at it. */
type Use = { readonly marks: Set<number>; exact: boolean; readonly writes: Node[] };

/**
 * The range of each number. Ink's have no limits, but a proof goes through every value, so each gets limits that play
 * cannot pass. A count that is only compared stops at the first value past its tests.
 */
export function rangesOf(nodes: readonly Node[], graph: Graph): (id: string) => Range {
  const uses = usesOf(nodes);
  const times = timesOf(nodes, graph);
  const sources = sourcesOf(nodes);
  /** A write's value, with the parts that were worked out just before it put back in. */
  const wholeOf = (node: Node, value: Value): Value => {
    const [only, ...others] = sources(node);
    const part = only?.action.op === "set" && others.length === 0 ? only.action : undefined;
    if (!only || !part?.id.startsWith("calc:")) return value;
    return wholeOf(
      only,
      replaced(value, (leaf) => ("id" in leaf && leaf.id === part.id ? part.value : leaf)),
    );
  };
  return (id) => {
    const { role, first } = graph.variables.declared.get(id) as Declared;
    const { marks, exact, writes } = uses.get(id) ?? { marks: new Set<number>(), exact: false, writes: [] };
    const changes = new Map(writes.map((node) => [node, changeOf(node)]));
    const results = new Map(
      writes.map((node) => [node, node.action.op === "set" ? wholeOf(node, node.action.value) : 0]),
    );
    if ([...changes.values()].includes(undefined)) {
      const isBounded = (value: Value): boolean => resultRange(value, id, [0, 0]).every(Number.isFinite);
      return [...results.values()].every(isBounded) ? byTests(id, Number(first), [...marks], results, graph) : ANY;
    }
    const all = [...changes].map(([node, change]) => ({ node, ...change }));
    const given = [Number(first), ...all.flatMap(({ to = [] }) => to)];
    const moved = (sign: number): number =>
      all.reduce((sum, { node, by = 0 }) => (by * sign > 0 ? sum + by * times(node) : sum), 0);
    const [low, high] = [Math.min(...given) + moved(-1), Math.max(...given) + moved(1)];
    if (role === "count" && !exact) return [low, Math.min(high, Math.max(...given, ...marks))];
    if (Number.isFinite(high - low) || marks.size === 0) return [low, high];
    const [min, max] = byTests(id, Number(first), [...marks, ...given], results, graph);
    return [Math.max(low, min), Math.min(high, max)];
  };
}

type Change = { readonly by?: number; readonly to?: readonly number[] };

function changeOf({ action }: Node): Change | undefined {
  if (action.op !== "set") return undefined;
  const [by, { value }] = [countedBy(action), action];
  if (by !== undefined) return { by: typeof by === "number" ? by : 1 };
  if (typeof value !== "object") return { to: [Number(value)] };
  return value.is === "oneIf" ? { to: [0, 1] } : undefined;
}

function usesOf(nodes: readonly Node[]): Map<string, Use> {
  const uses = new Map<string, Use>();
  const of = (id: string): Use =>
    uses.get(id) ?? (uses.set(id, { marks: new Set(), exact: false, writes: [] }).get(id) as Use);
  const look = (value: Value): void => {
    if (typeof value !== "object") return;
    if (isLeaf(value)) for (const id of idsOf(value)) of(id).exact = true;
    if (!("of" in value)) return;
    const [left, right] = value.of;
    const [id] = left !== undefined && isLeaf(left) ? idsOf(left) : [];
    if (id === undefined || typeof right !== "number" || (value.is !== "equal" && value.is !== "below"))
      value.of.forEach(look);
    else of(id).marks.add(value.is === "equal" ? right + 1 : right);
  };
  for (const node of nodes) {
    const { action } = node;
    if (action.op === "set") of(action.id).writes.push(node);
    const by = action.op === "set" ? countedBy(action) : undefined;
    (by === undefined ? valuesOf(action) : [by]).forEach(look);
  }
  return uses;
}

/** How often an addition can run in a whole game. A loop that spends a choice in each round has few rounds. */
function timesOf(nodes: readonly Node[], graph: Graph): (node: Node) => number {
  const { game, next } = aroundStory(graph);
  const all = [...nodes, game];
  const spends = ({ action }: Node, index: number): boolean =>
    action.op === "menu" && action.offers[index]?.once === true;
  const adds = new Set(nodes.filter(({ action }) => action.op === "set" && countedBy(action) !== undefined));
  const bits = new Bits<Node>();
  const comesBack = (onward: (node: Node) => Node[]): ((node: Node) => boolean) => {
    const ahead = spread(all, onward, (node, after) => (adds.has(node) ? after | bits.of([node]) : after));
    return (node) => onward(node).some((to) => bits.has(ahead.get(to) ?? 0n, node));
  };
  const loops = comesBack(next);
  const endless = comesBack((node) => next(node).filter((_, index) => !spends(node, index)));
  const sources = sourcesOf(all);
  const spendable = nodes.reduce((sum, node) => sum + node.to.filter((_, index) => spends(node, index)).length, 0);
  return (node) => {
    if (endless(node)) return Infinity;
    if (!loops(node)) return 1;
    for (
      let at = node, [only, ...others] = sources(at);
      only && others.length === 0;
      at = only, [only, ...others] = sources(at)
    ) {
      if (spends(only, only.to.indexOf(at))) return 1;
    }
    return spendable + 1;
  };
}

/** The range that the story's own tests keep a variable in, as with `{gold >= 5: ~ gold -= 5}`. */
function byTests(
  id: string,
  first: number,
  marks: readonly number[],
  results: ReadonlyMap<Node, Value>,
  graph: Graph,
): Range {
  const { game, next } = aroundStory(graph);
  const numbers = [...new Set([...results.values()].flatMap(numbersIn))];
  const steps = [0, 1, ...numbers];
  const limits = [
    ...new Set(
      [...marks, ...numbers].flatMap((mark) => steps.flatMap((by) => [mark + by, mark + by - 1, mark + by - 2])),
    ),
  ].sort((a, b) => a - b);
  const held = new Map<Node, Range>();
  const open = new Set<Node>();
  let whole: Range = [first, first];
  const arrive = (node: Node, range: Range | undefined): void => {
    const before = held.get(node);
    if (!range || (before && range[0] >= before[0] && range[1] <= before[1])) return;
    // A range that grows jumps to the next number that the story mentions, so a loop is gone round only a few times.
    const low =
      !before || range[0] >= before[0]
        ? (before ?? range)[0]
        : (limits.findLast((limit) => limit <= range[0]) ?? -Infinity);
    const high =
      !before || range[1] <= before[1] ? (before ?? range)[1] : (limits.find((limit) => limit >= range[1]) ?? Infinity);
    held.set(node, [low, high]);
    open.add(node);
  };
  arrive(game, whole);
  for (const node of open) {
    open.delete(node);
    const { action } = node;
    const [before, result] = [held.get(node) as Range, results.get(node)];
    const after = result === undefined ? before : resultRange(result, id, before);
    if (result !== undefined) whole = hull(whole, after) as Range;
    // Other knots may have run meanwhile.
    const unsure = next(node).length > node.to.length && node.to.length > 0;
    if (unsure) game.to.push(...node.to.filter((one) => !game.to.includes(one)));
    if (unsure && held.has(game)) open.add(game);
    for (const [index, onward] of next(node).entries()) {
      const test = action.op === "if" ? action.test : action.op === "menu" ? action.offers[index]?.test : undefined;
      arrive(onward, test === undefined ? after : narrowed(after, id, test, action.op === "menu" || index === 0));
    }
  }
  return whole;
}

const numbersIn = (value: Value): number[] =>
  typeof value === "number" ? [value] : typeof value === "object" && "of" in value ? value.of.flatMap(numbersIn) : [];

/** What a value can come to while one variable keeps to a range, as with `MIN(trust + 1, 3)`. */
function resultRange(value: Value, id: string, range: Range): Range {
  if (typeof value !== "object") return [Number(value), Number(value)];
  if (value.is === "variable") return value.id === id ? range : ANY;
  if (value.is === "oneIf") return [0, 1];
  if (!("of" in value)) return ANY;
  const [[a, b] = ANY, [c, d] = ANY] = value.of.map((part) => resultRange(part, id, range));
  if (value.is === "+") return [a + c, b + d];
  if (value.is === "-") return [a - d, b - c];
  if (value.is === "min" || value.is === "max") return [Math[value.is](a, c), Math[value.is](b, d)];
  return value.is === "%" && c > 0 ? [a < 0 ? 1 - d : 0, d - 1] : ANY;
}

function hull(one: Range | undefined, other: Range | undefined): Range | undefined {
  return one && other ? [Math.min(one[0], other[0]), Math.max(one[1], other[1])] : (one ?? other);
}

/** The part of a range in which a test can come out so. Nothing if there is none. */
function narrowed(range: Range | undefined, id: string, test: Value, holds: boolean): Range | undefined {
  if (!range || typeof test !== "object" || !("of" in test)) return range;
  const [left = 0, right = 0] = test.of;
  if (test.is === "not") return narrowed(range, id, left, !holds);
  if (test.is === "all" || test.is === "any") {
    if ((test.is === "all") === holds) return narrowed(narrowed(range, id, left, holds), id, right, holds);
    return hull(narrowed(range, id, left, holds), narrowed(range, id, right, holds));
  }
  if (!isLeaf(left) || idsOf(left)[0] !== id || typeof right !== "number") return range;
  const [low, high] = range;
  const unequal: Range = [low === right ? low + 1 : low, high === right ? high - 1 : high];
  const [min, max]: Range =
    test.is === "equal" ? (holds ? [right, right] : unequal) : holds ? [low, right - 1] : [right, high];
  return Math.max(low, min) <= Math.min(high, max) ? [Math.max(low, min), Math.min(high, max)] : undefined;
}
