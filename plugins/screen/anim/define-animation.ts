import type { Tags } from "../../../src/graph/index.ts";
import { didYouMean, InkgateError, type Json } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { AnimationDefinition, AnyAnimation, SlotValues, Step, Tools } from "./types.ts";

/** A choreography over named slots, for a feature's `animations`. */
export function defineAnimation<Slots extends Tags = Record<never, never>>(
  id: string,
  spec: { slots?: Slots; build(slots: SlotValues<Slots>, tools: Tools): Step },
): AnimationDefinition<Slots> {
  if (!id || typeof spec?.build !== "function") {
    throw new InkgateError(`The animation "${id}" is not complete.`, "Give it an id, and a build that returns a step.");
  }
  return Object.freeze({ id, slots: spec.slots ?? ({} as Slots), build: spec.build });
}

/** Another animation as a step. What it spawns is its own, so it can be used many times in one. */
export function use<Slots extends Tags>(
  animation: AnimationDefinition<Slots>,
  slots: NoInfer<SlotValues<Slots>>,
  tools?: Tools,
): Step {
  checkSlots(animation, slots);
  return { kind: "use", animation, slots, tools };
}

/** The effect that plays an animation. Await it, or `fx.emit` it to play it after the node has committed. */
export function play<Slots extends Tags>(
  animation: AnimationDefinition<Slots>,
  slots: NoInfer<SlotValues<Slots>>,
): Flow.Descriptor {
  checkSlots(animation, slots);
  return { kind: "play", payload: { animation: animation.id, slots: slots as Json }, cosmetic: true };
}

export function checkSlots({ id, slots }: AnyAnimation, given: object = {}): void {
  const names = Object.keys(slots);
  const stray = Object.keys(given).find((name) => !names.includes(name));
  const missing = names.find((name) => !(name in given));
  if (stray === undefined && missing === undefined) return;
  throw new InkgateError(
    `The animation "${id}" ${stray === undefined ? `needs the slot "${missing}"` : `has no slot "${stray}"`}.`,
    `${stray === undefined ? "" : didYouMean(stray, names)}Its slots are: ${names.join(", ") || "none"}.`,
  );
}
