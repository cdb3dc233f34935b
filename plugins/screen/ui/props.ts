import type { Json } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { I18n } from "../i18n/index.ts";
import type { Renderer } from "../renderer/index.ts";
import type { TextTypes } from "../text/index.ts";
import type { World } from "../world/index.ts";
import type { Placement, Point, Style, Varied } from "./style.ts";

/** What JSX makes: a description, which `ui` compares with the one before. */
export type Element = {
  readonly tag: keyof Tags | ((props: never) => Child);
  readonly key: string | undefined;
  readonly props: AnyProps;
};
/** A string, a number or a message stands for a `<text>`. Booleans, `null` and `undefined` show nothing. */
export type Child = Element | I18n.Message | string | number | boolean | null | undefined | readonly Child[];

type Optional<Props> = { readonly [Name in keyof Props]?: Props[Name] | undefined };

/** Where a pointer is, in the element's own units, and the element's size. A key press counts as its middle. */
export type PointerInfo = Point & Renderer.Size & { readonly count: number };
export type LocalPatch = Readonly<Record<string, unknown>>;
export type ElementState = Optional<Record<"active" | "disabled" | "selected" | "covered", boolean>>;

/** A value to show: a field of a resource, or of a component on `target`, which is by default the text itself. */
export type Binding =
  | { readonly component: World.AnyComponent; readonly field: string; readonly target?: World.Target }
  | { readonly resource: World.Resource; readonly field: string };

/** The style of a `<text>`: a text style, and the element's place. */
export type TextElementStyle = Varied<Placement & TextTypes.StyleValues>;

/** What an element is to assistive tools. A slider moves by one step on the actions "left" and "right". */
export type Role =
  | { readonly is: "heading" | "decoration" }
  | { readonly is: "switch"; readonly on: boolean }
  | { readonly is: "slider"; readonly step: number; readonly last: number; readonly text: string };

type Common = {
  key: string | number;
  state: ElementState;
  motion: World.MotionHooks;
  /** More components for the element's entity, such as a filter. */
  components: World.Components;
  /** What a screen reader should call it. It shows in `tree()`. */
  label: TextTypes.Content;
  role: Role;
  /** These run on the screen's side, and bypass the gate. Any of them makes the element take input. */
  onTap(at: PointerInfo): void;
  /** A right click, a long press of a finger, or the action "alternate" while it has the focus. */
  onSecondaryTap(at: PointerInfo): void;
  /** The pointer or the visible focus came or went. */
  onHover(over: boolean): void;
  onDrag(at: PointerInfo): void;
  /** An input action while it has the focus. Returning `true` keeps the action from moving the focus. */
  onAction(action: string): unknown;
  /** Whether keys and gamepads can reach it. By default, whether it can be pressed. */
  focusable: boolean;
  autoFocus: boolean;
  /** The CSS cursor over it. */
  cursor: string;
};
type Boxed = Common & { style: Style };
type Container = Boxed & {
  children: Child;
  /** The projections that are drawn inside it. */
  hosts: readonly string[];
  /** Swallows taps, and keeps the focus inside itself while it is the front one. */
  modal: boolean;
  /** Takes the intents of the buttons inside it, in place of the gate. */
  onAnswer(answer: Flow.Answer): void;
};
type Picture = Boxed & Pick<Renderer.SpriteData, "fit" | "frame" | "columns" | "rows" | "region" | "flipX" | "flipY">;
type Answering = { intent: string; payload: Json };
type Writing = { local: LocalPatch | { patch(local: LocalPatch): LocalPatch }["patch"] };
type Never<Props> = { [Name in keyof Props]: undefined };
/** With `escape`, the action "cancel" presses it. */
type Button = Container & { escape: boolean };
type Scroll = Container & {
  axis: "x" | "y";
  /** Starts at the end, and stays there as the content grows, unless the player has scrolled back. */
  follow: boolean;
  /** The colour of the scroll bar, or `false` for none. */
  bar: number | false;
};
type TextProps = {
  content: TextTypes.Content;
  bind: Binding;
  /** How many characters show, for a typewriter. */
  reveal: number;
};
type Field = {
  placeholder: TextTypes.Content;
  /** In characters as a reader counts them. By default 200. */
  maxLength: number;
  textStyle: TextTypes.StyleRef;
  /** Picks the keyboard of a phone. */
  kind: "text" | "numeric" | "email";
  /** The intent that Enter sends, with the payload `{ [local]: text }`. */
  submit: string;
  onChange(text: string): void;
  onSubmit(text: string): void;
};

export type ContainerProps = Optional<Container>;
export type ButtonProps = Optional<Button> &
  (Optional<Answering & Never<Writing>> | Optional<Writing & Never<Answering>>);

export type Tags = {
  screen: ContainerProps;
  layer: ContainerProps;
  row: ContainerProps;
  column: ContainerProps;
  stack: ContainerProps;
  panel: ContainerProps;
  spacer: Optional<Boxed>;
  button: ButtonProps;
  scroll: Optional<Scroll>;
  image: Optional<Picture> & { readonly texture: string };
  icon: Optional<Picture> & { readonly name: string };
  text: Optional<Common & TextProps & { style: string | TextElementStyle; children: Child }>;
  /** `local` names the field of the component's local state that holds the text. */
  input: Optional<Boxed & Field> & { readonly local: string };
};

/** The props of every tag at once, as the plugin reads them. */
export type AnyProps = Optional<
  Omit<Button & Scroll & Picture & Answering & TextProps & Field, "style"> & {
    style: string | Style | TextElementStyle;
    local: Writing["local"] | string;
    texture: string;
    name: string;
    /** On the layer that holds a popup. */
    popup: boolean;
  }
>;
