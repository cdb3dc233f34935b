import type { Core } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Model } from "../../logic/model/index.ts";
import type { Time } from "../../logic/time/index.ts";
import type { Audio } from "../../screen/audio/index.ts";
import type { I18n } from "../../screen/i18n/index.ts";
import type { Input } from "../../screen/input/index.ts";
import type { Renderer } from "../../screen/renderer/index.ts";
import type { TextTypes } from "../../screen/text/index.ts";
import type { Ui } from "../../screen/ui/index.ts";
import type { World } from "../../screen/world/index.ts";
import type { Adventure } from "../rules/index.ts";
import type { Saves } from "../saves/index.ts";
import type { Stage } from "../stage/index.ts";
import type { Config } from "./types.ts";

/** What the parts of the plugin work with. */
export type Deps = {
  readonly config: Config;
  readonly core: Core<Adventure.Events & I18n.Events & Flow.Events & Model.Events & Renderer.Events & Stage.Events>;
  readonly time: Time.Api;
  readonly store: Model.ReadOnlyStore;
  readonly flow: Flow.Api;
  readonly adventure: Adventure.Api;
  readonly world: World.Api;
  readonly input: Input.Api;
  readonly i18n: I18n.Api;
  readonly renderer: Renderer.Api;
  readonly text: TextTypes.Api;
  readonly ui: Ui.Api;
  readonly stage: Stage.Api;
  audio(): Audio.Api | undefined;
  /** What is kept of the player between games, in an app with saves. */
  settings(): Saves.Api["settings"] | undefined;
  /** The saves begin a new game, in an app that has them. */
  readonly newGame: (() => Promise<void>) | undefined;
};
