import type { Json } from "../../../src/kernel/index.ts";
import type { Descriptor, GuideOptions, Hint } from "./types.ts";

/** Asks the clock for one `elapsed` event at that moment. `undefined` clears the alarm. */
export function schedule(moment: number | undefined): Descriptor {
  return { kind: "schedule", payload: moment === undefined ? {} : { moment } };
}

/** Narrows the gate to one answer until the node is left. */
export function guide(options: GuideOptions): Descriptor {
  return { kind: "guide", payload: options };
}

/** Something cosmetic for `fx.emit`. It is shown once its node has committed. */
export function hint(kind: string, payload?: Json): Hint {
  return payload === undefined ? { kind, hint: true } : { kind, payload, hint: true };
}
