import type { Json } from "../../kernel/index.ts";
import type { Fact, Facts, WritableFacts } from "./facts.ts";
import { type BeatOp, ELSE } from "./ops.ts";
import type { Program } from "./program.ts";
import { holds } from "./tests.ts";
import { applyWrites } from "./writes.ts";

type Payload = { readonly target: string; readonly item: string; readonly ms: number };

/** What a beat needs beside the facts. */
export type Bench = WritableFacts & {
  readonly program: Program;
  /** The index of an option, below `count`, from the rng stream `id`. */
  draw(id: string, count: number): number;
};

/** Runs one beat on a state and returns its outcome. `input` is the payload of the move that led here. */
export function runBeat(op: BeatOp, bench: Bench, input: Json): string {
  const { program } = bench;
  switch (op.op) {
    case "write":
      applyWrites(op.writes, bench);
      return "next";
    case "test":
      return holds(op.test, bench) ? "yes" : "no";
    case "branch":
      return caseOf(op, bench.get(branchFact(op, bench)));
    case "chance":
      return String(bench.draw(op.id, op.count));
    case "type":
      bench.set(op.fact, (input as Payload).target);
      return "next";
    case "pick":
      if (op.other && program.otherItem) bench.set(program.otherItem, (input as Payload)[op.other]);
      return op.keys.map((key) => (input as Payload)[key]).join(" ");
    case "hand":
      bench.set(program.items.get((input as Payload).item)?.place as Fact, (input as Payload).target);
      return "next";
    case "switch":
      bench.set(program.player, (input as Payload).target);
      return "next";
    case "wait":
      bench.set(program.owed, (input as Payload).ms);
      return "next";
    case "clock":
      return passTime(bench);
    default:
      return "next";
  }
}

type Branch = BeatOp & { op: "branch" };

export function branchFact({ fact, ofPlayer }: Branch, facts: Facts): Fact {
  return ofPlayer ? (ofPlayer.get(facts.get(fact) as string) as Fact) : fact;
}

export function caseOf({ cases }: Branch, value: unknown): string {
  const text = typeof value === "string" ? value : value === null ? ELSE : String(value);
  return cases.has(text) ? text : ELSE;
}

/** The milliseconds until the next timer fires. */
export function untilNextTimer({ timers }: Program, facts: Facts): number {
  let soonest = Infinity;
  for (const { left } of timers) soonest = Math.min(soonest, (facts.get(left) as number | null) ?? Infinity);
  return soonest;
}

/** Time stops at each timer, so one long wait and many short ones come to the same state. */
function passTime(bench: Bench): string {
  const { timers, owed, now } = bench.program;
  const passing = Math.min(bench.get(owed) as number, untilNextTimer(bench.program, bench));
  if (passing > 0) {
    bench.set(owed, (bench.get(owed) as number) - passing);
    bench.set(now, (bench.get(now) as number) + passing);
  }
  let due: string | undefined;
  for (const { id, left } of timers) {
    const before = bench.get(left) as number | null;
    if (before === null) continue;
    bench.set(left, before - passing);
    if (before === passing) due ??= id;
  }
  return due ?? ELSE;
}
