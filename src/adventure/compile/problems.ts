import * as v from "valibot";
import { didYouMean, isRecord } from "../../kernel/index.ts";
import { CONDITION, type Field } from "../vocabulary/fields.ts";
import type { Misfit } from "../vocabulary/shapes.ts";
import { innerFault } from "./inner-fault.ts";
import { fixForKey } from "./misplaced-keys.ts";

export type Problem = {
  readonly code: string;
  readonly severity: "error" | "warning";
  /** The place in the maker's data: `quay.things.padlock.with`. */
  readonly where: string;
  /** Two lines: what is wrong, and the fix. */
  readonly message: string;
};

export function problem(
  code: string,
  severity: Problem["severity"],
  where: string,
  what: string,
  fix: string,
): Problem {
  return { code, severity, where, message: `${what}\n  ${fix}` };
}

export function problemText({ where, message }: Problem): string {
  return `${where}: ${message}`;
}

const DECLARED_IN = {
  scene: "Scenes are declared in defineWorld({ scenes }).",
  ending: "Endings are declared in defineWorld({ endings }).",
  character: "Characters are declared in defineWorld({ cast }).",
  item: "Items are declared in defineWorld({ items }).",
  variable: "Variables are declared in defineWorld({ vars }).",
  verb: "A game's own verbs are declared in defineWorld({ verbs }).",
  script: "Named scripts are declared in defineWorld({ scripts }).",
  knot: "Name a knot or a knot.stitch of game({ story }) that takes no parameters.",
  timer: "Timers are declared in defineWorld({ timers }).",
  flow: "Hand-written flows are declared in defineWorld({ flows }).",
  "scene, character or item": "They are declared in defineWorld({ scenes, cast, items }).",
  "scene or item": "They are declared in defineWorld({ scenes, items }). For a character, write give(item, who).",
  "item, thing or person": "Name an item, or a thing, person or exit of some scene.",
  "playable character": "List them in game({ playable }).",
  spot: "Name one of the scene's spots, things, people, exits or regions.",
  topic: "Topics are the keys of the dialogue({ … }) around this step.",
  outcome: "Use an outcome that the flow declares.",
  thing: "Name a thing of some scene.",
};

type Known = { has(id: string): boolean; keys(): Iterable<string> };

export function anyKnown(...tables: Known[]): Known {
  return {
    has: (id) => tables.some((table) => table.has(id)),
    keys: () => tables.flatMap((table) => [...table.keys()]),
  };
}

/** How deep scripts and conditions can nest, and how many of their parts a game can have in all. */
export const MAX_DEPTH = 200;
const MAX_PARTS = 500_000;
/** Suggestions compare a word with every id, so a game that is wrong throughout gets them only at first. */
export const MOST_SUGGESTIONS = 200;

/** Gathers everything that is wrong with a game, so that the compiler can go on after each. */
export class Problems {
  readonly list: Problem[] = [];
  /** Fields that hold conditions for the screen, with their places. */
  readonly conditional: [where: string, value: unknown][] = [];
  /** The game is too large, and no more of its steps are read. */
  exhausted = false;
  readonly #seen = new Set<string>();
  #parts = 0;

