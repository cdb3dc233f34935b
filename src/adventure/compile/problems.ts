import * as v from "valibot";
import { didYouMean, isRecord } from "../../kernel/index.ts";
import type { Field } from "../vocabulary/fields.ts";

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
  timer: "Timers are declared in defineWorld({ timers }).",
  flow: "Hand-written flows are declared in defineWorld({ flows }).",
  "scene or character": "They are declared in defineWorld({ scenes, cast }).",
  "item, thing or person": "Name an item, or a thing, person or exit of some scene.",
  "playable character": "List them in game({ playable }).",
  spot: "Name one of the scene's spots, things, people, exits or regions.",
  topic: "Topics are the keys of the dialogue({ … }) around this step.",
  outcome: "Use an outcome that the flow declares.",
  thing: "Name a thing of some scene.",
};

type Known = { has(id: string): boolean; keys(): Iterable<string> };

/** Suggestions compare a word with every id, so a game that is wrong throughout gets them only at first. */
const MOST_SUGGESTIONS = 200;

/** Gathers everything that is wrong with a game, so that the compiler can go on after each. */
export class Problems {
  readonly list: Problem[] = [];
  /** Fields that hold conditions for the screen, with their places. */
  readonly conditional: [where: string, value: unknown][] = [];
  readonly #seen = new Set<string>();

  error(code: string, where: string, what: string, fix: string): void {
    const key = `${where} ${what}`;
    if (!this.#seen.has(key)) this.list.push(problem(code, "error", where, what, fix));
    this.#seen.add(key);
  }

  /** Takes back the problems past the first `count`. */
  forgetSince(count: number): Problem[] {
    this.#seen.clear();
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
      this.error(
        "bad-shape",
        where,
        `this is ${shown(given)}, not an object.`,
        `Its keys are: ${Object.keys(fields).join(", ")}.`,
      );
      return spec as Spec;
    }
    for (const key of Object.keys(given)) {
      const value = given[key];
      const field = Object.hasOwn(fields, key) ? fields[key] : undefined;
      if (!field) {
        const keys = Object.keys(fields);
        const verbs = keys.includes("look") && keys.includes("with") ? ` ${DECLARED_IN.verb}` : "";
        this.error(
          "unknown-key",
          where,
          `there is no key "${key}".`,
          `${didYouMean(key, keys)}The keys are: ${keys.join(", ")}.${verbs}`,
        );
      } else if (value === undefined) {
        if (key === "if" || key === "needs") this.#misshapen(`${where}.${key}`, value, field);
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

  #misshapen(where: string, value: unknown, { expected }: Field): void {
    this.error("bad-shape", where, `${shown(value)} does not fit here.`, `It must be ${expected}.`);
  }
}

/** A value as it reads in a message. */
export function shown(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  if (!Array.isArray(value))
    return isRecord(value) ? (typeof value.kind === "string" ? `${value.kind}(…)` : "an object") : String(value);
  const flat = value.length <= 8 && value.every((item) => typeof item !== "object");
  return flat ? `[${value.map(shown).join(", ")}]` : "this list";
}
