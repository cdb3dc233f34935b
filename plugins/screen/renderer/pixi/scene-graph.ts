import { Container } from "pixi.js";
import type { Log } from "../../../../src/kernel/index.ts";
import { Layer, Order, Parent, Sort, type World } from "../../world/index.ts";
import { Appearance, Clip, Display, Glyphs, NineSlice, Painted, Shape, Sprite, Transform } from "../components.ts";
import { layerOf, sortKeyOf } from "../geometry.ts";
import { glyphPart } from "./glyph-part.ts";
import type { Part, PartContext } from "./part.ts";
import { nineSlicePart, paintedPart, spritePart } from "./picture-parts.ts";
import { clipPart, displayPart, shapePart } from "./shape-parts.ts";

/** What one entity draws, from back to front. Its children come in front of these. */
const PARTS: readonly (readonly [World.AnyComponent, (context: PartContext) => Part])[] = [
  [Clip, clipPart],
  [Shape, shapePart],
  [NineSlice, nineSlicePart],
  [Sprite, spritePart],
  [Display, displayPart],
  [Glyphs, glyphPart],
  [Painted, paintedPart],
];
/** What is out of date on an entity, as bits. The lowest are its parts. */
const ANY_PART = (1 << PARTS.length) - 1;
const MOVED = 1 << 10;
const FADED = 1 << 11;
const PLACED = 1 << 12;
const BEHIND_CHILDREN = -(2 ** 50);

class Node extends Container {
  entity = 0;
  readonly parts: (Part | undefined)[] = [];

  /** As `compareDepth` does it, so that what is drawn in front also takes the click. */
  override sortChildren = (): void => {
    if (!this.sortDirty) return;
    this.sortDirty = false;
    this.children.sort((a, b) => a.zIndex - b.zIndex || ((a as Node).entity ?? 0) - ((b as Node).entity ?? 0));
  };
}

const createNode = (entity = 0): Node => Object.assign(new Node({ sortableChildren: true }), { entity });

/** Keeps Pixi's display objects in step with the world, touching only the entities that changed. */
export class SceneGraph {
  readonly root = createNode();
  readonly nodes = new Map<World.Entity, Node>();
  synced = 0;
  readonly #world: World.Api;
  readonly #context: PartContext;
  readonly #log: Log;
  readonly #dirty = new Map<World.Entity, number>();
  readonly #layers = new Map<string, Node>();
  readonly #removers: (() => void)[];
  #layerList: readonly World.LayerInfo[] | undefined;

  constructor(world: World.Api, context: PartContext, log: Log) {
    this.#world = world;
    this.#context = context;
    this.#log = log;
    const watch = (type: World.AnyComponent, bits: number): (() => void) => {
      for (const [entity] of world.query(type)) this.#mark(entity, bits);
      return world.onChange(type as World.Component, (entity) => this.#mark(entity, bits));
    };
    this.#removers = [
      ...PARTS.map(([type], index) => watch(type, 1 << index)),
      ...[Layer, Order, Parent].map((type) => watch(type, PLACED)),
      watch(Transform, MOVED),
      watch(Appearance, FADED),
      world.onReparent((entity) => this.#mark(entity, PLACED)),
      world.onDespawn((entity) => void (this.nodes.has(entity) && this.#mark(entity, PLACED))),
      world.onChange(Sort, (entity) => {
        for (const child of world.childrenOf(entity)) this.#mark(child, PLACED);
      }),
    ];
  }

  /** Whether anything had changed. */
  sync(): boolean {
    const changed = this.#syncLayers() || this.#dirty.size > 0;
    for (const [entity, bits] of this.#dirty) {
      this.#dirty.delete(entity);
      this.synced += 1;
      try {
        if (this.#world.alive(entity)) this.#update(this.nodeOf(entity), bits);
        else this.#drop(entity);
      } catch (error) {
        const components = this.#world.entities().find((info) => info.entity === entity);
        this.#log.error("renderer: an entity could not be drawn", { ...components, error });
      }
    }
    return changed;
  }

  /** Has the parts that match updated again. */
  redo(matches: (part: Part, type: World.AnyComponent) => boolean): void {
    for (const [entity, { parts }] of this.nodes) {
      for (const [index, [type]] of PARTS.entries()) {
        const part = parts[index];
        if (part && matches(part, type)) this.#mark(entity, 1 << index);
      }
    }
  }

  keysInUse(): string[] {
    return [...this.nodes.values()].flatMap(({ parts }) => parts.flatMap((part) => part?.keys ?? []));
  }

  nodeOf(entity: World.Entity): Node {
    let node = this.nodes.get(entity);
    if (!node) {
      node = createNode(entity);
      this.nodes.set(entity, node);
      this.#mark(entity, PLACED);
    }
    return node;
  }

  layerOf(name: string): Node {
    const layer = this.#layers.get(name) ?? this.root.addChild(createNode());
    this.#layers.set(name, layer);
    return layer;
  }

  destroy(): void {
    for (const remove of this.#removers) remove();
    for (const entity of this.nodes.keys()) this.#drop(entity);
    this.root.destroy({ children: true });
  }

  #mark(entity: World.Entity, bits: number): void {
    this.#dirty.set(entity, (this.#dirty.get(entity) ?? 0) | bits);
  }

  #syncLayers(): boolean {
    const layers = this.#world.layers();
    if (layers === this.#layerList) return false;
    this.#layerList = layers;
    for (const [index, { name }] of layers.entries()) this.layerOf(name).zIndex = index;
    for (const entity of this.nodes.keys()) if (!this.#world.has(entity, Parent)) this.#mark(entity, PLACED);
    return true;
  }

  #update(node: Node, bits: number): void {
    const world = this.#world;
    const { entity } = node;
    if (bits & PLACED) this.#place(node);
    if (bits & (PLACED | MOVED)) node.zIndex = sortKeyOf(world, entity);
    if (bits & MOVED) {
      const at = world.get(entity, Transform) ?? Transform.defaults;
      node.position.set(at.x, at.y);
      node.scale.set(at.scale * at.scaleX, at.scale * at.scaleY);
      node.pivot.set(at.pivotX, at.pivotY);
      node.rotation = at.rotation;
    }
    if (bits & FADED) Object.assign(node, world.get(entity, Appearance) ?? Appearance.defaults);
    if (!(bits & ANY_PART)) return;
    for (const [index, [type, create]] of PARTS.entries()) {
      if (!(bits & (1 << index))) continue;
      const value = world.get(entity, type as World.Component);
      if (!value) {
        dropPart(node, index);
        continue;
      }
      const part = node.parts[index] ?? create(this.#context);
      if (!node.parts[index]) node.addChild(part.object).zIndex = BEHIND_CHILDREN + index;
      node.parts[index] = part;
      part.update(value as never);
    }
  }

  #place(node: Node): void {
    const world = this.#world;
    const parent = world.parentOf(node.entity);
    if (parent === undefined && world.has(node.entity, Parent)) {
      node.removeFromParent();
      return;
    }
    const home = parent === undefined ? this.layerOf(layerOf(world, node.entity).name) : this.nodeOf(parent);
    if (node.parent !== home) home.addChild(node);
  }

  #drop(entity: World.Entity): void {
    const node = this.nodes.get(entity);
    if (!node) return;
    for (const index of node.parts.keys()) dropPart(node, index);
    this.nodes.delete(entity);
    node.destroy();
  }
}

function dropPart({ parts }: Node, index: number): void {
  parts[index]?.free?.();
  parts[index]?.object.destroy();
  parts[index] = undefined;
}
