import { followRenames, type Program, type Renames, savesOf } from "../../../src/adventure/index.ts";
import { isRecord, type Json } from "../../../src/kernel/index.ts";
import type { Entry, Group, Shown } from "./format.ts";
import { copyOf, type SavedFacts } from "./saved-facts.ts";

type Kind = Exclude<keyof Renames, "paths" | "values">;
type Table = Readonly<Record<string, string>>;

/** Turns the ids of an older save into today's. */
export class Renamer {
  readonly #renames: Renames;
  readonly #program: Program;

  constructor(program: Program) {
    this.#renames = savesOf(program).renames;
    this.#program = program;
  }

  savedFacts(old: SavedFacts): SavedFacts {
    if (Object.keys(this.#renames).length === 0) return old;
    const savedFacts = copyOf(old);
    for (const group of ["game", "vars", "items", "cast", "marks", "chance"] as const) {
      for (const [id, value] of old[group]) {
        const now = this.fact(group, id, value);
        // Both are there if the game was played between the rename and its declaration. The new one is the later.
        if (now.id !== id && old[now.group].has(now.id)) continue;
        if (now.id !== id) savedFacts[group].delete(id);
        savedFacts[now.group].set(now.id, now.value);
      }
    }
    return savedFacts;
  }

  /** Where today's game keeps a saved fact, and as what. */
  fact(group: Group, old: string, value: Json): { group: Group; id: string; value: Json } {
    const id = this.#id(group, old);
    // A choice that has moved into ink is counted in a variable there, and its award goes by its label.
    const [, kind, knot, label] = (group === "marks" && /^(once|award):ink\.(.+)\.([^.#]+)$/s.exec(id)) || [];
    if (kind === "once") return { group: "vars", id: `seen:${knot}.${label}`, value: value ? 1 : 0 };
    return { group, id: kind ? `award:ink#${label}` : id, value: this.#value(group, id, value) };
  }

  entry(entry: Entry): Entry {
    if (Object.keys(this.#renames).length === 0) return entry;
    const { kind, in: place, name, payload, luck, changes } = entry;
    const renamed: { -readonly [Key in keyof Entry]: Entry[Key] } = { ...entry };
    if (place !== undefined) renamed.in = kind === "move" ? this.#to("scenes", place) : this.#path(place);
    if ((kind === "move" || kind === "choice") && isRecord(payload) && typeof payload.target === "string") {
      const { target, item } = payload;
      renamed.payload = {
        ...(typeof item === "string" && { item: this.#to("items", item) }),
        target: kind === "move" ? this.#target(`${place}`, name, target) : this.#child(`${place}`, target),
      };
    }
    if (luck) renamed.luck = luck.map(({ id, option }) => ({ id: this.#path(id), option }));
    if (changes) {
      renamed.changes = changes.map((change) => {
        const { group, id, value } = this.fact(change.group, change.id, change.to ?? null);
        return { ...change, group, id, ...(change.to !== undefined && { to: value }) };
      });
    }
    return renamed;
  }

  /** The id of a line is its owner's path and a hash. */
  shown({ count, last }: Shown): Shown {
    return { count, last: last.replace(/^[^:]+(?=:)/, (path) => this.#path(path)) };
  }

  #target(scene: string, intent: string | undefined, id: string): string {
    if (intent === "walk") return this.#spot(id);
    if (intent === "step") return this.#child(`${scene}.regions`, id);
    const [own, exit] = [this.#child(scene, id), this.#child(`${scene}.exits`, id)];
    const { scenes, items, cast } = this.#program;
    // A verb can be aimed at an exit too, if nothing else has its id.
    const taken = scenes.get(this.#to("scenes", scene))?.targets.has(own) || items.has(own) || cast.has(own);
    return intent === "go" || (!taken && own === id) ? exit : own;
  }

  /** The id of what lies under a path. A talk has the path of its choice: if that has left its owner, the id stays. */
  #child(owner: string, id: string): string {
    const [path, under] = [this.#path(`${owner}.${id}`), `${this.#path(owner)}.`];
    return path.startsWith(under) ? path.slice(under.length) : id;
  }

  #spot(spot: string): string {
    return spot.replace(/^(person|exit|from):(.*)$/s, (_, kind: string, key: string) => {
      return `${kind}:${this.#to(kind === "person" ? "cast" : "scenes", key)}`;
    });
  }

  #to(kind: Kind, id: string): string {
    return followRenames(this.#renames[kind], id);
  }

  #id(group: Group, id: string): string {
    if (group === "vars" || group === "items" || group === "cast") return this.#to(group, id);
    if (group === "chance") return this.#path(id);
    const [, kind, key = ""] = /^(\w+):(.*)$/s.exec(id) ?? [];
    if (group !== "marks" || !kind) return id;
    if (kind === "timer" || kind === "round") return `${kind}:${this.#to("timers", key)}`;
    if (kind === "visits") return `${kind}:${this.#to("scenes", key)}`;
    if (/^(spot|from|follows|behind|playable)$/.test(kind)) return `${kind}:${this.#to("cast", key)}`;
    if (kind === "opener") {
      const [who = "", scene = ""] = key.split(".");
      return `${kind}:${this.#to("cast", who)}.${this.#to("scenes", scene)}`;
    }
    if (kind !== "trigger") return `${kind}:${this.#path(key)}`;
    return `${kind}:${this.#path(key.replace(".", ".triggers.")).replace(".triggers.", ".")}`;
  }

  #value(group: Group, id: string, value: Json): Json {
    if (typeof value !== "string") return value;
    if (group === "vars") return followRenames(this.#renames.values?.[id], value);
    if (group === "game" && id === "ending") return this.#to("endings", value);
    if (group === "game" && id !== "player") return value;
    if (group === "marks" && id === "item") return this.#to("items", value);
    // A place that is no scene or character is a container.
    const place = this.#to("cast", this.#to("scenes", value));
    if (group === "items") return place === value ? this.#to("items", value) : place;
    return id.startsWith("spot:") ? this.#spot(place) : place;
  }

  /** An owner's path such as `quay.otto.talk.buy`. A declared path can be written with the old ids or the new. */
  #path(path: string): string {
    const { paths = {} } = this.#renames;
    let now = path;
    for (let steps = Object.keys(paths).length; steps >= 0; steps--) {
      const next = this.#within(replacePrefix(paths, now));
      if (next === now) break;
      now = next;
    }
    return this.#within(replacePrefix(paths, now));
  }

  /** Renames the scene, character, item or timer at each place of a path where one can stand. */
  #within(path: string): string {
    const parts = path
      .split(/(?=[.#])/)
      .map((part) => (/^[.#]/.test(part) ? [part.charAt(0), part.slice(1)] : ["", part]));
    const root = parts[0]?.[1];
    const renamed = parts.map(([mark = "", id = ""], index) => {
      const after = parts[index - 1]?.[1];
      if (mark === "#") return mark + id;
      if (index === 0) return this.#to("scenes", id);
      if (index === 1 && root === "timers") return mark + this.#to("timers", id);
      if (index === 2 && after === "exits") return mark + this.#to("scenes", id);
      const target = (index === 1 && root !== "scripts") || (index === 3 && (after === "with" || after === "give"));
      return target ? mark + this.#to("cast", this.#to("items", id)) : mark + id;
    });
    return renamed.join("");
  }
}

function replacePrefix(paths: Table, path: string): string {
  const [old] = Object.keys(paths)
    .filter((prefix) => path.startsWith(prefix) && /^[.#]?$/.test(path.charAt(prefix.length)))
    .sort((a, b) => b.length - a.length);
  return old === undefined ? path : paths[old] + path.slice(old.length);
}
