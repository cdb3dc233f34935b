import type { Condition, Facts, Program, TargetMove } from "../../../src/adventure/index.ts";
import type { I18n } from "../../screen/i18n/index.ts";
import type { Renderer } from "../../screen/renderer/index.ts";
import type { TextTypes } from "../../screen/text/index.ts";
import type { Ui } from "../../screen/ui/index.ts";
import type { World } from "../../screen/world/index.ts";
import type { Adventure } from "../rules/index.ts";
import type { Stage } from "../stage/index.ts";
import type { Look } from "./look.ts";
import type { ThemeSpec } from "./themes.ts";

export type { Look } from "./look.ts";
export type { Theme, ThemeSpec } from "./themes.ts";

export type LayerName = "scene" | "panel" | "hud" | "speech" | "dialog" | "menu" | "curtain" | "cursor";

/** A place in HUD units, from the edges of the view. */
export type Box = { readonly [Key in "left" | "top" | "right" | "bottom" | "width" | "height"]?: number };

/** What every widget takes. */
export type Placing = {
  /** By default the whole view. */
  readonly box?: Box;
  /** A name, or a number from 0 to 999. The names stand at 0, 100 and so on. By default "hud". */
  readonly layer?: LayerName | number;
  /** It shows only while this holds. */
  readonly if?: Condition;
};

/** What a widget reads. It is read again only when something that it read has changed. */
export type Reader = {
  readonly program: Program;
  readonly facts: Facts;
  holds(condition: Condition): boolean;
  readonly screen: World.ScreenReader;
  readonly adventure: Adventure.Api;
  readonly stage: Stage.Api;
  readonly hud: Api;
  readonly words: Words;
};

export type Widget<Data = unknown> = Placing & {
  /** With `undefined` the widget is hidden. A widget without `from` is always shown. */
  from?(read: Reader): Data | undefined;
  view(data: Data, deps: WidgetDeps): Ui.Child;
  /** For the widget named `speech`: the place in a line's text at which the page that starts at `from` ends. */
  pageEnd?(line: Stage.Line, from: number, deps: WidgetDeps, scene: Renderer.Rect): number;
};
/** `size` is that of the widget's box, in view units. */
export type WidgetDeps = { readonly look: Look; readonly hud: Api; readonly size: Renderer.Size };

/**
 * What a click does while no verb is chosen and no item held. "best" makes the likeliest move. "ask" does too, but
 * opens the coin if there are several. "coin" always opens it.
 */
export type Clicks = "best" | "ask" | "coin";

/** A desktop or a tablet on its side is "wide". The others are for a phone, or any window of a phone's shape. */
export type Shape = "wide" | "portrait" | "landscape";

/** What a preset is laid out for. Lengths are HUD units. */
export type Room = {
  readonly shape: Shape;
  /** The window, without its notches. If that is wide: the scene, around which the bands are added. */
  readonly width: number;
  readonly height: number;
  /** The least side of a control, and the height of a line of text. */
  readonly tap: number;
  readonly line: number;
  /** The widest label of a verb, and the widest name of a hero. */
  readonly verbWidth: number;
  readonly heroWidth: number;
  /** The size that the scene takes in a space of this size. */
  sceneIn(width: number, height: number): Renderer.Size;
};

export type Layout = {
  /** What it was made for, by default "wide". For a window of another shape, the HUD finds its widgets their places. */
  readonly shape?: Shape;
  /** Boxes for the widgets that plugins mount, by name. */
  readonly places?: Readonly<Record<string, Box>>;
  /** The room around the scene that the widgets stand in, in HUD units. */
  readonly bands: Partial<Stage.Bands>;
  readonly clicks: Clicks;
  readonly widgets: Readonly<Record<string, Widget>>;
};
export type Preset = (program: Program, room: Room) => Layout;

/** A control that the game teaches. */
export type Lesson = "use" | "give" | "switch" | "hotspots";

/** Something to act on: a target of the stage, or an item that the player carries. */
export type Subject = Pick<Stage.Target, "id" | "name" | "verbs" | "playable"> & {
  readonly kind: Stage.Target["kind"] | "item";
};
export type Item = Subject & {
  readonly icon: string | undefined;
  readonly count: number | undefined;
  readonly bag: string | undefined;
};
export type Inventory = {
  readonly items: readonly Item[];
  /** The id of the item that came last. */
  readonly newest: string | undefined;
};

/** What a click would do. */
export type Offer =
  | { readonly does: "move"; readonly move: TargetMove }
  | { readonly does: "ask"; readonly moves: readonly TargetMove[] }
  | { readonly does: "hold" | "stow" };

export type Coin = {
  readonly at: Renderer.Point;
  readonly name: string;
  readonly moves: readonly TargetMove[];
  /** In place of moves: the things that a click could have meant, and whether it was a secondary one. */
  readonly which?: { readonly subjects: readonly Subject[]; readonly secondary: boolean };
};

