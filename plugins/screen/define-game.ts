import { defineFlow } from "../../src/graph/index.ts";
import type { Flow } from "../logic/flow/index.ts";
import { type DefineNode, defineFeature, nodeDefiner } from "../logic/index.ts";
import { type Anim, defineAnimation, Frames, frames, play, sfx } from "./anim/index.ts";
import { type Audio, ambience, music, voice } from "./audio/index.ts";
import { Displacement, defineEmitter, type Effects, Emitter } from "./effects/index.ts";
import { type WorldKit, worldKit } from "./scenes/index.ts";
import { type InterfaceKit, interfaceKit } from "./ui/index.ts";
import type { World } from "./world/index.ts";

type EmitterId<Types> = Types extends { emitters: infer Id extends string } ? Id : string;

type MotionKit<Key extends string, Effect extends string> = {
  defineAnimation: typeof defineAnimation;
  play: typeof play;
  frames(target: Anim.Target, options: Anim.FramesOptions<Key>): Anim.Step;
  Frames: World.Component<Anim.FramesData<Key>>;
  sfx(key: Key, options?: Anim.SfxOptions): Anim.SfxStep;
  music(key: Key | null, options?: Audio.LoopOptions): Flow.Descriptor;
  ambience(keys: Key | readonly Key[] | null, options?: Audio.LoopOptions): Flow.Descriptor;
  voice(key: Key, options?: Omit<Audio.SoundOptions, "bus">): Flow.Descriptor;
  defineEmitter(id: Effect, config: Effects.EmitterConfig<Key>): Effects.EmitterDefinition;
  Emitter: World.Component<Effects.EmitterData<Effect>>;
  Displacement: World.Component<Effects.DisplacementData<Key>>;
};

export type GameKit<Types extends Flow.GameTypes> = {
  defineNode: DefineNode<Types>;
  defineFlow: typeof defineFlow;
  defineFeature: typeof defineFeature;
} & WorldKit<Types> &
  InterfaceKit<Types> &
  MotionKit<Types["assets"], EmitterId<Types>>;

function motionKit<Key extends string, Effect extends string>(): MotionKit<Key, Effect> {
  const kit = {
    defineAnimation,
    play,
    frames,
    Frames,
    sfx,
    music,
    ambience,
    voice,
    defineEmitter,
    Emitter,
    Displacement,
  };
  return kit as MotionKit<Key, Effect>;
}

/** The authoring helpers, typed by a game's state, assets and strings. They make data, and need no plugin to do so. */
export function defineGame<Types extends Flow.GameTypes>(): GameKit<Types> {
  return {
    defineNode: nodeDefiner<Types>(),
    defineFlow,
    defineFeature,
    ...worldKit<Types>(),
    ...interfaceKit<Types>(),
    ...motionKit<Types["assets"], EmitterId<Types>>(),
  };
}
