import { playerOf, type TargetMove } from "../../../src/adventure/index.ts";
import type { Standing } from "../../../src/prover/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Adventure } from "../rules/index.ts";
import type { Api } from "./types.ts";

/** How far back the last move is looked for, among the lines since. */
const RECENT = 50;

/** Where a running game stands, for the prover. */
export function standingOf({ adventure, flow }: { adventure: Adventure.Api; flow: Pick<Flow.Api, "state"> }): Standing {
  const last = adventure.happenings(RECENT).findLast(({ type }) => type === "move" || type === "scene");
  const lastMove =
    last?.type === "move" && last.move && "target" in last.move.payload ? (last.move as TargetMove) : undefined;
  return { facts: adventure.facts(), frames: flow.state().stack, lastMove };
}

/**
 * Finds how few moves a lost game must be rewound by. It yields each earlier state that it wants judged, and is told
 * whether that is lost, so that the judge may take its time.
 */
export function* rewindSearch(
  { program }: Adventure.Api,
  saves: Api,
): Generator<Standing, number | undefined, boolean> {
  let [lost, beyond] = [0, Infinity];
  let best: number | undefined;
  while (beyond - lost > 1) {
    const moves = beyond === Infinity ? 2 * lost + 1 : (lost + beyond) >> 1;
    const past = saves.past(moves);
    const scene = past?.facts.get(playerOf(program, past.facts).scene) as string;
    if (past && (yield { facts: past.facts, frames: [{ flow: scene, node: "idle", input: null }] })) lost = moves;
    else [beyond, best] = [moves, past?.moves ?? best];
  }
  return best;
}
