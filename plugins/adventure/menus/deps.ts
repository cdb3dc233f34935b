import type { PluginContext } from "../../../src/kernel/index.ts";
import type { Model } from "../../logic/model/index.ts";
import type { Input } from "../../screen/input/index.ts";
import type { Renderer } from "../../screen/renderer/index.ts";
import type { Saves } from "../saves/index.ts";
import type { Config, Events } from "./types.ts";

export type Deps = PluginContext<
  Config,
  unknown,
  Events & Saves.Events & Input.Events & Model.Events & Renderer.Events
>;
