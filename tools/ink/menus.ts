import type { Problem } from "../../src/adventure/index.ts";
import { hexHash } from "../../src/kernel/index.ts";
import { OFFERED_AGAIN } from "./choices.ts";
import { runsScripts } from "./externals.ts";
import { type Action, before, insertAt, type Node, type Offer, reworded, sourcesOf, valuesIn } from "./graph.ts";
import { unused } from "./names.ts";
import { openMenu } from "./open-menu.ts";
import { Refusal } from "./refusal.ts";
import { Bits, spread } from "./spread.ts";
import { isLeaf, keyOf, type Leaf, leavesOf, typeOf, type Value } from "./values.ts";
import type { Variables } from "./variables.ts";

/** How many wordings of its choices a menu can have, and how many all the large ones can have together. */
const MOST_OFFERS = 1000;
const LARGE_MENU = 100;
const MOST_IN_LARGE = 10_000;
const ALL = -1n;
const WORLD = "";
const nameOf = (leaf: Leaf): string => ("id" in leaf ? leaf.id : WORLD);

/** Whether the rules can test a value as it is, with no calculation first. */
function isPlain(value: Value): boolean {
  if (typeof value !== "object" || isLeaf(value)) return true;
  if (value.is === "not" || value.is === "all" || value.is === "any") return value.of.every(isPlain);
  return (value.is === "equal" || value.is === "below") && value.of.every(isFlat);
}

const isFlat = (value: Value): boolean => typeof value !== "object" || isLeaf(value);
const offerAt = ({ action }: Node): Offer[] => (action.op === "offer" ? [action.offer] : []);

/** Which choices are on offer where, as sets of `bits`. */
type Survey = {
  readonly nodes: readonly Node[];
  readonly offers: readonly Offer[];
  readonly bits: Bits<Offer>;
  /** Those that some way has offered on coming to a node. */
  offered(node: Node): bigint;
  /** Those whose variables can change before their menu. */
  readonly changed: bigint;
  /** Those that some way to their menu does not offer. */
  readonly unsure: bigint;
};

function survey(entries: readonly Node[]): Survey {
  const found = new Set(entries);
  for (const node of found) for (const next of [...node.to, ...offerAt(node).map(({ to }) => to)]) found.add(next);
  const nodes = [...found].reverse();
  const offers = [...new Set(nodes.flatMap(offerAt))];
  const starts = new Set([...entries, ...offers.map(({ to }) => to)]);
  const bits = new Bits<Offer>();
  const sources = sourcesOf(nodes);
  const flow = (through: (node: Node, given: bigint) => bigint, afresh: bigint): ((node: Node) => bigint) => {
    const first = (node: Node): bigint => (starts.has(node) ? afresh : 0n);
    const after = spread(nodes, sources, (node, given) =>
      node.action.op === "gate" ? afresh : through(node, given | first(node)),
    );
    return (node) => sources(node).reduce((all, source) => all | (after.get(source) ?? 0n), first(node));
  };

  const readers = new Map<string, bigint>();
  for (const offer of offers) {
    for (const leaf of [offer.test, ...valuesIn(offer.wording), ...offer.keeps].flatMap(leavesOf)) {
      readers.set(nameOf(leaf), (readers.get(nameOf(leaf)) ?? 0n) | bits.of([offer]));
    }
  }
  const disturbed = ({ action }: Node): bigint => {
    if (action.op === "do") return runsScripts(action.step) ? ALL : (readers.get(WORLD) ?? 0n);
    return action.op === "set" ? (readers.get(action.id) ?? 0n) : 0n;
  };
  const offered = flow((node, given) => given | bits.of(offerAt(node)), 0n);
  const missing = flow((node, given) => given & ~bits.of(offerAt(node)), ALL);
  let [changed, unsure] = [0n, 0n];
  for (const node of nodes) {
    if (disturbed(node) !== 0n) changed |= disturbed(node) & offered(node);
    if (node.action.op === "gate") unsure |= offered(node) & missing(node);
  }
  return { nodes, offers, bits, offered, changed, unsure };
}

