import type { Program } from "../../../src/adventure/index.ts";
import type { Core } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Lifecycle } from "../../logic/lifecycle/index.ts";
import type { Model } from "../../logic/model/index.ts";
import type { Assets } from "../../screen/assets/index.ts";
import type { I18n } from "../../screen/i18n/index.ts";
import type { Input } from "../../screen/input/index.ts";
import type { World } from "../../screen/world/index.ts";
import type { Adventure } from "../rules/index.ts";
import type { Config, Events } from "./types.ts";

/** What the parts of the stage take from the app. */
export type Deps = {
  readonly config: Config;
  readonly core: Core<Events & Flow.Events & Model.Events & I18n.Events & Lifecycle.Events>;
  readonly program: Program;
  readonly adventure: Adventure.Api;
  readonly flow: Flow.Api;
  readonly world: World.Api;
  readonly input: Input.Api;
  readonly assets: Assets.Api;
  readonly i18n: I18n.Api;
};
