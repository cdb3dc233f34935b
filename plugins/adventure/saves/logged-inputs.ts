import { patchOf } from "../../../src/adventure/index.ts";
import type { Json } from "../../../src/kernel/index.ts";
import { type Flow, RefusedError } from "../../logic/flow/index.ts";
import type { Model } from "../../logic/model/index.ts";
import type { Fitter } from "./fitting.ts";
import type { Entry } from "./format.ts";
import type { Deps } from "./recorder.ts";

/** An input that has to be given, and the results that effects gave before the next one. */
export type LoggedInput = { readonly entry: Entry; readonly results: Entry[] };

export function inputsOf(entries: readonly Entry[]): LoggedInput[] {
  const steps: LoggedInput[] = [];
  for (const entry of entries) {
    if (entry.kind === "result") steps.at(-1)?.results.push(entry);
    else steps.push({ entry, results: [] });
  }
  return steps;
}

/** Answers effects from the log, and returns the results that have not been asked for yet. */
export function recall(flow: Flow.Api, results: readonly Entry[]): readonly Entry[] {
  const left = [...results];
  flow.fx.recall((kind): { result: Json } | undefined => {
    const at = left.findIndex(({ name }) => name === kind);
    return at < 0 ? undefined : { result: left.splice(at, 1)[0]?.payload ?? null };
  });
  return left;
}

/** Fixes the draws that a route had fixed, as far as the game still has them. */
export function fixDraws({ adventure }: Deps, { entry, results }: LoggedInput): void {
  for (const { id, option } of [entry, ...results].flatMap(({ luck = [] }) => luck)) {
    if (option <= (adventure.program.draws.get(id) ?? 0)) void adventure.play([`luck ${id} ${option}`]);
  }
}

/** Gives the waiting game a logged input again. If it cannot take it, this says why. */
export async function give(deps: Deps, fitter: Fitter, step: LoggedInput, live = false): Promise<string | undefined> {
  const { flow, store, adventure } = deps;
  const { kind, name = "", payload = null, changes = [] } = step.entry;
  if (kind === "edit") {
    const patches = changes.flatMap(({ group, id, to = null }): Model.Patch[] => {
      const fact = fitter.factOf(group, id);
      return fact ? [patchOf(fact, fitter.fitted(fact, to))] : [];
    });
    store.apply(patches);
    store.markRest();
    return undefined;
  }
  const waiting = adventure.waiting();
  const place = waiting?.op === "idle" ? waiting.scene : waiting?.op === "menu" ? waiting.talk : undefined;
  const wanted = kind === "move" ? "idle" : kind === "choice" ? "menu" : "flow";
  if (waiting?.op === "ended") return "the game has ended";
  if ((waiting?.op ?? "flow") !== wanted || place !== step.entry.in) {
    const named = (at: string | undefined): string => (at === undefined ? "a hand-written flow" : `"${at}"`);
    return `it was made in ${named(step.entry.in)}, and the game waits in ${named(place)}`;
  }
  fixDraws(deps, step);
  flow.setWaited(step.entry.waited ?? 0);
  const answer = { intent: name, payload };
  if (kind === "event") flow.inbox.post({ type: name, payload });
  if (live && (kind === "event" || flow.gate.answer(answer))) return undefined;
  try {
    await flow.walk(kind === "event" ? [] : [answer]);
    return undefined;
  } catch (error) {
    if (error instanceof RefusedError) return error.reason;
    throw error;
  }
}
