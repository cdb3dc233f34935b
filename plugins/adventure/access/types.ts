import type { PluginContext } from "../../../src/kernel/index.ts";
import type { Ui } from "../../screen/ui/index.ts";
import type { World } from "../../screen/world/index.ts";
import type { Menus } from "../menus/index.ts";
import type { Saves } from "../saves/index.ts";
import type { Stage } from "../stage/index.ts";

export type Config = {
  /** Whether the page gets a text version of the game for screen readers. Reading aloud needs it too. */
  mirror: boolean;
};

export type Api = {
  /** Resolves once the mirror, which loads after the start, is in the page. At once where there is none. */
  ready(): Promise<void>;
  /** Has plain text read out by the screen reader, or by the game's own voice. */
  announce(text: string): void;
};

export type Events = {
  /** Plain text for the story's log. A line that is `voiced` has a clip, and so is not read aloud. */
  "access:told": { text: string; voiced: boolean };
};

export type Deps = PluginContext<Config, unknown, Events & Menus.Events & Saves.Events & Stage.Events>;

/** One thing in the mirror. Its text is plain, and its key is unique among its siblings. */
export type Part = {
  readonly key: string;
  readonly kind: "heading" | "text" | "group" | "button" | "field";
  readonly text: string;
  readonly role?: Ui.Role | undefined;
  readonly pressed?: boolean | undefined;
  readonly disabled?: boolean | undefined;
  /** The element of the screen that it stands for. */
  readonly entity?: World.Entity;
  readonly parts?: readonly Part[];
  /** A slider gets the number of steps. */
  use?(steps: number): void;
};
