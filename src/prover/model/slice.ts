import {
  ALWAYS,
  type CueTemplate,
  eachFactOf,
  type Fact,
  type MenuChoice,
  operandsOf,
  type Program,
  switchable,
  type Test,
  type Value,
  type Write,
} from "../../adventure/index.ts";
import type { Offer, Offers } from "./offers.ts";
import type { Node, ScriptGraph } from "./script-graph.ts";

/** What counts as mattering, beside what bears on the ending. */
export type Keep = {
  /** Every script, choice and item: that shows which can be reached. */
  readonly content?: boolean;
  /** These conversations, by the ids of their flows, though they are small talk. */
  readonly talks?: ReadonlySet<string>;
  /** These facts, with every value told apart. */
  readonly facts?: readonly Fact[];
  /** Values that facts can have, though no script gives them. */
  readonly values?: ReadonlyMap<Fact, readonly Value[]>;
  /** About how many values a counter with a very wide range gets. A move that leads to any other `OVERFLOWS`. */
  readonly most?: number | undefined;
  /** That a trigger may be about to fire at `idle`, as in a save from another release. */
  readonly restless?: boolean;
  /** The outcomes of flows, as `flow.outcome`, that cannot be guessed. */
  readonly refuted?: ReadonlySet<string> | undefined;
};

/**
 * The part of a game that can bear on how it ends. A fact matters if it decides between two ways that differ in where
 * a hero is, which menu is open, an ending, or another fact that matters. Everything else is skipped: speech, most
 * ladders, small talk, score.
 */
export class Slice {
  readonly facts = new Set<Fact>();
  /** What the kept nodes test and write. */
  tests: Test[] = [];
  writes: Write[] = [];
  kept: Node[] = [];
  offers: Offer[] = [];
  /** The timers whose firing matters. */
  timers: { id: string; left: Fact; start: Node }[] = [];
  readonly #graph: ScriptGraph;
  readonly #keepContent: boolean;
  readonly #keptTalks: Keep["talks"];
  #skips = new Map<Node, Node>();
  /** Where a timer matters, so does how far a hero has to walk. */
  #timed = false;
  #queue: Node[] = [];
  #seen = new Set<Node>();

  constructor(graph: ScriptGraph, offers: Offers, { content = false, talks, facts = [] }: Keep) {
    const { program } = graph;
    this.#graph = graph;
    this.#keepContent = content;
    this.#keptTalks = talks;
    for (const fact of [program.ending, ...facts, ...program.heroes.map(({ scene }) => scene)]) this.facts.add(fact);
    if (content) for (const { place } of program.items.values()) this.facts.add(place);
    for (let known = -1; known !== this.facts.size + this.timers.length; ) {
      known = this.facts.size + this.timers.length;
      this.#timed = this.timers.length > 0 && !content;
      this.#sweep(offers);
    }
  }

