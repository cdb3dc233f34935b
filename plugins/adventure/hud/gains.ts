import type { Audio } from "../../screen/audio/index.ts";
import { middleOf, type Renderer } from "../../screen/renderer/index.ts";
import { StageSettings, StageView } from "../stage/index.ts";
import type { Deps } from "./deps.ts";
import { HudGain } from "./resources.ts";
import type { Api } from "./types.ts";

/** How long a new item shows over the scene, and then takes to reach its place. */
const [SHOWN_MS, FLIGHT_MS] = [550, 400];
/** More at once than this would go on for longer than anyone watches. */
const MOST_WAITING = 4;
const CHIME = "inkgate.chime";

/** Two soft, rising notes. */
function chime(): Audio.Samples {
  const sampleRate = 22_050;
  const note = (hertz: number, age: number): number =>
    age < 0 ? 0 : Math.sin(2 * Math.PI * hertz * age) * Math.min(1, age / 0.005) * Math.exp(-14 * age);
  const sample = (_: unknown, at: number): number =>
    0.16 * (note(784, at / sampleRate) + note(1175, at / sampleRate - 0.08));
  return { sampleRate, channels: [Float32Array.from({ length: sampleRate / 2 }, sample)] };
}

/** Shows and sounds each item that the player comes by, unless its script is being skipped. */
export function showGains({ core, config, adventure, flow, time, world, ui, renderer, audio }: Deps, hud: Api): void {
  const { gainSound = CHIME } = config;
  let [waiting, elapsed] = [[] as string[], 0];
  if (gainSound === CHIME) audio()?.addSound(CHIME, chime());

  core.on("adventure:gained", ({ item, who }) => {
    if (who !== adventure.facts().get(adventure.program.player)) return;
    hud.set({ bag: adventure.program.items.get(item)?.spec.bag });
    if (flow.state().mode !== "fast" && waiting.length < MOST_WAITING) waiting.push(item);
  });
  core.on("model:committed", ({ cause }) => {
    if (cause !== "restore") return;
    [waiting, elapsed] = [[], 0];
    world.setResource(HudGain, HudGain.initial);
  });

  function placeOf(id: string, bag: string | undefined): Renderer.Point | undefined {
    const [entity] = [`item:${id}`, `bag:${bag}`, "items"].flatMap((key) => ui.find(key) ?? []);
    const box = entity === undefined ? undefined : renderer.bounds(entity);
    return box && middleOf(box);
  }

  time.onFrame("animate", ({ delta }) => {
    const [id] = waiting;
    if (id === undefined || delta === 0) return;
    const item = hud.inventory().items.find((one) => one.id === id);
    if (item && elapsed === 0 && gainSound) audio()?.play(gainSound);
    elapsed += delta * waiting.length;
    time.wake();
    if (!item || elapsed >= SHOWN_MS + FLIGHT_MS) {
      [waiting, elapsed] = [waiting.slice(1), 0];
      return world.setResource(HudGain, HudGain.initial);
    }
    const flown = Math.max(0, (elapsed - SHOWN_MS) / FLIGHT_MS) ** 2;
    const from = middleOf(world.resource(StageView).rect);
    const to = (flown > 0 && !world.resource(StageSettings).reducedMotion && placeOf(id, item.bag)) || from;
    const at = { x: from.x + (to.x - from.x) * flown, y: from.y + (to.y - from.y) * flown };
    world.setResource(HudGain, { item, at, flown });
  });
}
