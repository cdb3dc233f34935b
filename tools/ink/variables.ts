import type { Code } from "./code.ts";
import { Refusal } from "./refusal.ts";
import {
  type Constant,
  idsOf,
  isConstant,
  keyOf,
  type Type,
  typeOf,
  type Value,
  type Variable,
  variable,
} from "./values.ts";

/**
 * A `VAR` of the story, a `count` that ink keeps by itself, or a `register`, which holds a value for a while and is
 * back at its first afterwards.
 */
export type Role = "global" | "count" | "register";

export type Declared = {
  readonly role: Role;
  readonly first: Constant;
  readonly where: string;
  /** The constants that it is given, by key. */
  readonly constants: Map<string, Constant>;
  /** The types of the other values that it is given. */
  readonly types: Set<string>;
  assigned: boolean;
};

const MOST_TEXTS = 500;

/** The variables of a story. Ink has no types, so what each can hold is learnt from what it is given. */
export class Variables {
  readonly declared = new Map<string, Declared>();
  /** Set when a variable turns out to hold more than those who read it took it to. */
  stale = false;

  constructor(code: Code) {
    const { globals, story, problems } = code.parsed;
    for (const [name, where] of globals) {
      try {
        this.#declare(name, "global", code.valueOf(story.variablesState.GetVariableWithName(name)) as Constant, where);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        problems.push(error.at(where));
      }
    }
    // Most values are written out, and knowing them from the start saves going through the story again for each.
    for (const given of code.instructions) {
      const assign = code.instructions[code.instructions[given.next]?.next ?? -1];
      if (given.op !== "value" || given.printed || assign?.op !== "assign" || assign.declares) continue;
      if (this.declared.has(assign.name) && isConstant(given.value)) this.#note(assign.name, given.value);
    }
  }

  count(id: string, first = 0): Variable {
    this.#declare(id, "count", first, "");
    return variable(id, "number");
  }

  /** A register for values of this one's type. */
  register(name: string, like: Value): Variable {
    const type = typeOf(like) as Type;
    if (type === "text") {
      throw new Refusal(
        "a text of the game's is used after it may have changed.",
        "End the line before that, with no glue.",
        idsOf(like),
      );
    }
    const id = `${name}${type === "flag" ? "?" : type === "mixed" ? "!" : ""}`;
    this.#declare(id, "register", type === "flag" ? false : 0, "");
    return variable(id, type);
  }

  roleOf(id: string): Role | undefined {
    return this.declared.get(id)?.role;
  }

  typeOf(id: string): Type {
    const { types } = this.declared.get(id) as Declared;
    if (types.has("text") || types.has("target")) return "text";
    return types.has("mixed") || types.size > 1 ? "mixed" : types.has("flag") ? "flag" : "number";
  }

  /** Notes that a `VAR` is given a value. */
  give(id: string, value: Value): void {
    this.#note(id, value);
    const type = typeOf(value);
    if (!isConstant(value) && (this.typeOf(id) === "text" || !["number", "flag", "mixed"].includes(type))) {
      const fix = "Give it only texts that are written out, or only numbers. Keep a number in a VAR of its own.";
      throw new Refusal(`"${id}" holds a text or a divert, and here a value that only play knows.`, fix, idsOf(value));
    }
    if ((this.declared.get(id) as Declared).constants.size > MOST_TEXTS && this.typeOf(id) === "text") {
      throw new Refusal(
        `"${id}" can hold more than ${MOST_TEXTS} different texts.`,
        "Keep each part of it in a VAR of its own.",
      );
    }
  }

  #note(id: string, value: Value): void {
    const declared = this.declared.get(id) as Declared;
    const { types, constants } = declared;
    const knowledge = (): string =>
      `${this.typeOf(id)} ${this.typeOf(id) === "text" && [constants.size, declared.assigned]}`;
    const before = knowledge();
    declared.assigned = true;
    types.add(typeOf(value));
    if (isConstant(value)) constants.set(keyOf(value), value);
    this.stale ||= knowledge() !== before;
  }

  #declare(id: string, role: Role, first: Constant, where: string): void {
    if (this.declared.has(id)) return;
    const [constants, types] = [new Map([[keyOf(first), first]]), new Set([typeOf(first)])];
    this.declared.set(id, { role, first, where, constants, types, assigned: false });
  }
}

/** What a variable of texts holds for a constant. */
export function optionOf(value: Constant): string {
  return typeof value === "string" ? value : typeof value === "object" ? `-> ${value.name}` : `= ${value}`;
}
