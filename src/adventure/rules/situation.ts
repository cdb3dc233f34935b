import type { Frame } from "../../graph/index.ts";
import type { Value } from "../vocabulary/steps.ts";
import type { Facts } from "./facts.ts";
import type { Op, RestOp } from "./ops.ts";
import type { FlowRules, Program } from "./program.ts";
import type { Referee } from "./referee.ts";
import { playerOf } from "./walking.ts";

/** The rules' state in the maker's own terms. */
export type Situation = {
  readonly scene: string;
  readonly player: string;
  readonly ending: string | null;
  readonly inventory: readonly string[];
  /** Without the counts that a story keeps for itself. */
  readonly vars: Readonly<Record<string, Value>>;
  /** Where each item is, and each character. */
  readonly items: Readonly<Record<string, string | null>>;
  readonly cast: Readonly<Record<string, string | null>>;
  readonly score: number;
  /** Game time in milliseconds. */
  readonly now: number;
};

export function situationOf(referee: Referee, facts: Facts): Situation {
  const { program } = referee;
  const player = playerOf(program, facts);
  const table = <Entry, Read>(
    entries: ReadonlyMap<string, Entry>,
    read: (entry: Entry) => Read,
  ): Record<string, Read> => Object.fromEntries([...entries].map(([id, entry]) => [id, read(entry)]));
  return {
    scene: facts.get(player.scene) as string,
    player: player.id,
    ending: facts.get(program.ending) as string | null,
    inventory: referee.inventory(facts).map(({ id }) => id),
    vars: table(new Map([...program.vars].filter(([id]) => !id.includes(":"))), ({ fact }) => facts.get(fact)),
    items: table(program.items, ({ place }) => facts.get(place) as string | null),
    cast: table(program.cast, ({ scene }) => facts.get(scene) as string | null),
    score: facts.get(program.score) as number,
    now: facts.get(program.now) as number,
  };
}

/** What the game waits for: a move at `idle`, a choice, the end of a hand-written flow, or nothing any more. */
export type Waiting = RestOp | { readonly op: "flow"; readonly flow: FlowRules };

/** What the game waits for at a position in its graph. Nothing while a script runs. */
export function waitingAt({ main, callable, flows }: Program, stack: readonly Frame[]): Waiting | undefined {
  for (const frame of stack) {
    const node = (frame.flow === main.id ? main : callable.get(frame.flow))?.nodes[frame.node];
    if (node?.kind === "data") return node.rest ? (node.data as Op as RestOp) : undefined;
    const flow = node?.kind === "flow" && !node.compiled && [...flows.values()].find(({ flow }) => flow === node);
    if (flow) return { op: "flow", flow };
  }
  return undefined;
}
