import type { Flow } from "../../logic/flow/index.ts";
import { type Assets, defineBundles, load } from "../assets/index.ts";
import { NineSlice, type Renderer, Sprite, type SpriteOptions, sprite } from "../renderer/index.ts";
import { projection, type World } from "../world/index.ts";
import { defineScene } from "./define-scene.ts";
import type { Scene, SceneSpec } from "./types.ts";

type NamesOf<Types, Kind extends string> = Types extends Record<Kind, infer Names extends string> ? Names : string;

export type WorldKit<Types extends Flow.GameTypes> = {
  projection: World.DefineProjection<Types["player"], Types["session"]>;
  sprite(options: SpriteOptions<Types["assets"]>): World.ComponentValue[];
  Sprite: World.Component<Renderer.SpriteData<Types["assets"]>>;
  NineSlice: World.Component<Renderer.NineSliceData<Types["assets"]>>;
  defineBundles(bundles: Assets.Bundles<NamesOf<Types, "bundles">>): Assets.Bundles;
  load(...bundles: NamesOf<Types, "bundles">[]): Flow.Descriptor;
  defineScene(id: NamesOf<Types, "scenes">, spec: SceneSpec<NamesOf<Types, "bundles">, Types["assets"]>): Scene;
};

/** The helpers of the world, the renderer, assets and scenes, typed by a game's state and keys. */
export function worldKit<Types extends Flow.GameTypes>(): WorldKit<Types> {
  return { projection, sprite, Sprite, NineSlice, defineBundles, load, defineScene } as WorldKit<Types>;
}
