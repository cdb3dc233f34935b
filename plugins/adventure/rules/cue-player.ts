import type { Cue } from "../../../src/adventure/index.ts";
import type { Log } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Presenter } from "./types.ts";

/** The kind of effect that every cue is. */
export const CUE = "adventure.cue";

/** One cue, or the start of a parallel step with the cues of each lane. */
export type CueEffect = { cue: Cue; lane: number | null; background: string | null } | { lanes: Cue[][] };

type LaneCue = { begun: boolean; over: Promise<unknown> | undefined };

export type CuePlayer = {
  handler: Flow.FxHandler;
  /** Cuts short the lanes of a parallel step that was not played to its end. */
  dropLanes(): void;
  /** Cuts short what plays in the background, too. */
  dropAll(): void;
  /** The cues that each background timer is playing or has yet to play. */
  backlog(): Record<string, Cue[]>;
  enqueue(timer: string, cue: Cue): void;
};

/** Hands cues to a presenter: one at a time, in lanes that overlap, or in the background. */
export function createCuePlayer(presenter: Presenter, log: Log): CuePlayer {
  /** For each lane, the cues that the script has yet to wait for. */
  let lanes: LaneCue[][] = [];
  let fork = new AbortController();
  let routines = new AbortController();
  const queues = new Map<string, { last: Promise<unknown>; cues: Cue[] }>();

  function passOver(cue: Cue, error: unknown): void {
    log.error("adventure: a cue failed and was passed over", { cue, error });
  }

  async function show(cue: Cue, signal: AbortSignal, background: boolean): Promise<void> {
    try {
      if (!signal.aborted) await presenter(cue, { signal, instant: false, background });
    } catch (error) {
      if (!signal.aborted) passOver(cue, error);
    }
  }

  function inTurn(cues: readonly Cue[], signal: AbortSignal): LaneCue[] {
    let last: Promise<unknown> | undefined;
    return cues.map((cue) => {
      const entry: LaneCue = { begun: false, over: undefined };
      const begin = (): Promise<void> => {
        entry.begun = !signal.aborted;
        return show(cue, signal, false);
      };
      entry.over = last = last?.then(begin) ?? begin();
      return entry;
    });
  }

  function cutLanes(): void {
    if (lanes.length === 0) return;
    fork.abort();
    fork = new AbortController();
  }

  function dropLanes(): void {
    cutLanes();
    lanes = [];
  }

  function enqueue(timer: string, cue: Cue): void {
    const { signal } = routines;
    const queue = queues.get(timer) ?? { last: Promise.resolve(), cues: [] };
    queues.set(timer, queue);
    queue.cues.push(cue);
    queue.last = queue.last.then(() => show(cue, signal, true)).then(() => queue.cues.shift());
  }

  const handler: Flow.FxHandler = ({ payload }, ctx) => {
    const effect = payload as CueEffect;
    const instant = ctx.mode === "fast";
    if ("lanes" in effect || effect.lane === null) dropLanes();
    else if (instant) cutLanes();
    if ("lanes" in effect) {
      if (!instant) lanes = effect.lanes.map((cues) => inTurn(cues, fork.signal));
      return undefined;
    }
    const { cue, lane, background } = effect;
    const waiting = lane === null ? undefined : lanes[lane]?.shift();
    // A skip has put the end of each begun cue in place, so only the others are still to be presented.
    if (waiting && (!instant || waiting.begun)) return instant ? undefined : waiting.over;
    if (instant || background === null) {
      const shown = presenter(cue, { signal: ctx.signal, instant, background: background !== null });
      // Nothing waits for an instant cue, but its failure must not go unhandled.
      if (instant) shown?.catch((error: unknown) => passOver(cue, error));
      return instant ? undefined : shown;
    }
    enqueue(background, cue);
    return undefined;
  };

  return {
    handler,
    dropLanes,
    enqueue,
    backlog: () => Object.fromEntries([...queues].flatMap(([id, { cues }]) => (cues.length ? [[id, [...cues]]] : []))),
    dropAll() {
      dropLanes();
      routines.abort();
      routines = new AbortController();
      queues.clear();
    },
  };
}
