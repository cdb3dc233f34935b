import {
  type BeatOp,
  type Bench,
  type Cue,
  ELSE,
  type Fact,
  type Facts,
  HERE,
  type Item,
  type Op,
  type Program,
  playerOf,
  type Referee,
  type RestOp,
  readFact,
  resolveCue,
  runBeat,
  type Value,
} from "../../../src/adventure/index.ts";
import type { DataNode, FlowDefinition } from "../../../src/graph/index.ts";
import { InkgateError } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import { type Model, RngDraft } from "../../logic/model/index.ts";
import { CUE, type CueEffect } from "./cue-player.ts";
import type { Luck } from "./luck.ts";
import type { Events } from "./types.ts";

export type Listeners = {
  /** Hears of every cue, whether or not anything shows it. */
  cue(cue: Cue, background: boolean): void;
  /** Who hears of the items that come to a hero, if anyone does. */
  gained(): ((gain: Events["adventure:gained"]) => void) | undefined;
  /** Hears of each draw that a route has fixed. */
  luck(id: string, index: number): void;
};

/** Facts over a committed state. What is set is gathered as patches. */
class PatchBench implements Bench {
  readonly program: Program;
  state!: Model.Snapshot;
  patches: { op: "replace"; path: readonly string[]; value: Value }[] | undefined;
  rng: RngDraft | undefined;
  readonly #luck: Luck;
  readonly #onLuck: Listeners["luck"] | undefined;

  constructor(program: Program, luck: Luck, onLuck?: Listeners["luck"]) {
    this.program = program;
    this.#onLuck = onLuck;
    this.#luck = luck;
  }

  over(state: Model.Snapshot): this {
    this.state = state;
    this.patches = this.rng = undefined;
    return this;
  }

  get(fact: Fact): Value {
    if (this.patches) for (const patch of this.patches) if (patch.path === fact.path) return patch.value;
    return readFact(this.state.player, fact);
  }

  set(fact: Fact, value: Value): void {
    if (this.patches) {
      for (const patch of this.patches) {
        if (patch.path !== fact.path) continue;
        patch.value = value;
        return;
      }
    }
    if (readFact(this.state.player, fact) === value) return;
    this.patches ??= [];
    this.patches.push({ op: "replace", path: fact.path, value });
  }

  draw(id: string, count: number): number {
    this.rng ??= new RngDraft(this.state.rng);
    const drawn = this.rng.stream(id).int(count);
    const fixed = this.#luck.get(id)?.shift();
    if (fixed !== undefined) this.#onLuck?.(id, fixed);
    return fixed ?? drawn;
  }
}

/** No presenter gets a signal, so no save can be made halfway through one. */
const isSignal = ({ cue }: BeatOp & { op: "cue" }): boolean => cue.type === "staging" && cue.cue.type === "signal";

/** Runs compiled nodes for the flow plugin. */
export function createInterpreter(referee: Referee, luck: Luck, listeners: Listeners): Flow.Interpreter<Op> {
  const { program } = referee;
  const bench = new PatchBench(program, luck, listeners.luck);
  const here = (program.main.nodes[HERE] as DataNode).data;
  const heroes = new Set<Value>(program.heroes.map(({ id }) => id));
  let left: string | null = null;

  function cueOf({ cue }: BeatOp & { op: "cue" }, facts: Facts): Cue {
    if (cue.type === "leave") left = facts.get(playerOf(program, facts).scene) as string;
    return resolveCue(cue, facts, playerOf(program, facts), left);
  }

  /** Runs a parallel step ahead on a copy, to learn which cues each lane will have. */
  function lanesOf({ flow, node, until }: BeatOp & { op: "fork" }, state: Model.Snapshot): Cue[][] {
    const ahead = new PatchBench(program, structuredClone(luck)).over(state);
    const { nodes, edges } = program.callable.get(flow) as FlowDefinition;
    const lanes: Cue[][] = [];
    for (let name = node; name !== until; ) {
      const op = (nodes[name] as DataNode<BeatOp>).data;
      if (op.op === "cue" && !isSignal(op)) lanes[op.lane ?? 0] = [...(lanes[op.lane ?? 0] ?? []), cueOf(op, ahead)];
      name = edges[name]?.[runBeat(op, ahead, null)] as string;
    }
    return Array.from(lanes, (cues) => cues ?? []);
  }

  function tellGains(patches: NonNullable<PatchBench["patches"]>): void {
    for (const { path, value } of patches) {
      if (path[1] !== "items" || !heroes.has(value)) continue;
      const { id: item, place } = program.items.get(path.at(-1) as string) as Item;
      if (readFact(bench.state.player, place) !== value) listeners.gained()?.({ item, who: value as string });
    }
  }

  const effect = (payload: CueEffect): Flow.Beat => ({
    outcome: "next",
    patches: bench.patches,
    cue: { kind: CUE, payload },
  });
  return {
    beat(op, state, input) {
      bench.over(state);
      if (op.op === "fork") return effect({ lanes: lanesOf(op, state) });
      if (op.op === "cue") {
        const cue = cueOf(op, bench);
        listeners.cue(cue, op.background !== undefined);
        if (isSignal(op)) return { outcome: "next" };
        if (op.heard) bench.set(op.heard, true);
        return effect({ cue, lane: op.lane ?? null, background: op.background ?? null });
      }
      const outcome = runBeat(op as BeatOp, bench, input);
      if (op === here && outcome === ELSE) {
        const fix = "Only move a character out of every scene while another is playing.";
        throw new InkgateError(`The player "${bench.get(program.player)}" is in no scene.`, fix);
      }
      if (bench.patches) tellGains(bench.patches);
      const rested = op.op === "clock" && bench.get(program.now) !== readFact(state.player, program.now);
      return { outcome, patches: bench.rng ? bench.rng.patches() : bench.patches, rested };
    },
    judge: (op, state, answer) => referee.judge(op as RestOp, bench.over(state), answer),
    intents: (op) => referee.intents(op as RestOp),
    now: ({ player }) => readFact(player, program.now) as number,
  };
}
