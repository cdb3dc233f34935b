import { didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import { Layer, Order, type World } from "../world/index.ts";
import { curveOf } from "./easing.ts";
import type {
  ExternalPlayer,
  FramesOptions,
  HapticKind,
  HapticStep,
  SfxOptions,
  SfxStep,
  Step,
  Target,
  TweenOptions,
} from "./types.ts";

export const HAPTIC_KINDS = /* @__PURE__ */ Object.freeze([
  "light",
  "medium",
  "heavy",
  "selection",
  "success",
  "warning",
  "error",
] as const);

function length(where: string, ms: number): number {
  if (Number.isFinite(ms) && ms >= 0) return ms;
  throw new InkgateError(`${where} cannot last ${ms} ms.`, "Pass a number of milliseconds, 0 or more.");
}

/** One step after another. */
export function sequence(...steps: Step[]): Step {
  return { kind: "sequence", steps };
}

/** All at once. It lasts as long as its longest step. */
export function parallel(...steps: Step[]): Step {
  return { kind: "parallel", steps };
}

/** A step for each item, each starting `ms` after the one before. */
export function stagger<Item>(items: readonly Item[], ms: number, step: (item: Item, index: number) => Step): Step {
  return { kind: "parallel", steps: items.map((item, index) => sequence(wait(ms * index), step(item, index))) };
}

export function wait(ms: number): Step {
  return { kind: "wait", ms: length("A wait", ms) };
}

/** Sends `anim:mark` when it is reached. */
export function mark(name: string): Step {
  return { kind: "mark", name };
}

/** Moves numbers from what they are when the step starts. Colours blend, and other fields change at its end. */
export function tween<Data extends object>(
  target: Target,
  type: World.Component<Data>,
  to: NoInfer<World.Fields<Data>>,
  options: TweenOptions,
): Step {
  // Each of these refuses what is wrong here, where the maker's code is on the stack.
  type(to);
  curveOf(options.ease);
  for (const ms of [options.ms, options.delayMs ?? 0]) length(`A tween of ${type.id}`, ms);
  const broken = Object.entries(to).find(([, value]) => typeof value === "number" && !Number.isFinite(value));
  if (broken) throw new InkgateError(`A tween moves ${type.id}.${broken[0]} to ${broken[1]}.`, "Pass a finite number.");
  return { ...options, kind: "tween", target, type, fields: to };
}

/** Writes fields at once, and adds the component if the target lacks it. */
export function set<Data extends object>(
  target: Target,
  type: World.Component<Data>,
  fields: NoInfer<World.Fields<Data>>,
): Step {
  type(fields);
  return { kind: "set", target, type, fields };
}

/** Shows pictures on the target's sprite, one after another. */
export function frames(target: Target, options: FramesOptions): Step {
  if (options.keys.length > 0 && options.fps > 0) return { ...options, kind: "frames", target };
  throw new InkgateError(
    `A frames step has ${options.keys.length} keys at ${options.fps} fps.`,
    "Give it at least one key, and an fps above 0.",
  );
}

/** A sound: a step, or an effect that resolves when the sound has started. */
export function sfx(key: string, options: SfxOptions = {}): SfxStep {
  return { kind: "sfx", payload: { bus: "sfx", ...options, key }, cosmetic: true };
}

/** A vibration: a step, or an effect. */
export function haptic(kind: HapticKind): HapticStep {
  if (HAPTIC_KINDS.includes(kind)) return { kind: "haptic", payload: { kind }, cosmetic: true };
  const fix = `${didYouMean(String(kind), HAPTIC_KINDS)}The kinds are: ${HAPTIC_KINDS.join(", ")}.`;
  throw new InkgateError(`There is no haptic "${kind}".`, fix);
}

/** An entity that lives from this step until the animation ends. */
export function spawn(id: string, components: World.Components, place: { layer?: string; order?: number } = {}): Step {
  const { layer, order } = place;
  const placed = [layer !== undefined && Layer({ name: layer }), order !== undefined && Order({ value: order })];
  return { kind: "spawn", id, components: [...components, ...placed] };
}

/** The entity that an earlier `spawn` of this animation made. */
export function spawned(id: string): Target {
  return { spawned: id };
}

/** Plays a clip of another library as a step, so that it pauses, skips and ends with the rest. */
export function external(player: ExternalPlayer, clip: string): Step {
  length(`The clip "${clip}"`, player.durationMs(clip));
  return { kind: "external", player, clip };
}
