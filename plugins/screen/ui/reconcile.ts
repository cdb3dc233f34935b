import { didYouMean, InkgateError, isRecord } from "../../../src/kernel/index.ts";
import type { I18n } from "../i18n/index.ts";
import { sameData, type World } from "../world/index.ts";
import { fieldView } from "./field-view.ts";
import { jsx } from "./jsx.ts";
import { writeLocal } from "./local-state.ts";
import { type Host, hostsIn, type Node } from "./nodes.ts";
import { recalledLocal } from "./popup-state.ts";
import type { AnyProps, Child, Element, LocalPatch, Tags } from "./props.ts";
import { retire } from "./retire.ts";
import type { UiState } from "./state.ts";
import type { Component } from "./types.ts";

const CONTAINERS = ["screen", "layer", "row", "column", "stack", "panel", "button", "scroll"];
const TAGS = [...CONTAINERS, "spacer", "image", "icon", "text", "input"];
/** Yoga lays out by recursion, on a small stack. */
const MAX_DEPTH = 100;
const MAX_MOUNTS = 50_000;

type Place = Pick<Host, "id" | "key" | "owner" | "parent" | "holder" | "depth">;

function createHost(ui: UiState, element: Element, place: Place): Host {
  const host: Host = {
    ...place,
    kind: "host",
    tag: element.tag as keyof Tags,
    element,
    props: element.props,
    flex: ui.yoga.Node.create(),
    children: [],
    kids: [],
    index: 0,
    gone: false,
    live: {},
    flags: {},
    values: {},
    box: { x: 0, y: 0, width: 0, height: 0 },
  };
  ui.hosts.add(host);
  ui.unstyled.add(host);
  if (host.tag === "input") ui.fields.add(host);
  ui.revision += 1;
  return host;
}

/** Works out a node's children again, and has the flex tree follow. */
export function review(ui: UiState, node: Node): void {
  expand(ui, node);
  if (node.kind === "instance") arrange(ui, node.parent);
}

/** Gives a node the element that now describes it. What is the same as before costs nothing further down. */
export function update(ui: UiState, node: Node, element: Element): void {
  const before = node.element;
  if (before === element) return;
  node.element = element;
  if (node.kind === "host") {
    node.props = element.props;
    if (!looksSame(before.props, element.props, node.tag === "text")) {
      ui.unstyled.add(node);
      ui.revision += 1;
    }
  } else if (specOf(element) && sameData(before.props, element.props)) return;
  expand(ui, node);
}

/** A view that fails leaves its children as they were. */
function expand(ui: UiState, node: Node): void {
  ui.unviewed.delete(node);
  const host = node.kind === "host" ? node : node.parent;
  const elements = ui.attempt(node, () => flatten(childOf(ui, node), "", new Map()));
  if (!elements) return;
  const old = new Map(node.children.map((child) => [child.id, child]));
  node.children = Array.from(elements, ([id, element]) => {
    const known = old.get(id);
    if (known?.element.tag !== element.tag) return mount(ui, node, id, element);
    old.delete(id);
    update(ui, known, element);
    return known;
  });
  for (const child of old.values()) retire(ui, child);
  if (node === host) arrange(ui, host);
}

function mount(ui: UiState, around: Node, id: string, element: Element): Node {
  const [parent, owner] = around.kind === "host" ? [around, around.owner] : [around.parent, around];
  const place = { id, owner, parent, depth: around.depth + 1 };
  let node: Node;
  ui.mounts += 1;
  if (typeof element.tag === "string") {
    const key = element.key ?? (around.kind === "instance" && id === "" ? around.element.key : undefined);
    node = createHost(ui, element, { ...place, key, holder: parent.holder });
  } else node = { ...place, kind: "instance", element, children: [], gone: false, local: undefined };
  expand(ui, node);
  return node;
}

