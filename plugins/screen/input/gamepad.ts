import type { Renderer } from "../renderer/index.ts";
import { stepOf } from "./directions.ts";
import { PAD_BUTTONS } from "./key-names.ts";
import type { Keys } from "./keys.ts";

const DEAD_ZONE = 0.2;
/** The stick counts as the direction pad once it is past the first figure, and until it is back under the second. */
const [PUSHED, RELEASED] = [0.6, 0.4];
const [REPEAT_AFTER_MS, REPEAT_EVERY_MS] = [400, 120];
const CENTRED: Renderer.Point = { x: 0, y: 0 };

export type Gamepads = { poll(now: number): boolean; stick(): Renderer.Point };

function connectedPads(): Gamepad[] {
  try {
    // Without the standard mapping nothing is known of a device's axes and buttons: a pedal rests at -1.
    return globalThis.navigator?.getGamepads?.().flatMap((pad) => (pad && pad.mapping !== "" ? [pad] : [])) ?? [];
  } catch {
    // A frame whose host page withholds the gamepad permission throws here.
    return [];
  }
}

/** Reads every gamepad as one. `poll` tells whether one is being used. */
export function createGamepads(keys: Keys): Gamepads {
  /** When each button that is down repeats next. */
  const repeats = new Map<string, number>();
  let stick = CENTRED;
  return {
    stick: () => stick,
    poll(now) {
      const pads = connectedPads();
      const sticks = pads.map(({ axes: [x = 0, y = 0] }) => ({ x, y }));
      stick = sticks.find(({ x, y }) => Math.hypot(x, y) > DEAD_ZONE) ?? CENTRED;
      if (pads.length === 0 && repeats.size === 0) return false;
      for (const [index, name] of PAD_BUTTONS.entries()) {
        const due = repeats.get(name);
        const direction = stepOf(name.slice("Pad:".length).toLowerCase());
        const lean = direction ? stick.x * direction.x + stick.y * direction.y : 0;
        const down = lean > (due === undefined ? PUSHED : RELEASED) || pads.some((pad) => pad.buttons[index]?.pressed);
        if (!down) {
          if (repeats.delete(name)) keys.up(name);
        } else if (due === undefined || (direction && now >= due)) {
          repeats.set(name, now + (due === undefined ? REPEAT_AFTER_MS : REPEAT_EVERY_MS));
          keys.down(name, name, due !== undefined);
        }
      }
      return repeats.size > 0 || stick !== CENTRED;
    },
  };
}
