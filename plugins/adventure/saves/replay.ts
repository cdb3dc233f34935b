import { type Json, messageOf, sameJson } from "../../../src/kernel/index.ts";
import type { Model } from "../../logic/model/index.ts";
import type { Time } from "../../logic/time/index.ts";
import { type ArrivalDeps, arrive, planFor } from "./arrival.ts";
import type { Fitter } from "./fitting.ts";
import type { Change } from "./format.ts";
import { countMoves, entryText } from "./log.ts";
import { give, inputsOf, type LoggedInput, recall } from "./logged-inputs.ts";
import { NOTHING_SHOWN, type Position, positionBefore } from "./position.ts";
import { changesBetween, copyOf, enter, joined } from "./saved-facts.ts";
import type { Replayed } from "./types.ts";

export type ReplayOptions = { time: Time.Api; live: boolean; signal: AbortSignal };

/**
 * Takes a position back to the start of its log, and plays forward again. What was played before a migration or a
 * rename is under other rules, so the replay starts after the last of those.
 */
export async function replay(deps: ArrivalDeps, saved: Position, options: ReplayOptions): Promise<Replayed> {
  const { core, flow, store, edition, fitter } = deps;
  const first = saved.log.entries.findLastIndex(({ kind }) => kind === "update") + 1;
  const origin = positionBefore(saved, first);
  const steps = inputsOf(
    [...saved.log.entries.slice(first), ...saved.pending].map((one) => edition.renamer.entry(one)),
  );
  const start = steps[0]?.entry.kind === "start" ? steps[0] : undefined;
  const pending = start ? [start.entry, ...start.results] : [];
  const plan = planFor(deps, { ...origin, pending, shown: start && options.live ? NOTHING_SHOWN : null });
  const from = origin.moves + 1;
  let moves = 0;
  let failure: string | undefined;
  const forget = core.on("flow:error", ({ error }) => {
    failure = `a script failed: ${messageOf(error)}`;
  });
  const unmute = deps.adventure.mute();
  try {
    let before = plan.state;
    await arrive(deps, plan, deps.forgetStory);
    for (const [index, step] of steps.entries()) {
      if (options.signal.aborted) break;
      const entries = [step.entry, ...step.results];
      recall(flow, step.results);
      const refusal = step === start ? undefined : await playStep(deps, step, options.live);
      if (options.live && refusal === undefined) await untilWaiting(deps, steps[index + 1], options);
      if (options.signal.aborted) break;
      // Of a script that the save broke into, only the beginning is on record.
      const unfinished = saved.shown !== null && index === steps.length - 1;
      const expected = entries.reduce<Change[]>((all, { changes }) => joined(all, changes), []);
      const message =
        refusal ??
        (entries.some(({ failed }) => failed) ? undefined : failure) ??
        (unfinished ? undefined : difference(fitter, expected, before, store.current()));
      const count = countMoves(entries);
      if (message !== undefined) {
        return { from, moves, diverged: { move: origin.moves + moves + count, text: entryText(step.entry), message } };
      }
      moves += count;
      [before, failure] = [store.current(), undefined];
    }
    return { from, moves, diverged: null };
  } finally {
    forget();
    unmute();
    flow.fx.recall(undefined);
  }
}

/** An edit at a safe point may have put the player in another scene, which takes a restart. */
async function playStep(deps: ArrivalDeps, step: LoggedInput, live: boolean): Promise<string | undefined> {
  const { entry } = step;
  if (entry.kind !== "edit" || entry.in !== undefined) return give(deps, deps.fitter, step, live);
  const position = deps.recorder.position();
  const [savedFacts, log] = [copyOf(position.savedFacts), position.log.cut()];
  log.add([{ kind: "edit", changes: enter(savedFacts, entry.changes ?? []) }]);
  await arrive(deps, planFor(deps, { ...position, savedFacts, log, pending: [] }));
  return undefined;
}

/** Resolves as soon as the game can take the next input: before a frame could let time pass at `idle`. */
async function untilWaiting(
  { core, flow }: ArrivalDeps,
  next: LoggedInput | undefined,
  { time, signal }: ReplayOptions,
): Promise<void> {
  await new Promise<void>((resolve) => {
    const check = (rested = false): void => {
      const takesEvent = rested && (!next || next.entry.kind === "event");
      if (!takesEvent && !flow.gate.state().open && flow.state().running && !signal.aborted) return;
      for (const remove of removers) remove();
      resolve();
    };
    const aborted = (): void => check();
    signal.addEventListener("abort", aborted);
    const removers = [
      core.on("flow:rest", () => check(true)),
      time.onFrame("input", () => check()),
      () => signal.removeEventListener("abort", aborted),
    ];
    check();
  });
}

function difference(
  fitter: Fitter,
  expected: Change[],
  before: Model.Snapshot,
  after: Model.Snapshot,
): string | undefined {
  const shown = (value: Json | undefined): string => (value === undefined ? "absent" : JSON.stringify(value));
  const words = (change: Change, recorded: string): string =>
    `${change.group}.${change.id} is ${shown(fitter.read(after, change))}, and in the recording it ${recorded}`;
  // The last line's id changes with its wording, which is no change of course.
  // Nor is a reply that was heard, which older saves do not record.
  const counts = ({ group, id }: Change): boolean =>
    group === "marks" ? !id.startsWith("heard:") : group !== "game" || id !== "lastLine";
  const missed = expected.find((change) => counts(change) && !sameJson(fitter.read(after, change), change.to));
  if (missed) return words(missed, `became ${shown(missed.to)}`);
  const extra = changesBetween(before, after).find(
    (change) => counts(change) && !expected.some(({ group, id }) => group === change.group && id === change.id),
  );
  return extra && words(extra, `stayed ${shown(fitter.read(before, extra))}`);
}