  error(code: string, where: string, what: string, fix: string): void {
    const key = `${where} ${what}`;
    if (!this.#seen.has(key)) this.list.push(problem(code, "error", where, what, fix));
    this.#seen.add(key);
  }

  /** Reports a misshapen part of a step or condition, and says whether there was one. */
  misfit(found: Misfit | undefined, where: string): boolean {
    if (!found) return false;
    const { name, key, value, expected } = found;
    this.error("bad-value", where, `${name}() cannot take ${shown(value)} as its ${key}.`, `It must be ${expected}.`);
    return true;
  }

  /** Whether there is room for one more step or condition at this depth. Shared or circular data is caught here. */
  admits(depth: number, where: string): boolean {
    if (this.exhausted) return false;
    if (depth > MAX_DEPTH) {
      const place = where.split(".").slice(0, 8).join(".");
      this.error("too-large", place, `this nests more than ${MAX_DEPTH} deep.`, "Flatten it. Does it contain itself?");
    } else if (++this.#parts > MAX_PARTS) {
      const what = `the game has more than ${MAX_PARTS.toLocaleString("en")} steps and conditions.`;
      this.error("too-large", where, what, "Use run(name) for a script that stands in many places.");
    } else return true;
    this.exhausted = true;
    return false;
  }

  /** Runs something after the game is compiled, and returns its problems in place of keeping them. */
  apart(work: () => void): Problem[] {
    const [count, parts, exhausted] = [this.list.length, this.#parts, this.exhausted];
    work();
    this.#seen.clear();
    this.#parts = parts;
    this.exhausted = exhausted;
    return this.list.splice(count);
  }

  /** Whether an id is known. If not, that is reported. */
  known(kind: keyof typeof DECLARED_IN, id: unknown, known: Known, where: string): id is string {
    if (typeof id === "string" && known.has(id)) return true;
    const slip = typeof id === "string" && this.list.length < MOST_SUGGESTIONS ? didYouMean(id, known.keys()) : "";
    this.error("unknown-id", where, `there is no ${kind} ${shown(id)}.`, slip + DECLARED_IN[kind]);
    return false;
  }

  /** Ids stand in moves and paths, so they cannot hold what separates those. */
  checkId(id: string, where: string): void {
    if (/^[^\s/.#@:][^\s/.#:]{0,199}$/.test(id) && id !== "__proto__" && id === id.normalize()) return;
    const fix = 'An id is one word with no "/", ".", ":" or "#". Put what the player should read in its name.';
    this.error("bad-id", where, `${shown(id)} cannot be an id.`, fix);
  }

  /** The entries of a table whose keys are new ids. */
  declared<Entry>(table: Readonly<Record<string, Entry | undefined>> | undefined, where: string): [string, Entry][] {
    const entries = Object.entries(table ?? {}).filter((entry): entry is [string, Entry] => entry[1] !== undefined);
    for (const [id] of entries) this.checkId(id, where);
    return entries;
  }

  /** A copy of the maker's object that holds only known keys of the right shape. */
  fields<Spec>(
    given: unknown,
    fields: Readonly<Record<string, Field>>,
    where: string,
    required: readonly string[] = [],
  ): Spec {
    const spec: Record<string, unknown> = Object.create(null);
    if (!isRecord(given)) {
      const fix = `Its keys are: ${Object.keys(fields).join(", ")}.`;
      this.error("bad-shape", where, `this is ${shown(given)}, not an object.`, fix);
      return spec as Spec;
    }
    for (const key of Object.keys(given)) {
      const value = given[key];
      const field = Object.hasOwn(fields, key) ? fields[key] : undefined;
      if (!field) {
        this.#unknownKey(where, key, Object.keys(fields));
      } else if (value === undefined) {
        if (field === CONDITION) this.#misshapen(`${where}.${key}`, value, field);
      } else if (!field.schema || v.is(field.schema, value)) {
        spec[key] = value;
        if (field.conditions) this.conditional.push([`${where}.${key}`, value]);
      } else this.#misshapen(`${where}.${key}`, value, field);
    }
    for (const key of required.filter((key) => given[key] === undefined)) {
      this.error("bad-shape", where, `"${key}" is missing.`, `Add it: ${fields[key]?.expected}.`);
    }
    return spec as Spec;
  }

  #unknownKey(where: string, key: string, keys: readonly string[]): void {
    const verbs = keys.includes("look") && keys.includes("with") ? ` ${DECLARED_IN.verb}` : "";
    const fix = `${fixForKey(key, keys) ?? didYouMean(key, keys)}The keys are: ${keys.join(", ")}.${verbs}`;
    this.error("unknown-key", where, `there is no key ${shown(key)}.`, fix);
  }

  #misshapen(where: string, value: unknown, { schema, expected }: Field): void {
    const { path = [], input = value, key } = (schema && innerFault(schema, value)) ?? {};
    const [place, shape] = [
      [where, ...path].join("."),
      `${path.length > 0 ? where.split(".").at(-1) : "It"} must be ${expected}.`,
    ];
    if (!key) this.error("bad-shape", place, `${shown(input)} does not fit here.`, shape);
    else if (key.missing) this.error("bad-shape", place, `"${key.name}" is missing.`, shape);
    else
      this.error(
        "unknown-key",
        place,
        `there is no key ${shown(key.name)}.`,
        didYouMean(key.name, expected.match(/\w+/g) ?? []) + shape,
      );
  }
}

/** A value as it reads in a message. */
export function shown(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  if (isRecord(value)) return typeof value.kind === "string" ? `${value.kind.slice(0, 80)}(…)` : "an object";
  if (!Array.isArray(value)) return String(value);
  const flat = value.length <= 8 && value.every((item) => typeof item !== "object");
  return flat ? `[${value.map(shown).join(", ")}]` : "this list";
}
