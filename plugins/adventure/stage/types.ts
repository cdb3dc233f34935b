import type { Direction, Move, Spoken } from "../../../src/adventure/index.ts";
import type { Point } from "../../../src/geometry/index.ts";
import type { Json } from "../../../src/kernel/index.ts";
import type { Input } from "../../screen/input/index.ts";
import type { Renderer } from "../../screen/renderer/index.ts";

// A `Point`, `[x, y]`, is in the scene's units. A `Renderer.Point`, `{ x, y }`, is in the view's.

export type Bands = { readonly left: number; readonly top: number; readonly right: number; readonly bottom: number };

/** What the player can do. It stays "idle" through walks, the passing of time and background timers. */
export type Phase = "idle" | "script" | "menu" | "flow" | "ended";

export type ViewData = {
  /** The scene on show, and who is playing. Both are null until the game has started. */
  scene: string | null;
  player: string | null;
  /** Whether a `meanwhile` has cut to that scene. */
  meanwhile: boolean;
  phase: Phase;
  /** The part of the view that the scene takes up, and the view units to a unit of the scene. */
  rect: Renderer.Rect;
  scale: number;
  /** The game's `theme`, until a script changes it. */
  theme: string | undefined;
  /** The move that the hero is on the way to make. */
  errand: Move | undefined;
};

/** A thing, person or exit that is on show. */
export type Target = {
  /** Unique on the stage: the id, and `exit:<id>` for an exit. */
  readonly key: string;
  readonly id: string;
  readonly kind: "thing" | "person" | "exit";
  /** Translated. */
  readonly name: string;
  /** The maker's `cursor`, else "use", "talk", or for an exit "left", "right", "up" or "down". */
  readonly cursor: string;
  /** What it has handlers for: verbs, `go`, `give`, `with <item>` and `give <item>`, less those whose `if` is false. */
  readonly verbs: readonly string[];
  /** Whether this is a character that the player can switch to. */
  readonly playable: boolean;
  /** Its outline and the box around that, in view units. In a scene that scrolls, they can lie outside the view. */
  readonly points: Renderer.Points;
  readonly rect: Renderer.Rect;
};

export type TargetsData = {
  /** Things, then people, then exits, each in written order. */
  all: readonly Target[];
  /** The one under the pointer. */
  hovered: Target | undefined;
};

/** A line on show. `text` is translated, with its values filled in. */
export type Line = Spoken & {
  /** Unique among all the lines of an app. */
  readonly key: number;
  /** The part of `text` that is on show, and whether more follows. See `setPager`. */
  readonly page: string;
  readonly more: boolean;
  readonly manner: "say" | "narrate" | "flash";
  readonly who: string | null;
  readonly mood?: string;
  /** The speaker's translated name, speech colour and portrait, an asset key. */
  readonly name: string | undefined;
  readonly color: number | undefined;
  readonly portrait: string | undefined;
  /** The top of the speaker's head, or level with a taller neighbour's, in view units. Nothing if they are not on stage. */
  readonly head: Renderer.Point | undefined;
  /** Whether `head` is well above the speaker, so that the line should name them. */
  readonly lifted: boolean;
  /** It belongs to a background timer: the player is free, and `advance` leaves it alone. */
  readonly background: boolean;
  /** Whether a voice clip is speaking it. */
  readonly voiced: boolean;
};

/** Gives the place in a line's `text` at which the page that starts at `from` ends. */
export type Pager = (line: Line, from: number) => number;

export type SpeechData = {
  /** Oldest first. */
  lines: readonly Line[];
  flash: Line | undefined;
};

/** A `video` that is playing. */
export type FilmData = {
  /** Its asset key, or nothing while none plays. */
  key: string | undefined;
  /** Draws the frame on show, as large as fits a box. It is another function for each frame. */
  paint: ((context: CanvasRenderingContext2D, box: Renderer.Size) => void) | undefined;
  subtitle: string;
  /** Whether `advance` ends it. In its first second a press is taken to be meant for the line before. */
  skippable: boolean;
};

export type Settings = {
  /** 2 shows a line for half as long. */
  textSpeed: number;
  /** With false, a line stays until `advance()`. Background lines always go by themselves. */
  autoAdvance: boolean;
  /** No shakes, and pans and fades between scenes are cuts. */
  reducedMotion: boolean;
};

