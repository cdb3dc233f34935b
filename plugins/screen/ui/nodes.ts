import type { Node as FlexNode } from "yoga-layout/load";
import type { Renderer } from "../renderer/index.ts";
import type { TextTypes } from "../text/index.ts";
import type { World } from "../world/index.ts";
import type { FlexValues } from "./flex.ts";
import type { AnyProps, Element, LocalPatch, Tags } from "./props.ts";
import type { StateFlag } from "./style.ts";
import type { Component } from "./types.ts";

type Mounted = {
  /** What tells it from its siblings: its key, or else its place. */
  readonly id: string;
  /** The nearest component around it. */
  readonly owner: Instance | undefined;
  readonly depth: number;
  element: Element;
  children: Node[];
  gone: boolean;
};

/** A component, a function or a fragment on the screen. It has no box of its own. */
export type Instance = Mounted & { readonly kind: "instance"; readonly parent: Host; local: LocalPatch | undefined };

/** A tag on the screen: one flex node and, once it has been laid out, one entity. */
export type Host = Mounted & {
  readonly kind: "host";
  readonly tag: keyof Tags;
  /** Its key, or that of the component whose outermost element it is. */
  readonly key: string | undefined;
  readonly parent: Host | undefined;
  /** The entity whose `Tree` it belongs to. */
  readonly holder: World.Entity;
  readonly flex: FlexNode;
  props: AnyProps;
  /** The tags directly inside it, looking through components. */
  kids: Host[];
  index: number;
  /** What the pointer and the focus are doing to it. */
  readonly live: { hover?: boolean; pressed?: boolean; focus?: boolean };
  /** Those, its `state`, and what it inherits. */
  flags: { readonly [Flag in StateFlag]?: boolean | undefined };
  values: FlexValues;
  text?: { readonly content: TextTypes.Content; readonly style: Readonly<TextTypes.ResolvedStyle> };
  /** All that its own size was measured from. */
  measuredBy?: unknown;
  box: Renderer.Rect;
  view?: World.View;
  scroll?: { offset: number; max: number; readonly content: World.View; readonly bar: World.View };
  ring?: World.View | undefined;
};

export type Node = Host | Instance;

/** The outermost tags of these nodes. */
export function hostsIn(nodes: readonly Node[]): Host[] {
  return nodes.flatMap((node) => (node.kind === "host" ? [node] : hostsIn(node.children)));
}

/** The nearest of a host and those around it that passes the test. */
export function closest(host: Host | undefined, test: (host: Host) => unknown): Host | undefined {
  return host === undefined || test(host) ? host : closest(host.parent, test);
}

export function entityOf(host: Host): World.Entity {
  return host.view?.entity ?? 0;
}

export function isPressable({ tag, props }: Host): boolean {
  return tag === "button" || tag === "input" || props.onTap !== undefined;
}

/** Whether it has a hover, a press and a focus of its own, which what is inside it inherits. */
export function isInteractive(host: Host): boolean {
  const { onSecondaryTap, onHover, onDrag, onAction, focusable } = host.props;
  return isPressable(host) || Boolean(onSecondaryTap ?? onHover ?? onDrag ?? onAction ?? focusable);
}

export function takesInput(host: Host): boolean {
  return isInteractive(host) || host.tag === "panel" || host.tag === "scroll" || host.props.modal === true;
}

export function nameOf({ element: { tag } }: Instance): string {
  return (tag as Partial<Component>).id ?? (tag as () => unknown).name;
}

/** Names a host in a message. */
export function pathOf(host: Host): string {
  const own = host.key ?? `<${host.tag}>`;
  return host.parent?.parent ? `${pathOf(host.parent)}/${own}` : own;
}
