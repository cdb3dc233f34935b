import { hexHash } from "../../src/kernel/index.ts";
import { runsScripts } from "./externals.ts";
import {
  type Action,
  before,
  countedBy,
  insertAt,
  type Node,
  reachable,
  readsOf,
  rewrite,
  sourcesOf,
} from "./graph.ts";
import { Bits, spread } from "./spread.ts";
import { calculated, isLeaf, keyOf, replaced, typeOf, type Value, variable } from "./values.ts";
import type { Declared, Variables } from "./variables.ts";

export type Graph = { readonly entries: readonly Node[]; readonly variables: Variables; readonly inAdventure: boolean };

/** Takes out what cannot happen or does not matter. Each count that goes is one thing less to save and to prove. */
export function simplify(graph: Graph): Node[] {
  const { entries, variables, inAdventure } = graph;
  decide(reachable(entries));
  // In an adventure any knot can be played again, so a count may have changed anywhere.
  if (!inAdventure) fillFirstValues(reachable(entries), variables);
  decide(reachable(entries));
  for (const node of reachable(entries)) flatten(node, variables);
  while (dropUnread(reachable(entries), graph));
  decide(reachable(entries));
  clearRegisters(reachable(entries), graph);
  return reachable(entries);
}

function decide(nodes: readonly Node[]): void {
  for (const node of nodes.toReversed()) {
    const { action, to } = node;
    if (action.op === "menu") {
      node.action = { ...action, offers: action.offers.filter(({ test }) => test !== false) };
      node.to = to.filter((_, index) => action.offers[index]?.test !== false);
    }
    if (action.op !== "if" || (typeof action.test !== "boolean" && to[0] !== to[1])) continue;
    Object.assign(node, { action: { op: "pass" }, to: [to[action.test === false ? 1 : 0]] });
  }
}

/** A variable that no way has written to yet has its first value. So a choice that comes up only once needs no count. */
function fillFirstValues(nodes: readonly Node[], { declared }: Variables): void {
  const [bits, sources] = [new Bits<string>(), sourcesOf(nodes)];
  const after = spread(nodes.toReversed(), sources, ({ action }, given) =>
    action.op === "set" ? given | bits.of([action.id]) : given,
  );
  for (const node of nodes.filter(({ action }) => readsOf(action).length > 0)) {
    const written = sources(node).reduce((all, source) => all | (after.get(source) ?? 0n), 0n);
    // A line keeps its placeholders, and so its id, and an addition stays one.
    if (node.action.op === "say" || node.action.op === "set") continue;
    const fill = (value: Value): Value =>
      replaced(value, (leaf) => {
        if (leaf.is !== "variable" || bits.has(written, leaf.id) || leaf.type === "text") return leaf;
        const { first } = declared.get(leaf.id) as Declared;
        return leaf.type === "flag" ? first : Number(first);
      });
    rewrite(node, (value) => (typeOf(value) === "flag" ? fill(value) : value));
  }
}

/** The rules calculate one operator at a time, so each inner result gets a register. */
function flatten(node: Node, variables: Variables): void {
  const writes: Action[] = [];
  const operand = (value: Value): Value => {
    if (typeof value !== "object" || isLeaf(value)) return value;
    const register = variables.register(`calc:${hexHash(keyOf(value))}`, value);
    const flat = shallow(value);
    writes.push({ op: "set", id: register.id, value: flat });
    return register;
  };
  const shallow = (value: Value): Value => {
    if (typeof value !== "object" || !("of" in value)) return value;
    const logical = ["not", "all", "any", "oneIf"].includes(value.is);
    return { ...value, of: value.of.map(logical ? shallow : operand) } as Value;
  };
  const { action } = node;
  const counted = action.op === "set" && countedBy(action);
  if (counted) rewrite(node, () => calculated(variable(action.id, "number"), "+", shallow(counted)));
  else if (action.op !== "menu") rewrite(node, action.op === "say" ? operand : shallow);
  insertAt(node, writes);
}

/** In an adventure, the game takes over where a knot ends or runs a script, and can then play any knot. */
export function aroundStory({ entries, inAdventure }: Graph): { game: Node; next(node: Node): Node[] } {
  const game: Node = { action: { op: "pass" }, at: { where: "", owner: "" }, to: [...entries] };
  const leaves = ({ action, to }: Node): boolean => to.length === 0 || (action.op === "do" && runsScripts(action.step));
  return { game, next: (node) => (inAdventure && leaves(node) ? [...node.to, game] : node.to) };
}

type Liveness = { readonly bits: Bits<string>; at(node: Node): bigint; after(node: Node): bigint };

/** Which counts and registers can still be read from each node on. A write that nothing reads is no reason to keep others. */
function liveness(nodes: readonly Node[], graph: Graph): Liveness {
  const { variables } = graph;
  const bits = new Bits<string>();
  const hidden = (id: string): boolean => variables.roleOf(id) !== "global";
  const counts = bits.of([...variables.declared].filter(([, { role }]) => role === "count").map(([id]) => id));
  const { game, next } = aroundStory(graph);
  const live = spread([...nodes, game], next, (node, after) => {
    const { action } = node;
    if (node === game) return after & counts;
    const own = action.op === "set" && hidden(action.id) ? bits.of([action.id]) : undefined;
    if (own !== undefined && (after & own) === 0n) return after;
    return (own === undefined ? after : after & ~own) | bits.of(readsOf(action).filter(hidden));
  });
  const at = (node: Node): bigint => live.get(node) ?? 0n;
  return { bits, at, after: (node) => next(node).reduce((all, to) => all | at(to), 0n) };
}

function dropUnread(nodes: readonly Node[], graph: Graph): boolean {
  const { bits, after } = liveness(nodes, graph);
  const unread = nodes.filter((node) => {
    const { action } = node;
    if (action.op !== "set" || graph.variables.roleOf(action.id) === "global") return false;
    // The note of a choice is read before it is written, so it must be false when the next knot starts.
    return !bits.has(after(node), action.id) && !(graph.inAdventure && isNote(action.id) && action.value === false);
  });
  for (const node of unread) node.action = { op: "pass" };
  const tests = nodes.filter(({ action }) => action.op === "if");
  decide(reachable(graph.entries));
  return tests.some(({ action }) => action.op !== "if");
}

const isNote = (id: string): boolean => id.startsWith("offer:") && !id.includes("@");

/** Puts a register back at its first value once it has been used, so that states that differ in nothing else are one. */
function clearRegisters(nodes: readonly Node[], graph: Graph): void {
  const { declared } = graph.variables;
  const { bits, at } = liveness(nodes, graph);
  const registers = bits.of(
    [...declared].filter(([id, { role }]) => role === "register" && !isNote(id)).map(([id]) => id),
  );
  for (const node of nodes) {
    const held = registers & (at(node) | (node.action.op === "set" ? bits.of([node.action.id]) : 0n));
    if (held === 0n) continue;
    const clear = (id: string): Action => ({ op: "set", id, value: (declared.get(id) as Declared).first });
    node.to = node.to.map((to) => before(bits.list(held & ~at(to)).map(clear), to, node.at));
  }
}
