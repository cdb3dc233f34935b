import { InkgateError } from "../../../src/kernel/index.ts";
import { withFields } from "./define.ts";
import { listen } from "./listeners.ts";
import type { AnyComponent, ChangeListener, Components, ComponentValue, Entities, Entity, Resource } from "./types.ts";

type Column = { readonly values: Map<Entity, object>; readonly listeners: Set<ChangeListener<object>> };

export type EntityStore = {
  api: Entities;
  /** Every living entity with its components. */
  all: ReadonlyMap<Entity, ReadonlyMap<AnyComponent, object>>;
};

/** The values in a list of components, without the entries that are switched off. */
export function valuesOf(components: Components): ComponentValue[] {
  const values = components.filter((entry) => !!entry);
  const stray = values.find((entry) => entry.type?.kind !== "component");
  if (!stray) return values;
  const { id } = stray as Partial<AnyComponent>;
  throw new InkgateError(
    id ? `A list of components holds the type ${id}, not a value of it.` : "A list of components holds something else.",
    id ? `Call it: ${id}().` : "List values such as Sprite({ texture }). Spread the list that sprite() returns.",
  );
}

export function createEntityStore(): EntityStore {
  const all = new Map<Entity, Map<AnyComponent, object>>();
  const columns = new Map<AnyComponent, Column>();
  const resources = new Map<Resource, object>();
  const despawnListeners = new Set<(entity: Entity) => void>();
  let last = 0;

  function columnOf(type: AnyComponent): Column {
    let column = columns.get(type);
    if (!column) {
      column = { values: new Map(), listeners: new Set() };
      columns.set(type, column);
    }
    return column;
  }

  function write(entity: Entity, type: AnyComponent, value: object | undefined): void {
    const own = all.get(entity);
    const previous = own?.get(type);
    if (!own || previous === value) return;
    const { values, listeners } = columnOf(type);
    if (value) {
      own.set(type, value);
      values.set(entity, value);
    } else {
      own.delete(type);
      values.delete(entity);
    }
    for (const listener of listeners) listener(entity, value, previous);
  }

  const api: Entities = {
    spawn(components = []) {
      const values = valuesOf(components);
      const entity = ++last;
      all.set(entity, new Map());
      for (const { type, value } of values) write(entity, type, value);
      return entity;
    },
    despawn(entity) {
      const own = all.get(entity);
      if (!own) return;
      all.delete(entity);
      for (const type of own.keys()) columnOf(type).values.delete(entity);
      for (const [type, value] of own) {
        for (const listener of columnOf(type).listeners) listener(entity, undefined, value);
      }
      for (const listener of despawnListeners) listener(entity);
    },
    alive: (entity) => all.has(entity),
    get: (entity, type) => all.get(entity)?.get(type) as typeof type.defaults | undefined,
    has: (entity, type) => all.get(entity)?.has(type) ?? false,
    set(entity, type, fields = {}) {
      write(entity, type, withFields(type.id, api.get(entity, type) ?? type.defaults, fields));
    },
    add(entity, ...components) {
      for (const { type, value } of valuesOf(components)) write(entity, type, value);
    },
    remove: (entity, type) => write(entity, type, undefined),
    query(...types) {
      const [first, ...others] = types.map((type) => columnOf(type).values);
      const rows: unknown[][] = [];
      for (const [entity, value] of first ?? []) {
        const row: unknown[] = [entity, value];
        for (const column of others) row.push(column.get(entity));
        if (!row.includes(undefined)) rows.push(row);
      }
      return rows as never;
    },
    onChange: (type, listener) => listen(columnOf(type).listeners, listener as ChangeListener<object>),
    onDespawn: (listener) => listen(despawnListeners, listener),
    resource: (resource) => (resources.get(resource) ?? resource.initial) as typeof resource.initial,
    setResource(resource, fields) {
      const value = api.resource(resource);
      const changed = Object.entries(fields).some(([name, field]) => value[name as keyof typeof value] !== field);
      if (changed) resources.set(resource, { ...value, ...fields });
    },
  };
  return { api, all };
}
