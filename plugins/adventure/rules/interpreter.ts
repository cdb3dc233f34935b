import {
  type BeatOp,
  type Bench,
  type Cue,
  ELSE,
  type Fact,
  type Facts,
  HERE,
  type Op,
  type Program,
  patchOf,
  playerOf,
  type Referee,
  type RestOp,
  resolveCue,
  runBeat,
  type Value,
} from "../../../src/adventure/index.ts";
import type { DataNode, FlowDefinition } from "../../../src/graph/index.ts";
import { InkgateError, type Json } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import { type Model, RngDraft } from "../../logic/model/index.ts";
import { CUE, type CueEffect } from "./cue-player.ts";
import { LiveFacts } from "./live-facts.ts";
import type { Luck } from "./luck.ts";
import type { Events } from "./types.ts";

export type Listeners = {
  /** Hears of every cue, whether or not anything shows it. */
  cue(cue: Cue, background: boolean): void;
  /** Hears of each item that comes to a hero. */
  gained(gain: Events["adventure:gained"]): void;
  /** Hears of each draw that a route has fixed. */
  luck(id: string, index: number): void;
};

type Deps = {
  readonly referee: Referee;
  readonly store: Model.Store;
  readonly luck: Luck;
  readonly listeners: Listeners;
};

/** The facts as a beat works on them, with its draws. */
class BeatBench extends LiveFacts implements Bench {
  readonly program: Program;
  rng: RngDraft | undefined;
  readonly #store: Model.Store;
  /** Gives the option that a route has fixed for a draw. */
  readonly #fixed: (id: string) => number | undefined;

  constructor(program: Program, store: Model.Store, fixed: (id: string) => number | undefined) {
    super(program, store);
    this.program = program;
    this.#store = store;
    this.#fixed = fixed;
  }

  begin(): this {
    this.rng = undefined;
    return this.sync();
  }

  draw(id: string, count: number): number {
    this.rng ??= new RngDraft(this.#store.current().rng);
    const drawn = this.rng.stream(id).int(count);
    return this.#fixed(id) ?? drawn;
  }
}

/** No presenter gets a signal, so no save can be made halfway through one. */
const isSignal = ({ cue }: BeatOp & { op: "cue" }): boolean => cue.type === "staging" && cue.cue.type === "signal";

/** Runs compiled nodes for the flow plugin. `facts` gives the committed facts, which last until the next beat. */
export function createInterpreter({
  referee,
  store,
  luck,
  listeners,
}: Deps): Flow.Interpreter<Op> & { facts(): Facts } {
  const { program } = referee;
  const bench = new BeatBench(program, store, (id) => {
    const fixed = luck.get(id)?.shift();
    if (fixed !== undefined) listeners.luck(id, fixed);
    return fixed;
  });
  let luckAhead = luck;
  const ahead = new BeatBench(program, store, (id) => luckAhead.get(id)?.shift());
  const here = (program.main.nodes[HERE] as DataNode).data;
  const heroes = new Set<Value>(program.heroes.map(({ id }) => id));
  let left: string | null = null;

  function cueOf({ cue }: BeatOp & { op: "cue" }, facts: Facts): Cue {
    if (cue.type === "leave") left = facts.get(playerOf(program, facts).scene) as string;
    return resolveCue(cue, facts, playerOf(program, facts), left);
  }

  /** Runs a parallel step ahead on a copy, to learn which cues each lane will have. */
  function lanesOf({ flow, node, until }: BeatOp & { op: "fork" }): Cue[][] {
    luckAhead = structuredClone(luck);
    ahead.begin();
    const { nodes, edges } = program.callable.get(flow) as FlowDefinition;
    const lanes: Cue[][] = [];
    for (let name = node; name !== until; ) {
      const op = (nodes[name] as DataNode<BeatOp>).data;
      if (op.op === "cue" && !isSignal(op)) lanes[op.lane ?? 0] = [...(lanes[op.lane ?? 0] ?? []), cueOf(op, ahead)];
      name = edges[name]?.[runBeat(op, ahead, null)] as string;
    }
    return Array.from(lanes, (cues) => cues ?? []);
  }

  function tellGains(placesBefore: ReadonlyMap<Fact, Value>): void {
    // A listener may read the facts, which takes the beat's writes off the bench. So all are read first.
    const moved = [...placesBefore].map(([fact, before]) => ({ item: fact.id, who: bench.get(fact), before }));
    for (const { item, who, before } of moved) {
      if (who !== before && heroes.has(who)) listeners.gained({ item, who: who as string });
    }
  }

  /** Nothing for a signal, which goes to the listeners alone. */
  function effectOf(op: BeatOp & { op: "cue" | "fork" }): Flow.Descriptor | undefined {
    const effect = (payload: CueEffect): Flow.Descriptor => ({ kind: CUE, payload });
    if (op.op === "fork") return effect({ lanes: lanesOf(op) });
    const cue = cueOf(op, bench);
    listeners.cue(cue, op.background !== undefined);
    if (isSignal(op)) return undefined;
    if (op.heard) bench.set(op.heard, true);
    return effect({ cue, lane: op.lane ?? null, background: op.background ?? null });
  }

  function outcomeOf(op: BeatOp, input: Json): string {
    const outcome = runBeat(op, bench, input);
    if (op !== here || outcome !== ELSE) return outcome;
    const fix = "Only move a character out of every scene while another is playing.";
    throw new InkgateError(`The player "${bench.get(program.player)}" is in no scene.`, fix);
  }

  return {
    beat(op, input) {
      const now = bench.begin().get(program.now) as number;
      const shows = op.op === "cue" || op.op === "fork";
      const cue = shows ? effectOf(op) : undefined;
      const outcome = shows ? "next" : outcomeOf(op as BeatOp, input);
      const patches = bench.rng?.patches() ?? bench.patches;
      if (bench.placesBefore) tellGains(bench.placesBefore);
      return { now, outcome, patches, cue };
    },
    facts: () => bench.sync(),
    judge: (op, answer) => referee.judge(op as RestOp, bench.sync(), answer),
    intents: (op) => referee.intents(op as RestOp),
    now: () => bench.sync().get(program.now) as number,
    patchOfNow: (value) => patchOf(program.now, value),
  };
}
