import { BlurFilter, type Filter } from "pixi.js";
import type { Renderer } from "../../renderer/index.ts";
import type { World } from "../../world/index.ts";
import type { FilterBase } from "../types.ts";
import type { Instance, Kind } from "./built-in-filters.ts";

type Stack = { readonly instances: Map<Kind, Instance>; applied: readonly Filter[] };

/** Keeps each entity's Pixi filters in step with its filter components, touching only those that changed. */
export class FilterStacks {
  filters = 0;
  passes = 0;
  readonly #world: World.Api;
  readonly #surface: Renderer.Surface;
  readonly #kinds: readonly Kind[];
  readonly #stacks = new Map<World.Entity, Stack>();
  readonly #dirty = new Set<World.Entity>();

  constructor(world: World.Api, surface: Renderer.Surface, kinds: readonly Kind[]) {
    this.#world = world;
    this.#surface = surface;
    this.#kinds = kinds;
    for (const { type } of kinds) {
      for (const [entity] of world.query(type)) this.touch(entity);
      world.onChange(type as World.Component, (entity) => this.touch(entity));
    }
  }

  touch(entity: World.Entity): void {
    this.#dirty.add(entity);
  }

  /** Whether anything had changed. */
  sync(): boolean {
    const changed = this.#dirty.size > 0;
    for (const entity of this.#dirty) {
      this.#dirty.delete(entity);
      this.#restack(entity);
    }
    return changed;
  }

  #restack(entity: World.Entity): void {
    const stack: Stack = this.#stacks.get(entity) ?? { instances: new Map(), applied: [] };
    const host = this.#world.alive(entity) ? this.#surface.containerOf(entity) : undefined;
    const wanted: { order: number; filters: readonly Filter[] }[] = [];
    for (const kind of this.#kinds) {
      const value = this.#world.get(entity, kind.type as World.Component<FilterBase>);
      if (!value) {
        stack.instances.get(kind)?.free();
        stack.instances.delete(kind);
      } else if (value.enabled && host) {
        const instance = stack.instances.get(kind) ?? kind.create(host);
        stack.instances.set(kind, instance);
        wanted.push({ order: value.order, filters: instance.update(value) });
      }
    }
    const applied = wanted.sort((a, b) => a.order - b.order).flatMap(({ filters }) => filters);
    const same = applied.length === stack.applied.length && applied.every((filter, at) => filter === stack.applied[at]);
    if (host && !same) host.filters = applied.length > 0 ? applied : null;
    this.filters += new Set(applied).size - new Set(stack.applied).size;
    this.passes += passesOf(applied) - passesOf(stack.applied);
    stack.applied = applied;
    if (stack.instances.size > 0) this.#stacks.set(entity, stack);
    else this.#stacks.delete(entity);
  }
}

function passesOf(filters: readonly Filter[]): number {
  return filters.reduce((sum, filter) => sum + (filter instanceof BlurFilter ? 2 * filter.quality : 1), 0);
}
