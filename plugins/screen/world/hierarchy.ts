import { InkgateError } from "../../../src/kernel/index.ts";
import { Parent } from "./components.ts";
import { listen } from "./listeners.ts";
import type { Address, Entities, Entity, Hierarchy, Target } from "./types.ts";

const idOf = (target: Target): Entity | string =>
  typeof target === "number" ? target : `${target.projection}\n${target.key ?? ""}`;

/** Addresses and parents. An entity that is `kept` outlives its parent, and waits for the next. */
export function createHierarchy(store: Entities, kept: (entity: Entity) => boolean): Hierarchy {
  const named = new Map<Entity | string, Entity>();
  const addresses = new Map<Entity, Required<Address>>();
  /** Who names each entity or address as its parent, whether that exists or not. */
  const claims = new Map<Entity | string, Set<Entity>>();
  const parents = new Map<Entity, Entity>();
  const children = new Map<Entity, Set<Entity>>();
  const listeners = new Set<(entity: Entity) => void>();

  const resolve = (target: Target): Entity | undefined =>
    typeof target === "number" ? (store.alive(target) ? target : undefined) : named.get(idOf(target));

  function link(entity: Entity): void {
    const wanted = store.get(entity, Parent)?.entity;
    const parent = wanted === undefined ? undefined : resolve(wanted);
    const previous = parents.get(entity);
    if (parent === previous) return;
    for (let above = parent; above !== undefined; above = parents.get(above)) {
      if (above === entity) throw new InkgateError(`Entity ${entity} would be inside itself.`, "Change its Parent.");
    }
    if (previous !== undefined) leave(children, previous, entity);
    if (parent === undefined) parents.delete(entity);
    else {
      parents.set(entity, parent);
      join(children, parent, entity);
    }
    for (const listener of listeners) listener(entity);
  }

  function unname(entity: Entity): void {
    const address = addresses.get(entity);
    addresses.delete(entity);
    if (address && named.get(idOf(address)) === entity) named.delete(idOf(address));
  }

  store.onChange(Parent, (entity, value, previous) => {
    if (previous) leave(claims, idOf(previous.entity), entity);
    if (value) join(claims, idOf(value.entity), entity);
    link(entity);
  });
  store.onDespawn((entity) => {
    unname(entity);
    for (const child of [...(children.get(entity) ?? [])]) {
      if (kept(child)) link(child);
      else store.despawn(child);
    }
  });

  return {
    resolve,
    addressOf: (entity) => addresses.get(entity),
    name(entity, { projection, key = "" }) {
      if (!store.alive(entity)) return;
      unname(entity);
      const id = idOf({ projection, key });
      named.set(id, entity);
      addresses.set(entity, { projection, key });
      for (const child of claims.get(id) ?? []) link(child);
    },
    parentOf: (entity) => parents.get(entity),
    childrenOf: (entity) => [...(children.get(entity) ?? [])],
    onReparent: (listener) => listen(listeners, listener),
  };
}

function join<Key>(groups: Map<Key, Set<Entity>>, key: Key, entity: Entity): void {
  groups.set(key, (groups.get(key) ?? new Set<Entity>()).add(entity));
}

function leave<Key>(groups: Map<Key, Set<Entity>>, key: Key, entity: Entity): void {
  const group = groups.get(key);
  if (group?.delete(entity) && group.size === 0) groups.delete(key);
}
