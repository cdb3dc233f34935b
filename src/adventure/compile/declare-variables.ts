import * as v from "valibot";
import { isRecord } from "../../kernel/index.ts";
import { canHold, LONGEST_TEXT } from "../rules/variables.ts";
import type { VarSpec, WorldSpec } from "../vocabulary/specs.ts";
import type { Value } from "../vocabulary/steps.ts";
import type { Declarations } from "./declarations.ts";
import { shown } from "./problems.ts";

/** The world's variables, and then the story's. A `VAR` with the id of one of the world's is that variable. */
export function declareVariables(game: Declarations, world: WorldSpec): void {
  const { problems, vars, misdeclared } = game;
  const declare = (id: string, spec: VarSpec, first: Value): void => {
    vars.set(id, { fact: game.fact("vars", id, first), spec });
  };
  for (const [id, spec] of problems.declared(world.vars, "defineWorld.vars")) {
    const first = firstValue(spec);
    declare(id, first === undefined ? false : spec, first ?? false);
    if (first !== undefined) continue;
    misdeclared.add(id);
    problems.error("bad-shape", `defineWorld.vars.${id}`, `${shown(spec)} is not a variable.`, fixFor(spec));
  }
  for (const [id, { spec, at = "game.story" }] of Object.entries(game.spec.story?.vars ?? {})) {
    const shared = vars.get(id)?.spec;
    if (shared === undefined) {
      declare(id, spec, firstValue(spec) ?? false);
      game.storyVars.add(id);
    } else if (!misdeclared.has(id) && kindOf(shared) !== kindOf(spec)) {
      const what = `"${id}" is ${kindOf(spec)} in the story, and ${kindOf(shared)} in defineWorld({ vars }).`;
      problems.error("bad-value", at, what, "Give it the same kind of value in both, or rename one.");
    }
  }
}

function kindOf(spec: VarSpec): string {
  return typeof spec === "boolean" ? "true or false" : spec.kind === "upTo" ? "a number" : "a text";
}

function firstValue(spec: VarSpec): Value | undefined {
  if (typeof spec === "boolean") return spec;
  if (spec?.kind === "text") return canHold(spec, spec.first) ? spec.first : undefined;
  if (spec?.kind === "upTo") {
    const { min = 0, max, first = 0 } = spec;
    return [min, max].every(Number.isSafeInteger) && canHold(spec, first) ? first : undefined;
  }
  if (spec?.kind !== "oneOf" || !v.is(v.array(v.string()), spec.options)) return undefined;
  return new Set(spec.options).size === spec.options.length ? spec.options[0] : undefined;
}

function fixFor(given: unknown): string {
  if (typeof given === "number") {
    if (!Number.isInteger(given)) return "A counter holds whole numbers. Count in a smaller unit, such as cents.";
    const counter = given < 0 ? `between(${given}, 100, ${given})` : `upTo(${Math.max(given, 100)}, ${given})`;
    return `Write ${counter}, with the limits that it needs.`;
  }
  if (typeof given === "string") {
    return `Write text(${shown(given)}), or oneOf(${shown(given)}, …) if its texts are known.`;
  }
  if (Array.isArray(given) || (isRecord(given) && given.kind === undefined)) {
    return "A variable holds one value, so that a proof can follow it. Declare one for each entry, or items in a bag.";
  }
  const kind = isRecord(given) && given.kind;
  if (kind === "upTo") {
    return "Write upTo(most, first) or between(least, most, first), in whole numbers, with first inside the limits.";
  }
  if (kind === "text") return `Its first value is one line of at most ${LONGEST_TEXT} characters.`;
  return 'Use false, true, upTo(a whole number), between(least, most), text("…"), or oneOf("a", "b") with different texts.';
}