function childOf(ui: UiState, node: Node): Child {
  const fix = "Look for a component that shows itself.";
  if (node.depth > MAX_DEPTH) throw new InkgateError(`Elements nest more than ${MAX_DEPTH} deep.`, fix);
  if (ui.mounts > MAX_MOUNTS) throw new InkgateError(`More than ${MAX_MOUNTS} elements came in one frame.`, fix);
  const { tag, props } = node.element;
  if (node.kind === "host")
    return tag === "input" ? fieldView(ui, node) : CONTAINERS.includes(node.tag) && props.children;
  ui.counts.views += 1;
  const spec = specOf(node.element);
  if (!spec) return (tag as (props: AnyProps) => Child)(props);
  if (!node.local) {
    const first = typeof spec.local === "function" ? spec.local(props) : spec.local;
    node.local = recalledLocal(ui, node, first as LocalPatch | undefined);
  }
  return spec.view(props, node.local ?? {}, (patch) => writeLocal(ui, node, patch as LocalPatch));
}

/** The elements in a child by id. An unkeyed one goes by its place, and what shows nothing keeps a place too. */
function flatten(child: Child, place: string, into: Map<string, Element>): Map<string, Element> {
  if (Array.isArray(child)) {
    for (const [index, inner] of child.entries()) flatten(inner, `${place}.${index}`, into);
  } else if (isRecord(child) && "tag" in child) {
    const element = child as Element;
    if (typeof element.tag !== "function" && !TAGS.includes(element.tag)) {
      const fix = `${didYouMean(String(element.tag), TAGS)}The tags are: ${TAGS.join(", ")}.`;
      throw new InkgateError(`There is no tag <${element.tag}>.`, fix);
    }
    const id = element.key === undefined ? place : `#${element.key}`;
    if (into.has(id)) throw new InkgateError(`Two of its children have the key "${element.key}".`, "Make it unique.");
    into.set(id, element);
  } else if (child !== undefined && child !== null && child !== "" && typeof child !== "boolean") {
    into.set(place, jsx("text", { content: isRecord(child) ? (child as I18n.Message) : String(child) }));
  }
  return into;
}

/** Puts the flex nodes of a host's tags in their order. */
function arrange(ui: UiState, host: Host): void {
  const kids = hostsIn(host.children);
  const kept = host.kids.filter((kid) => !kid.gone);
  const same = kept.findIndex((kid, index) => kid !== kids[index]);
  const from = same < 0 ? kept.length : same;
  for (const kid of kept.slice(from)) host.flex.removeChild(kid.flex);
  for (const [index, kid] of kids.entries()) {
    if (index >= from) host.flex.insertChild(kid.flex, index);
    if (kid.index !== index) ui.unstyled.add(kid);
    kid.index = index;
  }
  host.kids = kids;
}

/** A callback is new in every view, and is looked up when it is needed, so it changes nothing on screen. */
function looksSame(before: AnyProps, now: AnyProps, withChildren: boolean): boolean {
  const names = Object.keys(now) as (keyof AnyProps)[];
  return (
    names.length === Object.keys(before).length &&
    names.every(
      (name) =>
        (name === "children" && !withChildren) ||
        (name.startsWith("on") && typeof before[name] === typeof now[name]) ||
        sameData(before[name], now[name]),
    )
  );
}

export function specOf({ tag }: Element): Component["spec"] | undefined {
  return (tag as Partial<Component>).spec;
}

/** The outermost host of a tree: the size of the view, with no look of its own. */
export function showTree(ui: UiState, holder: World.Entity, children: Child): void {
  const element = jsx("screen", { children, style: { align: "start" } });
  const known = ui.roots.get(holder);
  if (known) {
    update(ui, known, element);
    return;
  }
  const root = createHost(ui, element, {
    id: "",
    key: undefined,
    owner: undefined,
    parent: undefined,
    holder,
    depth: 0,
  });
  ui.roots.set(holder, root);
  expand(ui, root);
}
