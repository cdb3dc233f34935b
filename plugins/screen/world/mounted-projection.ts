import { InkgateError } from "../../../src/kernel/index.ts";
import type { Model } from "../../logic/model/index.ts";
import { Layer, Parent, Tree } from "./components.ts";
import { sameData } from "./plain-data.ts";
import { Reads, untracked } from "./reads.ts";
import type { Api, Components, Entity, Projection, Resource, ScreenReader, Target, View } from "./types.ts";

type Shown = { item: unknown; view: View; own: Components; run: number };
/** One thing that `from` read: how to get its value now, and what was read of it. */
type Source = { now(): unknown; reads: Reads };

/** A projection on the screen. It keeps one entity for each item, and redoes only what changed. */
export class MountedProjection {
  readonly spec: Projection;
  readonly shown = new Map<string, Shown>();
  runs = 0;
  views = 0;
  readonly #world: Api;
  #state: Model.Snapshot | undefined;
  #sources: Source[] | undefined;
  /** The items of the last run, if it went well. */
  #listed: readonly unknown[] | undefined;
  #host: Entity | undefined;

  constructor(spec: Projection, world: Api) {
    this.spec = spec;
    this.#world = world;
  }

  /** A failure leaves the entities as they are, and is tried again when something that was read changes. */
  refresh(state: Model.Snapshot): void {
    this.#state = state;
    if (this.#sources?.every(({ now, reads }) => reads.holds(now()))) return;
    const run = ++this.runs;
    const before = this.#listed;
    this.#listed = undefined;
    const items = this.#items();
    if (!(before && this.#showInPlace(before, items, run))) this.#showAll(items, run);
    this.#listed = [...items];
  }

  host(parent: Entity | undefined): void {
    this.#host = parent;
    for (const { view, own } of this.shown.values()) view.update(this.#placed(own));
  }

  clear(): void {
    for (const { view } of this.shown.values()) view.leave();
    this.shown.clear();
  }

  /** The usual change: a few items are other, each with the key that stood there. It touches those alone. */
  #showInPlace(before: readonly unknown[], items: readonly unknown[], run: number): boolean {
    if (before.length !== items.length) return false;
    const changed: number[] = [];
    for (let index = 0; index < items.length; index++) if (items[index] !== before[index]) changed.push(index);
    if (changed.some((index) => this.#keyOf(items[index]) !== this.#keyOf(before[index]))) return false;
    for (const index of changed) this.#show(this.#keyOf(items[index]), items[index], run);
    return true;
  }

  #showAll(items: readonly unknown[], run: number): void {
    const keyed = new Map<string, unknown>();
    for (const item of items) {
      const key = this.#keyOf(item);
      if (keyed.has(key)) {
        const problem = `The projection "${this.spec.name}" has two items with the key "${key}".`;
        throw new InkgateError(problem, "Make its key unique.");
      }
      keyed.set(key, item);
    }
    for (const [key, item] of keyed) this.#show(key, item, run);
    for (const [key, { view, run: seen }] of this.shown) {
      if (seen === run) continue;
      this.shown.delete(key);
      view.leave();
    }
  }

  #keyOf(item: unknown): string {
    return this.spec.key ? String(this.spec.key(item)) : "";
  }

  #items(): readonly unknown[] {
    const { name, key } = this.spec;
    const result = this.#read();
    if (!key) return result === undefined || result === null ? [] : [result];
    if (Array.isArray(result)) return result;
    throw new InkgateError(`The projection "${name}" has a key, but its from gave no array.`, "Return an array.");
  }

  #read(): unknown {
    const sources: Source[] = [];
    this.#sources = sources;
    const track = <Value>(now: () => Value): Value => {
      const reads = new Reads(now());
      sources.push({ now, reads });
      return reads.tracked as Value;
    };
    const resources = new Map<Resource, object>();
    const screen: ScreenReader = {
      resource: (resource) => {
        if (!resources.has(resource))
          resources.set(
            resource,
            track(() => this.#world.resource(resource)),
          );
        return resources.get(resource) as typeof resource.initial;
      },
      watch: track,
    };
    const [player, session] = [track(() => this.#state?.player ?? null), track(() => this.#state?.session ?? null)];
    return untracked(this.spec.from(player, session, screen));
  }

  #show(key: string, item: unknown, run: number): void {
    const world = this.#world;
    const shown = this.shown.get(key);
    if (shown) shown.run = run;
    if (shown && sameData(shown.item, item) && world.alive(shown.view.entity)) return;
    this.views += 1;
    const result = this.spec.view(item);
    const own: Components = Array.isArray(result) ? result : [result ? asComponent(result) : undefined];
    if (shown && world.alive(shown.view.entity)) {
      shown.view.update(this.#placed(own), item);
      Object.assign(shown, { item, own });
      return;
    }
    const address = { projection: this.spec.name, key };
    const leaving = world.resolve(address);
    const view = world.createView(this.#placed(own), this.spec.motion, item);
    this.shown.set(key, { item, view, own, run });
    if (leaving !== undefined) world.despawn(leaving);
    world.name(view.entity, address);
  }

  #placed(own: Components): Components {
    const parent: Target | undefined = this.#host ?? this.spec.parent;
    return [Layer({ name: this.spec.layer }), parent !== undefined && Parent({ entity: parent }), ...own];
  }
}

function asComponent(result: object): Components[number] {
  const value = result as Exclude<Components[number], false | null | undefined>;
  return value.type?.kind === "component" && "value" in value ? value : Tree({ node: result });
}
