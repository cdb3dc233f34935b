import type { Cue } from "../../src/adventure/index.ts";
import type { Log } from "../../src/kernel/index.ts";
import type { Flow } from "../flow/index.ts";
import type { Presenter } from "./types.ts";

/** The kind of effect that every cue is. */
export const CUE = "adventure.cue";

/** One cue, or the start of a parallel step with the cues of each lane. */
export type CueEffect = { cue: Cue; lane: number | null; background: string | null } | { lanes: Cue[][] };

export type CuePlayer = {
  handler: Flow.FxHandler;
  /** Cuts short the lanes of a parallel step that was not played to its end. */
  dropLanes(): void;
  /** Cuts short what plays in the background, too. */
  dropAll(): void;
};

/** Hands cues to a presenter: one at a time, in lanes that overlap, or in the background. */
export function createCuePlayer(presenter: Presenter, log: Log): CuePlayer {
  /** For each lane, the cues that the script has yet to wait for. */
  let lanes: Promise<unknown>[][] = [];
  let fork = new AbortController();
  let routines = new AbortController();
  const queues = new Map<string, Promise<unknown>>();

  async function show(cue: Cue, signal: AbortSignal, background: boolean): Promise<void> {
    try {
      if (!signal.aborted) await presenter(cue, { signal, instant: false, background });
    } catch (error) {
      if (!signal.aborted) log.error("adventure: a cue failed and was passed over", { cue, error });
    }
  }

  function inTurn(cues: readonly Cue[], signal: AbortSignal): Promise<unknown>[] {
    const shown: Promise<unknown>[] = [];
    for (const cue of cues) shown.push(shown.at(-1)?.then(() => show(cue, signal, false)) ?? show(cue, signal, false));
    return shown;
  }

  function dropLanes(): void {
    if (lanes.length === 0) return;
    lanes = [];
    fork.abort();
    fork = new AbortController();
  }

  const handler: Flow.FxHandler = ({ payload }, ctx) => {
    const effect = payload as CueEffect;
    const instant = ctx.mode === "fast";
    if (instant || "lanes" in effect || effect.lane === null) dropLanes();
    if ("lanes" in effect) {
      if (!instant) lanes = effect.lanes.map((cues) => inTurn(cues, fork.signal));
      return undefined;
    }
    const { cue, lane, background } = effect;
    const started = lane === null ? undefined : lanes[lane]?.shift();
    if (started) return started;
    if (instant || background === null) {
      const shown = presenter(cue, { signal: ctx.signal, instant, background: background !== null });
      return instant ? undefined : shown;
    }
    const { signal } = routines;
    queues.set(
      background,
      (queues.get(background) ?? Promise.resolve()).then(() => show(cue, signal, true)),
    );
    return undefined;
  };

  return {
    handler,
    dropLanes,
    dropAll() {
      dropLanes();
      routines.abort();
      routines = new AbortController();
      queues.clear();
    },
  };
}