export type StateData = {
  /** The chosen verb, and the item in hand. At most one is set. */
  verb: string | undefined;
  held: string | undefined;
  coin: Coin | undefined;
  /** The item, and the move of the coin, under the pointer or the focus. */
  overItem: string | undefined;
  overMove: TargetMove | undefined;
  hotspots: boolean;
  /** Whether an inventory that is a drawer is open. */
  drawer: boolean;
  /** The bag whose items are on show, or nothing for the usual ones. */
  bag: string | undefined;
  /** Until the player has made a few moves, the status line says how to. */
  hints: boolean;
  /** Whether other controls are named when they are first of use, and the one that is being named. */
  teaches: boolean;
  lesson: Lesson | undefined;
  /** The player's options: what text is multiplied by, whether voiced lines show, and stark colours for any theme. */
  textSize: number;
  subtitles: boolean;
  highContrast: boolean;
};

export type LogEntry = {
  readonly key: number;
  readonly kind: "move" | "line" | "scene";
  readonly content: TextTypes.Content;
};

/** Names and sentences in the player's language. Names are plain text: show them with `literal`. */
export type Words = {
  item(id: string): string;
  character(id: string): string;
  scene(id: string): string;
  bag(id: string): string;
  /** A thing, person, exit or item. */
  target(id: string, scene?: string): string;
  verb(id: string): I18n.Message;
  /** "Use key on padlock". A target of "" is left open. By default it is looked for in the scene on show, and has its present name. */
  sentence(move: TargetMove, scene?: string, names?: Adventure.MoveNames): I18n.Message;
};

export type CursorName = "walk" | "use" | "talk" | "left" | "right" | "up" | "down";

/** The plugin's config, which is also what a game's `hud` takes in place of a preset's name. The config wins. */
export type Config = {
  /** By default "classic". */
  preset?: string | Preset | undefined;
  /** Widgets to add, or to put in place of the preset's of the same name. `false` removes one. */
  widgets?: Readonly<Record<string, Widget | false>> | undefined;
  /** In place of the preset's. */
  bands?: Layout["bands"] | undefined;
  clicks?: Clicks | undefined;
  themes?: Readonly<Record<string, ThemeSpec>> | undefined;
  /** With "large", a line whose speaker has a portrait shows in a panel, beside a large one. By default "small". */
  portraits?: "small" | "large" | undefined;
  /** The asset key of the sound of a new item, in place of the chime. `false` is silence. */
  gainSound?: string | false | undefined;
  /** CSS cursors by the `cursor` of a target, in place of those drawn from the theme. */
  cursors?: Readonly<Partial<Record<CursorName | (string & {}), string>>> | undefined;
};

export type Api = {
  /** The theme in use, at the size of the window. It is the same object until that, the theme or an option changes. */
  look(): Look;
  themes(): string[];
  setTheme(name: string): void;
  readonly clicks: Clicks;
  readonly portraits: "small" | "large";
  readonly words: Words;
  /** The player's key for each action, on the device in use: the params of a message that says `{Confirm}`. */
  keys(): Record<string, string>;
  /** Where the names on placeholder art are, in view units, for text that must keep off them. */
  captions(): Renderer.Rect[];
  /** Shows more widgets, for a plugin that has started. */
  mount(widgets: Readonly<Record<string, Widget>>): void;
  state(): Readonly<StateData>;
  /** Opens the drawer, shows the hotspots, and the like. */
  set(fields: Partial<Omit<StateData, "verb" | "held" | "coin">>): void;
  /** What the player carries, in all bags. It is the same object until that changes. */
  inventory(): Inventory;
  /** Chooses a verb for the next click, or drops it if it was chosen. */
  chooseVerb(verb: string): void;
  /** Drops the verb and the item, and closes the coin. False if there was none of them. */
  cancel(): boolean;
  /** What `activate` would do. */
  offer(subject: Subject, secondary?: boolean): Offer;
  /** Does what a click on it does. The coin opens at `at`, by default where the pointer is. With `others`, it asks which. */
  activate(
    subject: Subject,
    options?: { readonly secondary?: boolean; readonly at?: Renderer.Point; readonly others?: readonly Subject[] },
  ): void;
  /** Makes a move through the stage, and drops the verb and the item. */
  perform(move: TargetMove): boolean;
  /** Gives the keyboard's focus to the element with this key. */
  focus(key: string): void;
  /** Starts the game over. */
  playAgain(): Promise<void>;
  /** False in an app with neither `savesPlugin` nor a handler. */
  canPlayAgain(): boolean;
  /** Puts another way to start over in its place, such as a new save or the title screen. */
  onPlayAgain(handler: () => unknown): void;
};
