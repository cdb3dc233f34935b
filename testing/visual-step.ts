import type { GameApp } from "../plugins/logic/index.ts";
import type { assetsPlugin } from "../plugins/screen/assets/index.ts";
import type { inputPlugin } from "../plugins/screen/input/index.ts";
import type { rendererPlugin } from "../plugins/screen/renderer/index.ts";
import type { VisualStep, VisualTest } from "./visual-types.ts";

type Game = GameApp<typeof rendererPlugin | typeof inputPlugin | typeof assetsPlugin>;

/** Plays one step, and gives the picture at a checkpoint. Its source is sent to the page, so it uses nothing outside. */
export async function playStep(step: VisualStep | { start: VisualTest["start"] }): Promise<string | undefined> {
  const page = globalThis as { game?: Game };
  const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
  for (let tries = 0; !page.game?.flow.started(); tries++) {
    if (tries > 1000)
      throw new Error("The page has no running game.\n  Put the app in globalThis.game, and run its flow.");
    await pause(20);
  }
  const { flow, input, time, assets, renderer } = page.game;

  async function settle(): Promise<void> {
    for (let round = 0, quiet = 0; round < 50 && quiet < 2; round++) {
      const before = renderer.revision();
      await assets.settled();
      await pause(0);
      time.step(0);
      quiet = renderer.revision() === before ? quiet + 1 : 0;
    }
  }

  if ("checkpoint" in step) return await renderer.capture();
  if ("start" in step && step.start) {
    await flow.walk([]);
    const { checkpoint, ...state } = step.start;
    const place = checkpoint === undefined ? {} : { path: checkpoint, input: null, stack: [] };
    await flow.restore({ ...flow.bookmark(), ...place, ...state });
  } else if ("tap" in step) input.tap(step.tap);
  else if ("hover" in step) input.hover(step.hover);
  else if ("drag" in step) input.drag(step.drag.from, step.drag.to);
  else if ("key" in step) input.key(step.key);
  else if ("walk" in step) await flow.walk(step.walk);
  else if ("answer" in step && !flow.gate.answer(step.answer)) {
    throw new Error(`The gate refused "${step.answer.intent}". It takes: ${flow.gate.state().allowed.join(", ")}.`);
  }
  for (let frame = 0; "frames" in step && frame < step.frames; frame++) {
    time.step(1000 / 60);
    await pause(0);
  }
  await settle();
  return undefined;
}
