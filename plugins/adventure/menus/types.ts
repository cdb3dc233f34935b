import type { Game } from "../../../src/adventure/index.ts";
import type { Core } from "../../../src/kernel/index.ts";
import type { I18n } from "../../screen/i18n/index.ts";
import type { TextTypes } from "../../screen/text/index.ts";
import type { Ui } from "../../screen/ui/index.ts";
import type { Hud } from "../hud/index.ts";
import type { Adventure } from "../rules/index.ts";
import type { Saves } from "../saves/index.ts";
import type { MessageName } from "./messages.ts";

/** What a screen is shown with. */
export type Context<State = unknown, Result = unknown> = {
  /** What it was opened with, what `load` gave, and what `set` has written over those. */
  readonly state: Readonly<State>;
  readonly look: Hud.Look;
  readonly menus: Api;
  readonly saves: Saves.Api;
  readonly adventure: Adventure.Api;
  /** Gives any other plugin's api. */
  readonly require: Core["require"];
  readonly config: Readonly<Config>;
  /** Aborts when the screen closes. */
  readonly signal: AbortSignal;
  /** A message, in which `{Confirm}` and the like are the player's keys. The menus' own need no `inkgate.menu.`. */
  text(key: MessageName | (string & {}), params?: I18n.Params): I18n.Message;
  set(fields: Partial<State>): void;
  /** Runs `load` again. */
  reload(): Promise<void>;
  /** Closes it and any over it. `open` resolves with the result. */
  close(result?: Result): void;
  /** Makes a handler of work that takes time. The screen starts no other meanwhile, and a failure is shown. */
  task(work: () => unknown): () => void;
};

export type Screen<State = unknown, Result = unknown> = {
  /** Whether the screen under it stays in sight. */
  readonly overlay?: boolean;
  /** Its first state. The screen shows when this has resolved. */
  load?(ctx: Context<State, Result>): Partial<State> | Promise<Partial<State>>;
  /**
   * The input actions that it hears, besides those that move the focus and press. By default `cancel` closes it.
   * One that returns `false` has not taken the action.
   */
  readonly actions?: Readonly<Record<string, { hear(ctx: Context<State, Result>): unknown }["hear"]>>;
  view(ctx: Context<State, Result>): Ui.Child;
};

export type Options = {
  /** From 0 to 1. */
  "volume.master": number;
  "volume.music": number;
  "volume.sfx": number;
  "volume.voice": number;
  textSpeed: number;
  textSize: number;
  autoAdvance: boolean;
  subtitles: boolean;
  locale: string;
  reducedMotion: boolean;
  highContrast: boolean;
  selfVoicing: boolean;
};

export type OptionsApi = {
  get<Name extends keyof Options>(name: Name): Options[Name];
  /** Applies and stores it. Only a language takes time, and can fail to load. */
  set<Name extends keyof Options>(name: Name, value: Options[Name]): Promise<void>;
};

/** How files reach the player, and come from them. */
export type Files = {
  save(name: string, text: string): unknown;
  /** Nothing if the player chose none. */
  pick(): Promise<Blob | undefined>;
};

export type Config = {
  /** "continue" goes straight to the newest save, and "new" to the intro. "auto" is "title", and headless "new". */
  start: "auto" | "title" | "continue" | "new";
  /** An asset that fills the title screen. */
  titleImage: string | undefined;
  /** Whether a button on the scene opens the pause menu. */
  button: boolean;
  /** Screens to add, or to put in place of those of the same name. `false` takes one out, with the ways to it. */
  screens: Readonly<Record<string, Screen | false>>;
  /** By default the browser's downloads and file picker. */
  files: Files | undefined;
  /** The worker for hints and the game to send it, which `dev` and `build` give. Without one they hold the page up. */
  hintWorker: { readonly url: string; readonly game: Game } | undefined;
};

export type Events = {
  /** A screen opened or closed. */
  "menus:changed": { stack: readonly string[] };
  "menus:notice": { text: string };
};

export type Api = {
  /** Shows a screen over the others and pauses the game. Resolves with what it is closed with. */
  open<Result = unknown>(name: string, state?: object): Promise<Result | undefined>;
  /** Asks a question. Anything but a yes is false. */
  confirm(question: TextTypes.Content, yes?: TextTypes.Content): Promise<boolean>;
  closeAll(): void;
  has(name: string): boolean;
  /** The names of the open screens, from back to front. */
  stack(): string[];
  /** Resolves when no screen is loading or at work. */
  settled(): Promise<void>;
  /** Presses keys by name, as in "Escape ArrowDown Enter", and lets the menus settle after each. */
  keys(names: string): Promise<void>;
  /** Shows a line for some seconds, and does not pause. */
  notify(content: TextTypes.Content): void;
  /** Why storage has failed, until a write works again. */
  trouble(): Saves.Reason | undefined;
  readonly options: OptionsApi;
};