/** A click or tap on the scene, while the phase is "idle". */
export type Click = {
  /** Nothing for the floor or the backdrop. */
  readonly target: Target | undefined;
  /** Targets that share the place with it, and have none of their own. The HUD asks which was meant. */
  readonly others: readonly Target[];
  readonly point: Point;
  readonly at: Renderer.Point;
  readonly button: Input.Button;
  readonly kind: Input.PointerKind;
  /** The second of a double click, or a later one. The stage has hurried the walk already, and makes no move for it. */
  readonly double: boolean;
  /** A long press. No click follows it. */
  readonly long: boolean;
};

/** A character on the stage. */
export type Figure = {
  readonly at: Point;
  readonly facing: Direction;
  readonly pose: string;
  readonly walking: boolean;
};

/** Gives a line or a name in the player's language, or nothing to leave it as it is. */
export type Translator = (text: Spoken) => string | undefined;

export type WalkOptions = { readonly hurry?: boolean | undefined };

export type Config = Omit<Settings, "reducedMotion"> & {
  /** "auto" is what `anim` has at the start, by default the system's setting. */
  reducedMotion: boolean | "auto";
  /** How long each half of the fade between two scenes takes. */
  fadeMs: number;
  /** How many times as fast the hero walks when hurried. */
  hurry: number;
};

export type Events = {
  /** Another scene is on show. */
  "stage:scene": { scene: string };
  /** A line or a flash came up. Lines that are skipped do not. */
  "stage:line": Line;
};

export type Api = {
  /**
   * Keeps bands at the view's edges free, in view units, in place of those kept before. The scene is fitted into the
   * rest, so a view of the game's `view` plus the bands shows it at scale 1. With none, the HUD lies over the scene.
   */
  reserve(bands: Partial<Bands>): void;
  toView(point: Point): Renderer.Point;
  toScene(point: Renderer.Point): Point;
  /** The target in front at a point of the view. */
  targetAt(point: Renderer.Point): Target | undefined;
  /**
   * Hears of clicks on the scene, the newest handler first, until one returns `true`. If none does, the stage walks
   * to the floor, takes an exit, talks to a person or uses a thing; the secondary button and a long press look.
   * While a script runs, a click that nothing else took advances its line.
   */
  onClick(handler: (click: Click) => unknown): () => void;

  /**
   * Makes a move, given as a gate answer or as text: walks up, faces the target, and answers the gate on arrival.
   * It takes the place of the walk in hand. False if the move cannot be made now.
   */
  perform(move: Move | string, options?: WalkOptions): boolean;
  /** Makes the hero a target, so that an item can be used on them, or no longer one. */
  targetHero(on: boolean): void;
  /** Walks the hero to the nearest point of the floor, or in a close-up brings the point into view. False unless the phase is "idle". */
  walkTo(point: Point, options?: WalkOptions): boolean;
  /** Speeds up the walk in hand. One to an exit ends at once. */
  hurry(): void;
  /** Stops the hero, and drops the move that they were on the way to make. */
  halt(): void;
  /** Nothing if they are not in the scene on show. By default the player. */
  figure(who?: string): Figure | undefined;

  /**
   * For a handler of a tap: while a script runs, has `act` done once the hero is free in this scene. False if there is
   * no script, or if the tap was one to hurry it.
   */
  whenFree(act: () => void): boolean;

  /** Has long lines shown in pages, each of which is timed and advanced as a line is. */
  setPager(pager: Pager | undefined): void;
  /** Turns the page of the lines that the script waits for, or ends them or a film. False if there are none. */
  advance(): boolean;
  /** No line goes on by itself while `busy` gives true, as when it is being read aloud. Returns how to stop asking. */
  holdLines(busy: () => boolean): () => void;
  /** Plays the rest of the script at once. False if none is running. */
  skip(): boolean;
  configure(settings: Partial<Settings>): void;
  setTheme(theme: string): void;

  /**
   * A line or a name as the player should read it. The translator is asked first, then `i18n` for a message under
   * the id. `nameId` gives the ids of names.
   */
  translate(text: Spoken): string;
  setTranslator(translator: Translator | undefined): void;

  /** What the rules do not know: positions, facing, held poses, the camera, the fade, the music and the theme. */
  capture(): Json;
  /**
   * Puts back what `capture` gave. Call it after the state has been restored. Whatever no longer fits the game is
   * passed over, and with `null` everyone stands where the rules would put them.
   */
  resume(captured: Json): void;
};
