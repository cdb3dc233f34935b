import type { Json } from "../../../src/kernel/index.ts";
import type { Renderer } from "../renderer/index.ts";
import type { World } from "../world/index.ts";

export type PointerKind = "mouse" | "touch" | "pen";
export type Button = "primary" | "secondary" | "middle";
export type Direction = "left" | "right" | "up" | "down";
export type Device = PointerKind | "keyboard" | "gamepad";

/** The gate answer that a gesture sends. With the intent "" it sends none. */
export type Intent = { intent: string; payload: Json | undefined };

/** In the entity's own units: a polygon if it has `points`, else a box, or the ellipse in that box. */
export type HitAreaData = {
  x: number;
  y: number;
  width: number;
  height: number;
  ellipse: boolean;
  points: Renderer.Points;
};

export type PointerData = {
  /** In view units. */
  x: number;
  y: number;
  down: boolean;
  /** Whether it is over the view. A finger is so only while it touches. */
  inside: boolean;
  kind: PointerKind;
  /** The entity that is tagged `PointerOver`. */
  over: World.Entity | undefined;
  /** What the player used last, a keyboard or gamepad included. */
  device: Device;
};

/** What the browser reports, and what tests and virtual cursors may send in its place. In view units. */
export type RawPointer = Renderer.Point & {
  readonly type: "down" | "move" | "up" | "cancel" | "leave";
  readonly kind?: PointerKind;
  readonly button?: Button;
  /** In milliseconds. By default now. */
  readonly time?: number;
};

/** `target` is the entity in front that takes input. In a gesture, it is the one on which the pointer went down. */
export type PointerEvent = Renderer.Point & {
  readonly target: World.Entity | undefined;
  readonly kind: PointerKind;
  readonly button: Button;
};
/** `dx` and `dy` are the way since the last event of this drag, in view units. */
export type DragEvent = PointerEvent & { readonly dx: number; readonly dy: number; readonly start: Renderer.Point };

export type KeyEvent = {
  /** The key with its modifiers, as bindings spell it: "Enter", "S", "Ctrl+Shift+S", "Space", "Pad:A". */
  readonly binding: string;
  /** The same without modifiers. */
  readonly key: string;
  readonly repeat: boolean;
  readonly device: "keyboard" | "gamepad";
};
export type ActionEvent = { readonly action: string; readonly repeat: boolean; readonly device: Device };

export type InputEvents = {
  /** Consuming it means that no gesture follows. */
  down: PointerEvent;
  move: PointerEvent;
  up: PointerEvent;
  /** Any button. `count` is 2 for the second tap of a double click. Unless consumed, `Tappable` answers the primary. */
  tap: PointerEvent & {
    readonly count: number;
    /** Whether the pointer has stayed where it last pressed. */
    readonly still: boolean;
  };
  /** In place of a tap or of "confirm" that was decided on before what it lands on was there. It may only hurry things. */
  late: { readonly device: Device };
  /** The last chance to bring the screen up to date, before a press between two frames is hit-tested. */
  beforePress: Record<never, never>;
  /** If it is consumed, or `Pressable` answers, no tap follows. One that is `late` should only skip. */
  longPress: PointerEvent & { readonly late: boolean };
  /** The pointer moved past the slop while down. If this is consumed, or moves a `Draggable`, no tap follows. */
  dragStart: DragEvent;
  drag: DragEvent;
  /** `over` is the `DropTarget` under the pointer. */
  dragEnd: DragEvent & { readonly over: World.Entity | undefined; readonly cancelled: boolean };
  swipe: PointerEvent & { readonly direction: Direction };
  /** In view units, positive to the right and down. */
  wheel: PointerEvent & { readonly dx: number; readonly dy: number };
  /** The entity under the pointer is another, because either moved. */
  hover: PointerEvent & { readonly previous: World.Entity | undefined };
  /** A key or gamepad button went down. Unless consumed, the actions bound to it follow, until one is consumed. */
  key: KeyEvent;
  keyUp: KeyEvent;
  action: ActionEvent;
};

