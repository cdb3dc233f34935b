import { InkgateError } from "../../src/kernel/index.ts";
import type { GameApp } from "./create-app.ts";
import type { Flow } from "./flow/index.ts";
import type { Model } from "./model/index.ts";

export type HeadlessGame = {
  walk(route: readonly Flow.RouteStep[]): Promise<Flow.FlowState>;
  /** Plays moves spelt as text: `use key on padlock`. In a game with no adventure, a move is an intent. */
  play(...moves: (string | readonly string[])[]): Promise<Flow.FlowState>;
  answer(answer: Flow.Answer): boolean;
  state(): Flow.FlowState;
  history(): readonly Flow.JournalEntry[];
  stop(): Promise<void>;
};

type Playable = Pick<GameApp, "flow" | "model" | "start" | "stop"> & {
  readonly adventure?: { play(moves: readonly string[]): Promise<Flow.FlowState> };
};

/** Starts an app in fast mode, and resolves when its graph first waits. */
export async function createHeadless(app: Playable): Promise<HeadlessGame> {
  const { flow, adventure } = app;
  let fatal: { error: unknown } | undefined;
  flow.setMode("fast");
  await app.start();
  try {
    if (!flow.started()) {
      flow.run().catch((error: unknown) => {
        fatal = { error };
      });
    }
    await flow.walk([]);
  } catch (error) {
    await Promise.allSettled([app.stop()]);
    throw error;
  }
  return {
    walk: (route) => flow.walk(route),
    play: (...moves) => adventure?.play(moves.flat()) ?? flow.walk(moves.flat().map((intent) => ({ intent }))),
    answer: (answer) => flow.gate.answer(answer),
    state: () => flow.state(),
    history: () => flow.history(),
    async stop() {
      await app.stop();
      if (fatal) throw fatal.error;
    },
  };
}

export type Repro = {
  player: Model.Json;
  session?: Model.Json;
  rng?: Model.RngState;
  /** The path to start at. By default, where a new game first rests. */
  checkpoint?: string;
  route: readonly Flow.RouteStep[];
};

/** Plays a route from a given state. `path` is where it ended, split at each `/`. The app keeps running. */
export async function runRepro(
  app: Playable,
  { player, session, rng, checkpoint, route }: Repro,
): Promise<{ path: string[]; player: Model.Json; session: Model.Json }> {
  await createHeadless(app);
  const first = app.flow.bookmark();
  const place = checkpoint === undefined ? {} : { path: checkpoint, input: null, stack: [] };
  const from = { ...first, ...place, player, session: session ?? first.session, rng: rng ?? first.rng };
  const { path } = await app.flow.walk(route, { from });
  const ended = app.model.store.snapshot();
  return { path: path.split("/"), player: ended.player, session: ended.session };
}

/** Runs `count` frames of `deltaMs` each. */
export function stepFrames(app: Pick<GameApp, "time">, count: number, deltaMs = 1000 / 60): void {
  if (!Number.isInteger(count)) throw new InkgateError(`stepFrames got ${count} frames.`, "Pass a whole number.");
  for (let frame = 0; frame < count; frame++) app.time.step(deltaMs);
}
