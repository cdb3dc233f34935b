import { isRecord } from "../../kernel/index.ts";
import type { Fact } from "../rules/facts.ts";
import { is } from "../rules/tests.ts";
import { isKind, optionsOf } from "../rules/variables.ts";
import { clamped, set, type Write, writesIf } from "../rules/writes.ts";
import type { Counter, VarSpec } from "../vocabulary/specs.ts";
import type { Quantity, StepOf } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";

type VariableStep = StepOf<"set" | "add" | "calculate">;

export function variableWrites(compilation: Compilation, step: VariableStep, where: string): readonly Write[] {
  const { game, conditions, varsSet } = compilation;
  const variable = game.variable(step.id, where);
  if (!variable) return [];
  const { fact, spec } = variable;
  varsSet.add(step.id);
  if (step.kind === "set" && !isRecord(step.value)) {
    if (!conditions.fits(step.id, spec, step.value, where)) return [];
    return [set(fact, isKind(spec, "upTo") ? clamped(step.value as number, spec) : step.value)];
  }
  if (step.kind === "set" && !isKind(spec, "upTo"))
    return copying(compilation, variable, step.value as Quantity, where);
  if (!conditions.counts(step.id, spec, step.kind === "add" ? "add" : "subtract", where)) return [];
  if (step.kind === "add" && !isRecord(step.by) && !conditions.fits(step.id, spec, step.by, where)) return [];
  return counting(compilation, { fact, spec }, step, where);
}

/** A flag or an enum is copied value by value. */
function copying(
  { conditions, problems }: Compilation,
  { fact, spec }: { fact: Fact; spec: VarSpec },
  from: Quantity,
  where: string,
): Write[] {
  const source = conditions.quantity(from, where);
  if (!source) return [];
  const options = optionsOf(source.spec);
  if (!options) {
    const fix =
      "Only a counter takes a counter's number, and nothing takes a text(). Test it with when(), and set a value.";
    problems.error("bad-value", where, `"${fact.id}" cannot be set to "${from.id}".`, fix);
  }
  if (!options?.every((value) => conditions.fits(fact.id, spec, value, where))) return [];
  return options.flatMap((value) => writesIf(is(source.fact, value), [set(fact, value)]));
}

function counting(
  { conditions }: Compilation,
  { fact, spec }: { fact: Fact; spec: Counter },
  step: VariableStep,
  where: string,
): Write[] {
  const own = { kind: "var", id: step.id };
  const operator = step.kind === "calculate" ? step.operator : "+";
  const amounts =
    step.kind === "calculate" ? [step.left, step.right] : step.kind === "add" ? [own, step.by] : [step.value, 0];
  const [left, right] = amounts.map((amount) => conditions.operand(amount, where));
  if (left === undefined || right === undefined) return [];
  const range = { min: spec.min ?? 0, max: spec.max };
  if (left === fact && typeof right === "number" && (operator === "+" || operator === "-")) {
    return [{ op: "add", fact, by: operator === "+" ? right : -right, ...range }];
  }
  return [{ op: "calculate", fact, left, operator, right, ...range }];
}
