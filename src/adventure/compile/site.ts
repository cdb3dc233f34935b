import type { Target } from "../rules/program.ts";
import type { Label, LooseEnd } from "./flow-builder.ts";

/** Where a script stands. */
export type Site = {
  /** Its place in the maker's data, for problems: `quay.people.otto.talk`. */
  readonly where: string;
  /** The path that its lines, ladders and talks are saved under: `quay.otto.talk`. */
  readonly owner: string;
  /** The scene that it belongs to, if any. */
  readonly scene?: string | undefined;
  /** A default reply changes nothing. A background script, named for its timer, waits for nothing. */
  readonly reply?: true;
  /** The script is an exit's own trip. */
  readonly exit?: true;
  readonly background?: string | undefined;
  /** The script answers any item, whose name `{item}` shows. */
  readonly anyItem?: true;
  /** The script may be laid out more than once, so awards with one id are one award. */
  readonly repeated?: true;
};

/** A site while its script is compiled. */
export type Scope = Site & {
  /** The `where` of the whole script. */
  readonly root: string;
  readonly depth: number;
  readonly lane?: number;
  /** The scene that a `meanwhile` around it shows. */
  readonly meanwhile?: string;
  /** The ends that `stop` has left loose. */
  readonly stops: LooseEnd[];
  readonly topics?: ReadonlyMap<string, Label>;
};

export function within<Outer extends Site>(site: Outer, key: string): Outer {
  return { ...site, where: `${site.where}.${key}`, owner: `${site.owner}.${key}` };
}

/** The table of a scene that holds each kind of target. */
export const GROUPS = { thing: "things", person: "people", exit: "exits" } as const;

export const whereOf = (scene: string, { kind, id }: Pick<Target, "kind" | "id">): string =>
  `${scene}.${GROUPS[kind]}.${id}`;