function tooCrowded(menus: readonly (readonly Offer[])[]): Problem | undefined {
  const large = menus.filter((list) => list.length > LARGE_MENU);
  const crowded = large.find((list) => list.length > MOST_OFFERS) ?? (large.flat().length > MOST_IN_LARGE && large[0]);
  if (!crowded) return undefined;
  const what = "the choices here can be offered in too many different ways.";
  return new Refusal(what, "Give them fewer alternatives in their text.").at(crowded[0]?.at.where ?? "");
}

/**
 * Gathers the choices that are offered on the way to each menu. Most are tested at the menu itself. One that only some
 * ways offer, or whose variables change before the menu, is noted in a register where ink offers it.
 */
export function gatherMenus(entries: readonly Node[], variables: Variables): Problem[] {
  const { nodes, offers, bits, offered, changed, unsure } = survey(entries);
  const earlier = new Map<Offer, bigint>();
  for (const node of nodes)
    for (const offer of offerAt(node)) earlier.set(offer, (earlier.get(offer) ?? 0n) | offered(node));
  const repeated = offers.filter((offer) => bits.has(earlier.get(offer) ?? 0n, offer));
  if (repeated.length > 0) return repeated.map(({ at }) => OFFERED_AGAIN.at(at.where));
  const stops = nodes.filter(({ action }) => ["gate", "end", "loose"].includes(action.op));
  const onOffer = new Map(stops.map((node) => [node, bits.list(offered(node))]));
  const crowded = tooCrowded([...onOffer.values()]);
  if (crowded) return [crowded];

  const taken = new Set<string>();
  const notes = new Map<Offer, Note>();
  const noted = changed | unsure;
  for (const offer of offers.toReversed()) {
    if (isPlain(offer.test) && valuesIn(offer.wording).every(isFlat) && !bits.has(noted, offer)) continue;
    notes.set(offer, note(offer, unused(`offer:${offer.name}`, taken), bits.has(changed, offer), variables));
  }
  for (const node of nodes) {
    const [offer] = offerAt(node);
    if (!offer) continue;
    node.action = { op: "pass" };
    insertAt(node, notes.get(offer)?.writes ?? []);
  }
  const offeredBefore = (offer: Offer): Offer[] => bits.list(earlier.get(offer) ?? 0n);
  for (const [node, list] of onOffer) {
    const clear = list
      .flatMap((offer) => notes.get(offer) ?? [])
      .map(({ flag }): Action => ({ op: "set", id: flag, value: false }));
    if (node.action.op === "gate") openMenu(node, inOrder(list, offeredBefore), clear, variables);
    else insertAt(node, clear);
  }
  return [];
}

type Note = { readonly flag: string; readonly writes: readonly Action[] };

/** Makes a choice depend on registers alone, and returns what fills them. */
function note(offer: Offer, name: string, changed: boolean, variables: Variables): Note {
  const flag = variables.register(name, true);
  const writes: Action[] = [{ op: "set", id: flag.id, value: offer.test }];
  const copyOf = (value: Value): Leaf => {
    const copy = variables.register(`${name}@${isLeaf(value) ? nameOf(value) : hexHash(keyOf(value))}`, value);
    writes.push({ op: "set", id: copy.id, value });
    return copy;
  };
  const stays = (value: Value): boolean => typeOf(value) === "text" || (isLeaf(value) && !changed);
  offer.test = flag;
  offer.wording = reworded(offer.wording, (value) => (stays(value) ? value : copyOf(value)));
  const kept = changed
    ? offer.keeps.flatMap(leavesOf).filter((leaf) => variables.roleOf(nameOf(leaf)) === "register")
    : [];
  offer.to = before(
    kept.map((leaf) => ({ op: "set", id: nameOf(leaf), value: copyOf(leaf) })),
    offer.to,
    offer.at,
  );
  return { flag: flag.id, writes };
}

function inOrder(offers: readonly Offer[], earlier: (offer: Offer) => Offer[]): Offer[] {
  const [open, ordered] = [new Set(offers), [] as Offer[]];
  const add = (offer: Offer): void => {
    if (!open.delete(offer)) return;
    earlier(offer).forEach(add);
    ordered.push(offer);
  };
  offers.forEach(add);
  return ordered;
}
