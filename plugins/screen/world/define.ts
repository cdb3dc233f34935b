import { didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import type { Component, DefineProjection, Mut, Projection, Resource, System, Tag, Term } from "./types.ts";

/** Declares a component by its id and the default of every field. */
export function component<Data extends object>(id: string, defaults: Data): Component<Data> {
  const make = (fields?: object): object => ({ type, value: fields ? withFields(id, defaults, fields) : defaults });
  const type = Object.assign(make, { kind: "component", id, defaults: Object.freeze(defaults) }) as Component<Data>;
  return type;
}

/** `value` with these fields written, or `value` itself if it has them already. */
export function withFields<Data extends object>(id: string, value: Data, fields: object): Data {
  let next = value;
  for (const name in fields) {
    const field = (fields as Data)[name as keyof Data];
    if (field === undefined || field === value[name as keyof Data]) continue;
    if (!(name in value)) {
      const known = Object.keys(value);
      throw new InkgateError(
        `${id} has no field "${name}".`,
        `${didYouMean(name, known)}Its fields are: ${known.join(", ") || "none"}.`,
      );
    }
    if (next === value) next = { ...value };
    next[name as keyof Data] = field;
  }
  return next;
}

/** Declares a component with no fields. */
export function tag(id: string): Tag {
  return component(id, {});
}

/** Declares screen state that belongs to no entity. Each app has its own value. */
export function resource<Data extends object>(id: string, initial: Data): Resource<Data> {
  return Object.freeze({ kind: "resource", id, initial });
}

/** Marks a term of a system's query as one that the system writes to. */
export function mut<Data extends object>(type: Component<Data>): Mut<Data> {
  return { kind: "mut", type };
}

/** Declares work that is done every frame on the entities that match a query. */
export function system<const Terms extends readonly Term[]>(spec: System<Terms>): System {
  return spec;
}

/** Declares how a part of the state becomes entities. */
export const projection: DefineProjection = (spec: object): Projection => {
  const { name, from, view } = spec as Projection;
  if (name && typeof from === "function" && typeof view === "function") return spec as Projection;
  throw new InkgateError(`The projection "${name ?? ""}" is not complete.`, "Give it a name, a from and a view.");
};
