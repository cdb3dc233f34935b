import type { Cue } from "../../../src/adventure/index.ts";
import type { Log } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Presenter } from "./types.ts";

/** The kind of effect that every cue is. */
export const CUE = "adventure.cue";

/** One cue, or the start of a parallel step with the cues of each lane. */
export type CueEffect = { cue: Cue; lane: number | null; background: string | null } | { lanes: Cue[][] };

type Queued = { readonly cue: Cue; begun: boolean };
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

const isMove = (cue: Cue): cue is Cue & { type: "walk" | "place" } => cue.type === "walk" || cue.type === "place";

/** Hands cues to a presenter: one at a time, in lanes that overlap, or in the background. */
export function createCuePlayer(presenter: Presenter, log: Log): CuePlayer {
  /** For each lane, the cues that the script has yet to wait for. */
  let lanes: LaneCue[][] = [];
  let fork = new AbortController();
  let routines = new AbortController();
  const queues = new Map<string, { last: Promise<unknown>; cues: Set<Queued> }>();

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
    const queue = queues.get(timer) ?? { last: Promise.resolve(), cues: new Set() };
    queues.set(timer, queue);
    const entry = { cue, begun: false };
    queue.cues.add(entry);
    queue.last = queue.last.then(async () => {
      entry.begun = true;
      if (queue.cues.has(entry)) await show(cue, signal, true);
      queue.cues.delete(entry);
    });
  }

  /** A script that moves someone comes after what the timers have queued for them, which must not undo it later. */
  function takeOver(who: string, signal: AbortSignal): void {
    for (const { cues } of queues.values()) {
      for (const entry of cues) {
        const { cue, begun } = entry;
        if (begun || !(isMove(cue) || cue.type === "face") || cue.who !== who) continue;
        cues.delete(entry);
        if (cue.type !== "place") continue;
        presenter(cue, { signal, instant: true, background: true })?.catch((error: unknown) => passOver(cue, error));
      }
    }
  }

  const handler: Flow.FxHandler = ({ payload }, ctx) => {
    const effect = payload as CueEffect;
    const instant = ctx.mode === "fast";
    if ("lanes" in effect || effect.lane === null) dropLanes();
    else if (instant) cutLanes();
    if ("lanes" in effect) {
      for (const cue of effect.lanes.flat()) if (isMove(cue)) takeOver(cue.who, ctx.signal);
      if (!instant) lanes = effect.lanes.map((cues) => inTurn(cues, fork.signal));
      return undefined;
    }
    const { cue, lane, background } = effect;
    if (background === null && isMove(cue)) takeOver(cue.who, ctx.signal);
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
    backlog: () =>
      Object.fromEntries(
        [...queues].flatMap(([id, { cues }]) => (cues.size ? [[id, [...cues].map(({ cue }) => cue)]] : [])),
      ),
    dropAll() {
      dropLanes();
      routines.abort();
      routines = new AbortController();
      queues.clear();
    },
  };
}