/** Returning `true` consumes the event: nothing behind it hears of it. */
export type Handler<Event> = (event: Event) => unknown;

export type Bindings = Readonly<Record<string, readonly string[]>>;
/** An entity, an address, or a point in view units. */
export type Where = World.Target | Renderer.Point;

export type Config = {
  /** Actions and their default keys, over the built-in up, down, left, right, confirm, cancel, next and previous. */
  actions: Bindings;
  longPressMs: number;
  doubleTapMs: number;
  /** How far a pointer moves before it drags, and how far a swipe goes at least, in CSS pixels. */
  slopPx: number;
  swipePx: number;
  /** The longest that a swipe may take. */
  swipeMs: number;
  /** Presses in one place that are at most this far apart are a run, and all belong to what the first was on. */
  runMs: number;
  /** How long a player takes to see that something else has come under a resting pointer. */
  reactionMs: number;
  /** A finger reaches a smaller target as if it were this many CSS pixels each way. */
  fingerPx: number;
};

export type Events = {
  /** The player's own bindings, which `setBindings` takes back in a later session. */
  "input:rebound": { changed: Bindings };
};

export type Actions = {
  /** Adds actions with their default keys. Those that the game's config has are left as they are. */
  defineActions(defaults: Bindings): void;
  bindings(): Bindings;
  /** Gives an action these keys in place of its own. */
  bind(action: string, keys: readonly string[]): void;
  /** Puts the defaults back, with these changes over them. Actions that the game no longer has are passed over. */
  setBindings(changed?: Bindings): void;
  /** The actions that a key is bound to, to warn of a clash. */
  actionsOf(binding: string): readonly string[];
  /** The action's first key on the device in use, for a help line: "Enter", "A". */
  label(action: string): string | undefined;
  /** Takes the next key or button away from the game, for a rebinding screen. Returns how to stop waiting. */
  captureKey(take: (binding: string) => void): () => void;
  isDown(action: string): boolean;
};

/** These go the way of real input, hit test included. All but `pointer` are deliberate, and never late. Each tells whether a handler or the gate took it. */
export type Injection = {
  tap(where: Where, options?: { button?: Button; count?: number; kind?: PointerKind }): boolean;
  /** A long press. */
  press(where: Where): boolean;
  drag(from: Where, to: Where): boolean;
  swipe(where: Where, direction: Direction): boolean;
  hover(where: Where): void;
  wheel(where: Where, dy: number, dx?: number): boolean;
  /** Presses and releases a key or gamepad button, spelt as a binding. */
  key(binding: string): boolean;
  action(name: string): boolean;
  pointer(raw: RawPointer): boolean;
};

export type Api = Actions &
  Injection & {
    /** Handlers run at once, inside the browser's event: by falling `priority` (0 by default), then the newest first. */
    on<Type extends keyof InputEvents>(
      type: Type,
      handler: Handler<InputEvents[Type]>,
      options?: { priority?: number },
    ): () => void;
    /** Says that the same presses now mean something else, as when a line comes or goes. Those under way are late. */
    screenChanged(): void;
    /** The entity in front at a point, of those that take input. */
    hit(point: Renderer.Point): World.Entity | undefined;
    /** All of them, from front to back. */
    hitAll(point: Renderer.Point): readonly World.Entity[];
    /** The box around an entity's hit area, in view units. */
    rectOf(target: World.Target): Renderer.Rect | undefined;
    /** The CSS cursor where no entity has a `Cursor`. With `force` it is shown everywhere. */
    setCursor(css: string | undefined, options?: { force?: boolean }): void;
    /** The CSS cursor that shows now. */
    cursor(): string;
    /** The left stick of the gamepad in use, each axis from -1 to 1. */
    stick(): Renderer.Point;
  };
