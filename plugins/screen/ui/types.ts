import type { Tags as Outcomes } from "../../../src/graph/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Renderer } from "../renderer/index.ts";
import type { World } from "../world/index.ts";
import type { PopupState } from "./popup-state.ts";
import type { Child, Element, Role, Tags } from "./props.ts";
import type { StateFlag } from "./style.ts";

export type * from "./props.ts";
export type { Edges, Flags, Length, Style } from "./style.ts";

export type SetLocal<Local> = (patch: Partial<Local> | ((local: Readonly<Local>) => Partial<Local>)) => void;

export type ComponentSpec<Props, Local> = {
  /** The first state of each instance. It lives on the screen only, and is never saved. */
  readonly local?: Local | ((props: Props) => Local);
  /** The intents that it answers with. A component with these can be a popup. */
  readonly outcomes?: Outcomes;
  /** Pure. It runs again only when the props or the local state differ. */
  view(props: Props, local: Readonly<Local>, setLocal: SetLocal<Local>): Child;
};

export type Component<Props = never> = {
  (props: Props): Element;
  readonly id: string;
  readonly spec: ComponentSpec<unknown, object>;
};

export type PopupOptions = {
  /** A popup that was answered already and stays on screen under this one. */
  readonly over?: Component | string | undefined;
};
/** Props can be left out for a component that needs none. */
export type PropsArguments<Props, Rest extends unknown[] = []> =
  Record<never, never> extends Props ? [props?: Props, ...rest: Partial<Rest>] : [props: Props, ...rest: Partial<Rest>];

/** A popup that the screen opened for itself. */
export type Opened<Props> = {
  /** The answer of the button that closed it, or nothing if `close` did. */
  readonly answer: Promise<Flow.Answer | undefined>;
  update(props: Props): void;
  close(): void;
};

/** An element on the screen. */
export type TreeNode = {
  readonly tag: keyof Tags;
  readonly key?: string;
  readonly entity: World.Entity;
  /** In view units. */
  readonly rect: Renderer.Rect;
  /** What a text or a field shows, translated and without tags. */
  readonly text?: string;
  readonly label?: string;
  readonly role?: Role;
  readonly modal?: true;
  readonly pressable?: true;
  readonly intent?: string;
  readonly texture?: string;
  /** The component that it is the outermost element of, and that component's local state. */
  readonly component?: string;
  readonly local?: object;
  readonly state: readonly StateFlag[];
  readonly children: readonly TreeNode[];
};

export type Finding = {
  readonly rule: "tap-target" | "text-overflow" | "absolute-without-reason";
  /** The keys, or else the tags, from the outermost element down to this one. */
  readonly path: string;
  readonly problem: string;
  readonly fix: string;
  readonly locale?: string;
};

export type Config = {
  /** The least side of a tap target, in CSS pixels, for `lint`. */
  tapTargetPt: number;
  /** `tall` holds from this ratio of height to width, and `wide` from this ratio of width to height. */
  breakpoints: { readonly tall: number; readonly wide: number };
  /** What covers the screen behind a popup. */
  backdrop: { readonly fill: number; readonly alpha: number };
  /** The colour of the ring around a focused element whose style has no `focus` variant. */
  focusRing: number;
};

/** What the player needs of popups, whatever their styles say. Lengths are in view units. */
export type Reading = {
  /** Text is made at least `leastText`, and then multiplied by `textScale`. */
  readonly textScale: number;
  readonly leastText: number;
  readonly leastTap: number;
  /** For text, the boxes around it, and a button that is lit; and the width of their borders. */
  readonly contrast?:
    | { readonly text: number; readonly paper: number; readonly lit: number; readonly line: number }
    | undefined;
  /** Text whose style has this `base` meets these needs already. */
  readonly exempt?: string;
};

export type Api = {
  /** Brings every popup to the player's text size, contrast and fingers. */
  setReading(reading: Reading): void;
  /** The live screen as plain data: the outermost elements, from back to front. */
  tree(): TreeNode[];
  /** The entity of the front element with this key. */
  find(key: string): World.Entity | undefined;
  /** Puts this text in a text field, as if it had been typed. */
  fill(key: string, value: string): void;
  /** Checks what is on screen. It loads every locale to do so. */
  lint(): Promise<Finding[]>;
  /** Shows a component as a popup that bypasses the gate: the intent of a button in it closes it. */
  open<Props>(component: Component<Props>, ...props: PropsArguments<Props>): Opened<Props>;
  /** The names of the popups on screen, from back to front. */
  popups(): string[];
  /** The local state of the graph's popups, such as a close-up's dials, as JSON for a save; and putting it back. */
  capturePopups(): PopupState;
  resumePopups(state: PopupState): void;
  /** Gives the focus to an element, by its key or entity. With none, nothing has it. */
  focus(element?: string | World.Entity): void;
  /** Presses an element as `confirm` would, wherever the focus is and whatever covers it. */
  press(element: string | World.Entity): void;
  focused(): TreeNode | undefined;
  /** Moves a `<scroll>` to or by so many units, and tells where it is. */
  scroll(key: string, move?: { readonly to?: number; readonly by?: number }): { offset: number; max: number };
  /** Goes up when `tree()` may have changed, leaving out the screens with these keys. */
  revision(except?: readonly string[]): number;
  /** How often components have been viewed, screens laid out, and elements written to the world. */
  stats(): { elements: number; views: number; layouts: number; paints: number };
};
