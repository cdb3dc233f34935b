import type { VarSpec } from "../vocabulary/specs.ts";
import type { Value } from "../vocabulary/steps.ts";

/** The most characters that a text variable holds. */
export const LONGEST_TEXT = 200;

/** A text as it is compared: without letter case and outer spaces. */
export const folded = (text: string): string => text.trim().toUpperCase().toLowerCase().normalize();

/** Whether a variable is a counter, an enum or a text, as `kind` says. */
export function isKind<Kind extends "upTo" | "oneOf" | "text">(
  spec: VarSpec | undefined,
  kind: Kind,
): spec is Extract<VarSpec, { kind: Kind }> {
  return typeof spec === "object" && spec.kind === kind;
}

/** Whether a variable can hold a value. */
export function canHold(spec: VarSpec, value: unknown): boolean {
  if (typeof spec === "boolean") return typeof value === "boolean";
  if (spec.kind === "upTo") {
    return typeof value === "number" && Number.isSafeInteger(value) && value >= (spec.min ?? 0) && value <= spec.max;
  }
  if (typeof value !== "string") return false;
  if (spec.kind === "oneOf") return spec.options.includes(value);
  return value.length <= LONGEST_TEXT && !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(value);
}

/** Every value of a flag or an enum. A counter and a text have too many to list. */
export function optionsOf(spec: VarSpec | undefined): readonly Value[] | undefined {
  return typeof spec === "boolean" ? [false, true] : isKind(spec, "oneOf") ? spec.options : undefined;
}

/** What a variable can hold, in words. */
export function valuesOf(spec: VarSpec): string {
  if (typeof spec === "boolean") return "true or false";
  if (spec.kind === "upTo") return `a whole number from ${spec.min ?? 0} to ${spec.max}`;
  return spec.kind === "oneOf"
    ? `one of: ${spec.options.join(", ")}`
    : `one line of at most ${LONGEST_TEXT} characters`;
}

/** A text that is none of these. It stands for all that a proof does not try. */
export function textBeside(texts: ReadonlySet<unknown>): string {
  let other = "something";
  while (texts.has(other)) other += " else";
  return other;
}