  /** The first node from here on that does something that matters. */
  skip(from: Node): Node {
    let node = from;
    for (let next = this.#skipOnce(node); next !== node; next = this.#skipOnce(node)) node = next;
    return node;
  }

  /** The small talk that `skip` may pass over from a node. */
  talksSkipped(from: Node): string[] {
    const end = this.skip(from);
    const passed = new Set([from]);
    for (const node of passed) {
      if (node === end || node === this.#graph.return) continue;
      if (node.op.op === "call") passed.add(this.#graph.entry(node.op.flow));
      for (const outcome of node.outcomes) passed.add(node.next(outcome));
    }
    return [...passed].filter((node) => node !== end && node.op.op === "menu").map(({ flow }) => flow.id);
  }

  matters(write: Write): boolean {
    if (write.op !== "if") return this.facts.has(write.fact) || write.fact === this.#graph.program.player;
    return write.yes.some((inner) => this.matters(inner)) || write.no.some((inner) => this.matters(inner));
  }

  /** The choices of a kept menu that do more than bring it up again. */
  choicesOf(menu: Node, choices: readonly MenuChoice[]): MenuChoice[] {
    const open = this.#graph.node(menu.flow, "open");
    return choices.filter(({ id }) => this.#keepContent || this.skip(menu.next(id)) !== open);
  }

  #sweep({ listed, pairs }: Offers): void {
    const graph = this.#graph;
    const { program } = graph;
    this.#skips = new Map();
    this.#seen = new Set();
    [this.tests, this.writes, this.kept] = [[], [], []];
    const acts = (start: Node | "meet" | undefined): boolean =>
      start === "meet" || (start !== undefined && this.#reach(start) !== graph.return);
    this.#reach(graph.start);
    for (const hero of program.heroes) this.#read(switchable(hero));
    for (const id of program.scenes.keys()) this.#reach(graph.entry(id));
    for (const { floors } of this.#timed ? program.scenes.values() : [])
      for (const { open } of floors) this.#read(open);
    const offers = [...listed, ...pairs.flatMap(({ start, list }) => (acts(start) ? list() : []))];
    this.offers = offers.filter(({ cases }) => cases.filter(({ start }) => acts(start)).length > 0);
    for (const { cases } of this.offers) {
      for (const { test } of cases.slice(0, cases.findLastIndex(({ start }) => acts(start)) + 1)) this.#read(test);
    }
    this.timers = program.timers
      .map(({ id, left }) => ({ id, left, start: graph.entry(`@timer.${id}`) }))
      .filter(({ start }) => acts(start));
    for (const { left } of this.timers) this.#read({ op: "is", fact: left, value: null });
    for (let node = this.#queue.pop(); node; node = this.#queue.pop()) this.#keep(node);
  }

  #reach(from: Node): Node {
    const node = this.skip(from);
    if (!this.#seen.has(node)) this.#queue.push(node);
    this.#seen.add(node);
    return node;
  }

  #keep(node: Node): void {
    const { op } = node;
    let outcomes = op.op === "idle" || op.op === "clock" ? [] : node.outcomes;
    this.kept.push(node);
    if (op.op === "write") this.#write(op.writes);
    else if (op.op === "test") this.#read(op.test);
    else if (op.op === "call") this.#reach(this.#graph.entry(op.flow));
    else if (op.op === "branch") for (const fact of op.ofPlayer?.values() ?? [op.fact]) this.#note(fact);
    else if (op.op === "flow") for (const { needs } of op.rules.outcomes.values()) this.#read(needs);
    else if (op.op === "menu") {
      const choices = this.choicesOf(node, op.choices);
      for (const { offered } of choices) this.#read(offered);
      outcomes = choices.map(({ id }) => id);
    }
    for (const outcome of outcomes) this.#reach(node.next(outcome));
  }

  #write(writes: readonly Write[]): void {
    for (const write of writes.filter((write) => this.matters(write))) {
      if (write.op === "if") {
        this.#read(write.test);
        this.#write([...write.yes, ...write.no]);
      } else {
        this.writes.push(write);
        if (write.op === "copy") this.#note(write.from);
        if (write.op === "calculate") operandsOf(write).forEach(this.#note);
      }
    }
  }

  #read(test: Test): void {
    this.tests.push(test);
    eachFactOf(test, this.#note);
  }

  readonly #note = (fact: Fact): void => {
    if (fact.index >= 0 && fact !== this.#graph.program.player) this.facts.add(fact);
  };

  /** While a node is being worked out it stands for itself, which is always true and ends every cycle. */
  #skipOnce(from: Node, depth = 0): Node {
    const run: Node[] = [];
    let node = from;
    let found = this.#skips.get(node);
    while (!found) {
      this.#skips.set(node, node);
      const next = depth > 500 ? node : this.#past(node, (inner) => this.#skipOnce(inner, depth + 1));
      if (next !== node) run.push(node);
      node = next;
      found = this.#skips.get(node);
    }
    for (const passed of run) this.#skips.set(passed, found);
    return found;
  }

  /** Where play is sure to get from a node with nothing that matters on the way, or else the node itself. */
  #past(node: Node, skip: (node: Node) => Node): Node {
    const { op, flow } = node;
    const graph = this.#graph;
    if (this.#keepContent && node.name === flow.start) return node;
    switch (op.op) {
      case "write":
        return op.writes.some((write) => this.matters(write)) ? node : node.next("next");
      case "cue":
        return this.#timed && movesHero(graph.program, op.cue) ? node : node.next("next");
      case "fork":
        return node.next("next");
      case "clock":
        return node.next("@else");
      case "call":
        return skip(graph.entry(op.flow)) === graph.return ? node.next("done") : node;
      case "test":
        if (node.name === "open" && flow.nodes.menu) return this.#isSmallTalk(node, skip) ? node.next("no") : node;
        // A trigger that only speaks: testing the triggers again after it finds nothing new.
        if (graph.program.scenes.has(flow.id)) return skip(node.next("yes")) === graph.return ? node.next("no") : node;
        return this.#common(node, skip);
      case "branch":
      case "chance":
        return this.#common(node, skip);
      default:
        return node;
    }
  }

  #common(node: Node, skip: (node: Node) => Node): Node {
    const [first = node, ...others] = node.outcomes.map((outcome) => skip(node.next(outcome)));
    return others.every((other) => other === first) ? first : node;
  }

  /** A talk that changes nothing, and that can always be brought to an end. */
  #isSmallTalk(open: Node, skip: (node: Node) => Node): boolean {
    const menu = open.next("yes");
    if (menu.op.op !== "menu" || this.#keptTalks?.has(open.flow.id)) return false;
    const after = skip(open.next("no"));
    const leads = menu.op.choices.map((choice) => ({ choice, to: skip(menu.next(choice.id)) }));
    if (after === open || leads.some(({ to }) => to !== open && to !== after)) return false;
    const leaves = ({ choice }: (typeof leads)[number]): boolean => exitsAtOnce(menu, choice.id);
    return (
      leads.some((lead) => lead.choice.offered === ALWAYS && leaves(lead)) ||
      leads.every((lead) => spends(menu, lead.choice.id) || leaves(lead))
    );
  }
}

function movesHero({ heroes }: Program, cue: CueTemplate): boolean {
  const isHero = (who: string | undefined): boolean => who === undefined || heroes.some(({ id }) => id === who);
  if (cue.type === "staging") return cue.cue.type === "walk" && isHero(cue.cue.who);
  return cue.type === "arrive" || (cue.type === "place" && isHero(cue.who));
}

function spends(menu: Node, id: string): boolean {
  const { op } = menu.next(id);
  const talk = menu.op.op === "menu" ? menu.op.talk : "";
  return op.op === "write" && op.writes.some((write) => write.op === "set" && write.fact.id === `once:${talk}.${id}`);
}

/** Whether no way through a choice leads back to its menu without first leaving the talk. */
export function exitsAtOnce(menu: Node, id: string): boolean {
  const open = menu.flow.start;
  const reached = new Set([menu.next(id)]);
  for (const node of reached) {
    if (node.flow === menu.flow && node.name === open) return false;
    const inside = node.flow === menu.flow || (menu.op.op === "menu" && node.flow.id.startsWith(`${menu.op.talk}.`));
    if (inside) for (const outcome of node.outcomes) reached.add(node.next(outcome));
  }
  return true;
}
