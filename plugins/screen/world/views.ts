import type { Log } from "../../../src/kernel/index.ts";
import { Exiting, Tree } from "./components.ts";
import { valuesOf } from "./entity-store.ts";
import { changedFields, type Plain, sameData } from "./plain-data.ts";
import type {
  AnyComponent,
  Component,
  Components,
  Entities,
  Entity,
  Motion,
  MotionHooks,
  TweenDriver,
  TweenOptions,
  View,
  ViewHandle,
} from "./types.ts";

const LANDED: Motion = { active: () => false, finish() {}, cancel() {} };

/** What the views of one app share. */
export type ViewHost = {
  readonly store: Entities;
  readonly log: Log;
  /** Whether hooks are left out, as they are in fast mode. */
  still(): boolean;
  driver: TweenDriver | undefined;
  /** The views whose hooks have not ended. */
  readonly moving: Set<{ settle(): void }>;
};

/** A hook under way, and what is done when it ends. */
type Playing = { motions: Motion[]; types: Set<AnyComponent>; end(): void };

export class EntityView<Item> implements View<Item> {
  readonly entity: Entity;
  readonly #host: ViewHost;
  readonly #hooks: MotionHooks<Item> | undefined;
  #rest: Map<AnyComponent, object>;
  #item: Item;
  #playing: Playing[] = [];
  /** For each component, the fields that its change hook still has to land on. */
  #owed: Map<AnyComponent, Plain> | undefined;
  #leaving = false;

  constructor(host: ViewHost, components: Components, hooks: MotionHooks<Item> | undefined, item: Item) {
    this.#host = host;
    this.#hooks = hooks;
    this.#item = item;
    this.#rest = byType(components);
    this.entity = host.store.spawn(components);
    if (hooks?.enter && !host.still()) this.#play((view) => hooks.enter?.(view, item));
  }

  update(components: Components, item: Item = this.#item): void {
    if (this.#leaving) return;
    const { store } = this.#host;
    const [before, previous] = [this.#rest, this.#item];
    this.#rest = byType(components);
    this.#item = item;
    for (const type of before.keys()) {
      if (this.#rest.has(type)) continue;
      this.#interrupt(type, "finish");
      store.remove(this.entity, type);
    }
    for (const [type, value] of this.#rest) {
      const old = before.get(type);
      // `ui` compares the nodes of a tree itself, element by element.
      const fields = old && changedFields(old as Plain, value as Plain, type === Tree ? Object.is : sameData);
      if (!old) store.add(this.entity, { type, value });
      else if (fields) this.#change(type, fields, previous);
    }
  }

  leave(): void {
    if (this.#leaving) return;
    this.#leaving = true;
    const { store } = this.#host;
    const despawn = (): void => store.despawn(this.entity);
    for (const { motions } of this.#playing.splice(0)) for (const motion of motions) motion.cancel();
    if (!this.#hooks?.exit || this.#host.still()) despawn();
    else {
      store.set(this.entity, Exiting);
      this.#play((view) => this.#hooks?.exit?.(view, this.#item), despawn);
    }
  }

  /** Ends the hooks whose motions have stopped. */
  settle(): void {
    const alive = this.#host.store.alive(this.entity);
    const ended = this.#playing.filter(({ motions }) => !(alive && motions.some((motion) => motion.active())));
    this.#playing = this.#playing.filter((playing) => !ended.includes(playing));
    if (this.#playing.length > 0) this.#host.moving.add(this);
    else this.#host.moving.delete(this);
    for (const { end } of ended) end();
  }

  #change(type: AnyComponent, fields: Plain, previous: Item): void {
    const hook = this.#hooks?.change?.[type.id];
    if (!hook || this.#host.still()) {
      this.#interrupt(type, "finish");
      this.#write(type, fields);
      return;
    }
    this.#interrupt(type, "cancel");
    this.#owed ??= new Map();
    this.#owed.set(type, { ...this.#owed.get(type), ...fields });
    const land = (): void => {
      this.#write(type, this.#owed?.get(type) ?? {});
      this.#owed?.delete(type);
    };
    this.#play((view) => hook(view, previous, this.#item), land, type);
  }

  #write(type: AnyComponent, fields: Plain): void {
    const { store } = this.#host;
    store.add(this.entity, { type, value: { ...this.#rest.get(type), ...this.#current(type), ...fields } });
  }

  #current(type: AnyComponent): Plain | undefined {
    return this.#host.store.get(this.entity, type as Component<Plain>);
  }

  /** Stops the hooks that move a component. One that moves others too is finished, or those would hang halfway. */
  #interrupt(type: AnyComponent, how: "finish" | "cancel"): void {
    if (this.#playing.length === 0) return;
    const stopped = this.#playing.filter(({ types }) => types.has(type));
    this.#playing = this.#playing.filter(({ types }) => !types.has(type));
    for (const { motions, types, end } of stopped) {
      const finish = how === "finish" || types.size > 1 || !this.#owed?.has(type);
      for (const motion of motions) motion[finish ? "finish" : "cancel"]();
      if (finish) end();
    }
  }

  #play(hook: (view: ViewHandle) => unknown, end = (): void => {}, type?: AnyComponent): void {
    const playing: Playing = { motions: [], types: new Set(type ? [type] : []), end };
    try {
      const returned = hook(this.#handle(playing)) as Motion | undefined;
      if (typeof returned?.active === "function") playing.motions.push(returned);
    } catch (error) {
      this.#host.log.error("world: a motion hook failed", { error });
    }
    this.#playing.push(playing);
    this.settle();
  }

  #handle({ motions, types }: Playing): ViewHandle {
    const { entity } = this;
    const { store } = this.#host;
    const rest = (type: AnyComponent): Plain => (this.#rest.get(type) ?? type.defaults) as Plain;
    const tween = (type: AnyComponent, to: object, options: TweenOptions): Motion => {
      const { driver } = this.#host;
      store.set(entity, type as Component, driver || options.additive ? {} : to);
      const motion = driver?.(entity, type, to, options) ?? LANDED;
      motions.push(motion);
      types.add(type);
      return motion;
    };
    return {
      entity,
      tween,
      get: (type) => store.get(entity, type),
      set: (type, fields) => store.set(entity, type, fields),
      rest: (type) => rest(type) as typeof type.defaults,
      toRest: (type, options) => {
        const now = this.#current(type);
        const away = Object.entries(rest(type)).filter(([name, to]) => typeof to === "number" && to !== now?.[name]);
        return tween(type, Object.fromEntries(away), options);
      },
    };
  }
}

function byType(components: Components): Map<AnyComponent, object> {
  const values = new Map<AnyComponent, object>();
  for (const { type, value } of valuesOf(components)) values.set(type, value);
  return values;
}
