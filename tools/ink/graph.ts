import type { Step } from "../../src/adventure/index.ts";
import type { Place } from "./refusal.ts";
import { idsOf, type Value } from "./values.ts";

/** A whole line or choice. Its parts are texts, and values that only play knows. */
export type Wording = { readonly parts: readonly Value[]; readonly tags: readonly (readonly Value[])[] };

/** A choice in one of its wordings. */
export type Offer = {
  readonly id: string;
  /** Its name in the whole story. */
  readonly name: string;
  readonly at: Place;
  readonly once: boolean;
  /** Its temporary variables, which stay as they were when it was offered. */
  readonly keeps: readonly Value[];
  wording: Wording;
  test: Value;
  to: Node;
};

export type Action =
  | { readonly op: "pass" }
  | { readonly op: "say"; readonly wording: Wording }
  | { readonly op: "set"; readonly id: string; readonly value: Value }
  /** A step of the game around the story. */
  | { readonly op: "do"; readonly step: Step }
  /** It goes on at the first of `to` if the test holds, and otherwise at the second. */
  | { readonly op: "if"; readonly test: Value }
  /** It goes on at the first of `to` one time in `odds`. */
  | { readonly op: "draw"; readonly id: string; readonly odds: number }
  | { readonly op: "offer"; readonly offer: Offer }
  /** As `if`, for whether any choice is on offer. */
  | { readonly op: "gate" }
  | { readonly op: "menu"; readonly offers: readonly Offer[] }
  | { readonly op: "end" }
  /** Ink stops with an error. Without a `fault`, it has run out of content. */
  | {
      readonly op: "loose";
      readonly fault?: string;
      readonly ifShared?: { readonly id: string; readonly fix: string };
    };

/** A step of a story whose every text is known. The passes change nodes in place. */
export type Node = { action: Action; at: Place; to: Node[] };

export const nodeOf = (action: Action, at: Place, ...to: Node[]): Node => ({ action, at, to });

/** Puts actions in the place of a node, which follows them. Returns the node in its new place. */
export function insertAt(node: Node, actions: readonly Action[]): Node {
  if (actions.length === 0) return node;
  const moved = { ...node };
  Object.assign(node, before(actions, moved, node.at));
  return moved;
}

export function before(actions: readonly Action[], node: Node, at: Place): Node {
  return actions.reduceRight((next, action) => nodeOf(action, at, next), node);
}

/** Every node that play can reach, each before those that follow it but for loops. It leads edges past empty nodes. */
export function reachable(entries: Iterable<Node>): Node[] {
  const seen = new Set<Node>();
  const order: Node[] = [];
  for (const entry of entries) {
    const trail = seen.has(entry) ? [] : [{ node: entry, next: entry.to.length }];
    seen.add(entry);
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const { node } = top;
      if (--top.next < 0) {
        order.push(node);
        trail.pop();
        continue;
      }
      const to = past(node.to[top.next] as Node);
      node.to[top.next] = to;
      if (!seen.has(to)) trail.push({ node: to, next: to.to.length });
      seen.add(to);
    }
  }
  return order.reverse();
}

function past(first: Node): Node {
  const passed = new Set<Node>();
  let node = first;
  for (; node.action.op === "pass" && node.to[0] && !passed.has(node); node = node.to[0]) passed.add(node);
  return node;
}

export function sourcesOf(nodes: readonly Node[]): (node: Node) => Node[] {
  const sources = new Map<Node, Node[]>(nodes.map((node) => [node, []]));
  for (const node of nodes) for (const to of node.to) sources.get(to)?.push(node);
  return (node) => sources.get(node) ?? [];
}

export const valuesIn = ({ parts, tags }: Wording): Value[] => [...parts, ...tags.flat()];

export function reworded({ parts, tags }: Wording, change: (value: Value) => Value): Wording {
  return { parts: parts.map(change), tags: tags.map((tag) => tag.map(change)) };
}

/** The values that an action looks at. */
export function valuesOf(action: Action): Value[] {
  if (action.op === "say") return valuesIn(action.wording);
  if (action.op === "menu") return action.offers.flatMap(({ test, wording }) => [test, ...valuesIn(wording)]);
  return action.op === "set" ? [action.value] : action.op === "if" ? [action.test] : [];
}

export const readsOf = (action: Action): string[] => valuesOf(action).flatMap(idsOf);

/** Changes each value that a node looks at. */
export function rewrite(node: Node, change: (value: Value) => Value): void {
  const { action } = node;
  if (action.op === "say") node.action = { ...action, wording: reworded(action.wording, change) };
  else if (action.op === "set") node.action = { ...action, value: change(action.value) };
  else if (action.op === "if") node.action = { ...action, test: change(action.test) };
  else if (action.op === "menu") {
    const offers = action.offers.map((offer) => ({
      ...offer,
      test: change(offer.test),
      wording: reworded(offer.wording, change),
    }));
    node.action = { ...action, offers };
  }
}

/** What a write adds to its own variable, if that is all it does: a number, or 1 when a test holds. */
export function countedBy({ id, value }: Action & { op: "set" }): Value | undefined {
  if (typeof value !== "object" || value.is !== "+") return undefined;
  const [own, by] = value.of;
  const steady = typeof by === "number" || (typeof by === "object" && by.is === "oneIf");
  return steady && typeof own === "object" && own.is === "variable" && own.id === id ? by : undefined;
}
