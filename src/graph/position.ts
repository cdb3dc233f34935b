import type { Json } from "../kernel/index.ts";
import type { LinkedNode } from "./link.ts";

/** One level of a position as JSON. */
export type Frame = { readonly flow: string; readonly node: string; readonly input: Json; readonly order?: number };

/** A node, and through `caller` the stack of sub-flow, slot and call nodes that it runs inside. It never changes. */
export class Position {
  readonly node: LinkedNode;
  readonly input: Json;
  readonly caller: Position | undefined;
  readonly depth: number;
  /** In a slot's frame, the `order` of the contribution that runs. */
  readonly order: number;
  readonly path: string;
  #frames: readonly Frame[] | undefined;

  constructor(node: LinkedNode, input: Json, caller: Position | undefined, order = -Infinity) {
    this.node = node;
    this.input = input;
    this.caller = caller;
    this.depth = caller ? caller.depth + 1 : 0;
    this.order = order;
    this.path = node.path ?? (caller ? `${caller.path}/${node.name}` : node.name);
  }

  /** The outermost first. */
  get frames(): readonly Frame[] {
    if (this.#frames) return this.#frames;
    const frames: Frame[] = [];
    for (let at: Position | undefined = this; at; at = at.caller) frames.push(at.#frame());
    this.#frames = Object.freeze(frames.reverse());
    return this.#frames;
  }

  #frame(): Frame {
    const frame = { flow: this.node.flow.id, node: this.node.name, input: this.input };
    return Object.freeze(this.node.kind === "slot" ? { ...frame, order: this.order } : frame);
  }
}
