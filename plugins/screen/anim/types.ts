import type { PayloadOf, Tags } from "../../../src/graph/index.ts";
import type { Renderer } from "../renderer/index.ts";
import type { World } from "../world/index.ts";
import type { Ease } from "./easing.ts";
import type { HAPTIC_KINDS } from "./steps.ts";

export type { Ease };
export type HapticKind = (typeof HAPTIC_KINDS)[number];

/** An entity, `{ projection, key }`, or `spawned(id)`. */
export type Target = World.Target | { readonly spawned: string };

export type TweenOptions = {
  readonly ms: number;
  /** By default "out". */
  readonly ease?: Ease | undefined;
  readonly delayMs?: number | undefined;
  /** The numbers are offsets that lie on top of whatever else moves the fields, until the animation ends. */
  readonly additive?: boolean | undefined;
  /** Plays with reduced motion too. */
  readonly essential?: boolean | undefined;
};

/** Asset keys, or the numbers of cells in the sprite's grid. */
export type FrameKeys<Key extends string = string> = readonly (Key | number)[];
export type FramesOptions<Key extends string = string> = {
  readonly keys: FrameKeys<Key>;
  readonly fps: number;
  /** Repeats until the animation ends, and adds nothing to its length. */
  readonly loop?: boolean;
};
export type FramesData<Key extends string = string> = {
  keys: FrameKeys<Key>;
  fps: number;
  /** Each frame's own length in milliseconds. `fps` times those that are left out. */
  durations: readonly number[];
  loop: boolean;
  playing: boolean;
  /** Loops with reduced motion too, as a walk should. */
  essential: boolean;
};

export type SfxOptions = {
  readonly bus?: string;
  readonly volume?: number;
  readonly pan?: number;
  readonly rate?: number;
};

/** Another library's animation, such as a skeleton, which a timeline drives by its own clock. */
export type ExternalPlayer = {
  durationMs(clip: string): number;
  seek(clip: string, ms: number): void;
};

type Write = { readonly target: Target; readonly type: World.AnyComponent; readonly fields: object };
export type TweenStep = Write & TweenOptions & { readonly kind: "tween" };
export type FramesStep = FramesOptions & { readonly kind: "frames"; readonly target: Target };
/** These two are effects as well, which a node can await. */
export type SfxStep = {
  readonly kind: "sfx";
  readonly payload: SfxOptions & { readonly key: string };
  readonly cosmetic: true;
};
export type HapticStep = {
  readonly kind: "haptic";
  readonly payload: { readonly kind: HapticKind };
  readonly cosmetic: true;
};

/** A step that does something itself. */
export type Action =
  | TweenStep
  | FramesStep
  | SfxStep
  | HapticStep
  | (Write & { readonly kind: "set" })
  | { readonly kind: "mark"; readonly name: string }
  | { readonly kind: "spawn"; readonly id: string; readonly components: World.Components }
  | { readonly kind: "external"; readonly player: ExternalPlayer; readonly clip: string };

export type Step =
  | Action
  | { readonly kind: "wait"; readonly ms: number }
  | { readonly kind: "sequence" | "parallel"; readonly steps: readonly Step[] }
  | {
      readonly kind: "use";
      readonly animation: AnyAnimation;
      readonly slots: object;
      readonly tools: Tools | undefined;
    };

export type Pose = Renderer.Point & { readonly rotation: number; readonly scale: number };
export type Tools = {
  /** Where a target stands as the animation starts, in view units. */
  at(target: Target): Pose;
  /** Whether reduced motion is on. */
  readonly reduced: boolean;
};

export type SlotValues<Slots extends Tags> = { readonly [Name in keyof Slots]: PayloadOf<Slots[Name]> };
export type AnimationDefinition<Slots extends Tags = Tags> = {
  readonly id: string;
  readonly slots: Slots;
  /** Pure. It runs once for each play. */
  build(slots: SlotValues<Slots>, tools: Tools): Step;
};
export type AnyAnimation = { readonly id: string; readonly slots: Tags; build(slots: never, tools: Tools): Step };

/** `finish` jumps to the end, passing marks but making no sound. `cancel` leaves things where they are. */
export type PlayHandle = World.Motion & {
  /** Resolves when it has ended, in any way. */
  readonly done: Promise<void>;
  marks(): readonly string[];
};

/** Fields by component id. In a `Transform`, `dx` and `dy` are offsets from where the entity rests. */
export type MotionState = {
  readonly Transform?: World.Fields<Renderer.TransformData & { dx: number; dy: number }>;
  readonly [componentId: string]: object | undefined;
};
export type MotionSpec<Name extends string = string> = {
  readonly states?: { readonly [State in Name]: MotionState };
  /** By default 250 milliseconds, easing out. */
  readonly transition?: Partial<Omit<TweenOptions, "additive">>;
  /** The state that it comes from, the state that it leaves to, and the components whose changes glide. */
  readonly on: { readonly enter?: NoInfer<Name>; readonly exit?: NoInfer<Name>; readonly change?: readonly string[] };
  /** The types of the other components that it names, such as filters. */
  readonly components?: readonly World.AnyComponent[];
};

export type Config = {
  /** A warning is logged each time that more tweens than this run at once. */
  maxTracks: number;
  /** With "auto" it follows the player's system setting. */
  reducedMotion: boolean | "auto";
};

export type Events = {
  "anim:mark": { animation: string; mark: string };
  /** Not after `cancel`. */
  "anim:finished": { animation: string };
};

export type Api = {
  /** Starts an animation. One that starts while the game is paused, as in a menu, runs through the pause. */
  play<Slots extends Tags>(animation: AnimationDefinition<Slots>, slots: SlotValues<Slots>): PlayHandle;
  /** The same for a step that needs no name: `run(tween(door, Transform, { x: 40 }, { ms: 300 }))`. */
  run(step: Step): PlayHandle;
  /** Lets nodes play an animation that no feature lists. */
  add(animation: AnyAnimation): void;
  finishAll(): void;
  /** How many animations and motions are under way. */
  active(): number;
  reducedMotion(): boolean;
  setReducedMotion(on: boolean | "auto"): void;
};
