import type { Core } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Model } from "../../logic/model/index.ts";
import type { Time } from "../../logic/time/index.ts";
import type { I18n } from "../../screen/i18n/index.ts";
import type { Input } from "../../screen/input/index.ts";
import type { Ui } from "../../screen/ui/index.ts";
import type { World } from "../../screen/world/index.ts";
import type { Adventure } from "../rules/index.ts";
import type { Stage } from "../stage/index.ts";
import type { Config } from "./types.ts";

/** What the parts of the plugin work with. */
export type Deps = {
  readonly config: Config;
  readonly core: Core<Flow.Events & Model.Events & Stage.Events>;
  readonly time: Time.Api;
  readonly store: Model.ReadOnlyStore;
  readonly flow: Flow.Api;
  readonly adventure: Adventure.Api;
  readonly world: World.Api;
  readonly input: Input.Api;
  readonly i18n: I18n.Api;
  readonly ui: Ui.Api;
  readonly stage: Stage.Api;
  /** The saves begin a new game, in an app that has them. */
  readonly newGame: (() => Promise<void>) | undefined;
};
