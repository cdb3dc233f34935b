import { factsOf, type Program, playerOf } from "../../../src/adventure/index.ts";
import type { Model } from "../../logic/model/index.ts";
import type { Edition } from "./edition.ts";
import type { Fitter } from "./fitting.ts";
import { type Entry, type Shown, savedValue } from "./format.ts";
import { entryText, isMove } from "./log.ts";
import { fixDraws, give, inputsOf, type LoggedInput, recall } from "./logged-inputs.ts";
import { movesAt, NOTHING_SHOWN, type Position } from "./position.ts";
import type { Deps, Recorder } from "./recorder.ts";
import { firstFacts } from "./saved-facts.ts";
import type { Note } from "./types.ts";

export type ArrivalDeps = Deps & {
  readonly recorder: Recorder;
  readonly fitter: Fitter;
  readonly edition: Edition;
  forgetStory(): void;
  /** Puts back what the rules do not know, before the position's cue shows. */
  resume(position: Position, exact: boolean): void;
};

/** A position that is known to fit the game. `exact` says whether its parts are of that very frame. */
export type Plan = { position: Position; state: Model.Snapshot; notes: Note[]; exact: boolean };

export function planFor({ adventure, edition, fitter }: ArrivalDeps, saved: Position): Plan {
  let position = edition.upgrade({ ...saved, pending: savedValue(saved.pending, "pending") as Entry[] });
  if (position.pending[0]?.kind === "start") {
    position = {
      ...position,
      savedFacts: firstFacts(adventure.program, position.savedFacts.game.get("seed") as number),
    };
  }
  return { position, exact: true, ...fitter.fit(position.savedFacts) };
}

/**
 * Puts the game at a plan's safe point, plays the inputs since in silence, and goes on live at the cue that was
 * showing. If the script no longer has that cue there, it is shown from the last input on.
 */
export async function arrive(deps: ArrivalDeps, plan: Plan, onRestart?: () => void): Promise<Note[]> {
  const { flow, recorder } = deps;
  if (!flow.started()) flow.run().catch((error: unknown) => deps.core.log.error("game: it cannot go on", { error }));
  const unmute = deps.adventure.mute();
  const silent = {
    ...deps,
    resume: (...given: Parameters<ArrivalDeps["resume"]>) => {
      unmute();
      deps.resume(...given);
    },
  };
  try {
    let pass = await playPending(silent, plan, plan.position.shown, onRestart);
    if (pass.missed) {
      pass = await playPending(silent, restarted(plan), NOTHING_SHOWN, onRestart);
      const where = entryText(plan.position.pending.at(-1) ?? { kind: "start" });
      const message = `The script after "${where}" has changed, and is shown from its start.`;
      pass.notes.push({ code: "script-restarted", where, message });
    }
    flow.fx.recall(undefined);
    if (flow.state().mode === "fast") await flow.walk([]);
    return [...plan.notes, ...pass.notes];
  } finally {
    unmute();
    recorder.next = recorder.onStep = undefined;
    flow.fx.recall(undefined);
  }
}

/** The same plan, with the parts and the story as they were when its last move was made. */
function restarted(plan: Plan): Plan {
  const { position } = plan;
  const [made, last] = [movesAt(position), position.pending.at(-1)];
  if (last?.kind === "start") return { ...plan, position: { ...position, parts: {}, story: [] } };
  const moment = last && isMove(last) ? position.trail?.find(({ move }) => move === made) : undefined;
  if (!moment) return { ...plan, exact: false };
  const story = position.story?.filter(([move, { type }]) => move < made || type === "move");
  return { ...plan, position: { ...position, parts: moment.parts, story } };
}

type Pass = { notes: Note[]; missed: boolean };

async function playPending(deps: ArrivalDeps, plan: Plan, shown: Shown | null, onRestart?: () => void): Promise<Pass> {
  const { flow, recorder, adventure, fitter } = deps;
  const { position, state } = plan;
  const steps = inputsOf(position.pending.filter(({ failed }) => !failed));
  const notes: Note[] = [];
  let live = false;
  const goLive = (): void => {
    live = true;
    recorder.onStep = undefined;
    flow.setWaited(position.waited ?? 0);
    deps.resume(position, plan.exact && notes.length === 0);
  };
  const prepare = (step: LoggedInput): void => {
    const unasked = recall(flow, step.results);
    if (!shown || step !== steps.at(-1)) return;
    recorder.onStep = () => {
      if (recorder.cues !== shown.count || recorder.lastCue !== shown.last) return;
      if (unasked.length > 0 && shown !== NOTHING_SHOWN) return;
      flow.endWalk();
      goLive();
    };
  };

  const start = steps[0]?.entry.kind === "start" ? steps[0] : undefined;
  if (start) prepare(start);
  recorder.next = position;
  onRestart?.();
  // A restart forgets fixed draws, so those of the intro are fixed when it has.
  const forget = deps.core.on("flow:input", ({ kind }) => start && kind === "restore" && fixDraws(deps, start));
  const restart = start ? { state } : { state, at: checkpointOf(adventure.program, state) };
  await flow.walk([], { restart }).finally(forget);
  let refusal: string | undefined;
  for (const step of steps.slice(start ? 1 : 0)) {
    prepare(step);
    refusal = await give(deps, fitter, step);
    if (refusal === undefined) continue;
    const where = entryText(step.entry);
    notes.push({ code: "dropped-move", where, message: `"${where}" was left out: ${refusal}.` });
  }
  const missed = !live && shown !== null && shown !== NOTHING_SHOWN && steps.length > 0 && refusal === undefined;
  if (!live && !missed) goLive();
  return { notes, missed };
}

function checkpointOf(program: Program, { player }: Model.Snapshot): string {
  const facts = factsOf(player);
  return facts.get(program.ending) === null ? `${facts.get(playerOf(program, facts).scene)}/idle` : "@end";
}
