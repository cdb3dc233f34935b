import { ELSE, type Op } from "../rules/ops.ts";
import { ALWAYS } from "../rules/tests.ts";
import { set, type Write, writesIf } from "../rules/writes.ts";
import { isStep, stepMisfit } from "../vocabulary/shapes.ts";
import type { Script, Step, StepOf } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";
import { type Cursor, dataNode, testNode } from "./flow-builder.ts";
import { compileSteps } from "./script.ts";
import type { Scope } from "./site.ts";
import { isStateStep, writesOf } from "./state-steps.ts";

/** How many parts of a `when` are looked into, to see whether it only writes. */
const MOST_FOLDED = 200;
const MOST_OPTIONS = 10_000;

export function compileWhen(compilation: Compilation, cursor: Cursor, step: StepOf<"when">, scope: Scope): void {
  if (!scope.reply && onlyWrites(step)) {
    cursor.write(foldedWrites(compilation, step, scope));
    return;
  }
  const test = compilation.conditions.test(step.condition, scope.where);
  cursor.arms(cursor.node("test", testNode(test)), [
    ["yes", () => compileSteps(compilation, cursor, step.script, scope)],
    ["no", () => compileSteps(compilation, cursor, step.otherwise, scope)],
  ]);
}

/** A `when` that shows nothing needs no beat of its own. */
function onlyWrites(step: Step): boolean {
  const parts: Script[] = [step];
  for (const part of parts) {
    if (parts.length + (Array.isArray(part) ? part.length : 0) > MOST_FOLDED) return false;
    if (Array.isArray(part)) parts.push(...part);
    else if (!isStep(part) || stepMisfit(part)) return false;
    else if (part.kind === "when") parts.push(part.script, part.otherwise);
    else if (!isStateStep(part)) return false;
  }
  return true;
}

function foldedWrites(compilation: Compilation, script: Script, scope: Scope): readonly Write[] {
  if (!compilation.problems.admits(scope.depth, scope.where)) return [];
  if (Array.isArray(script)) return script.flatMap((part) => foldedWrites(compilation, part, scope));
  const step = script as Step;
  if (step.kind !== "when") return isStateStep(step) ? writesOf(compilation, step, scope) : [];
  const test = compilation.conditions.test(step.condition, scope.where);
  return writesIf(
    test,
    foldedWrites(compilation, step.script, scope),
    foldedWrites(compilation, step.otherwise, scope),
  );
}

export function compileOptions(
  compilation: Compilation,
  cursor: Cursor,
  step: StepOf<"ladder" | "random">,
  scope: Scope,
): void {
  const { kind, options } = step;
  const key = compilation.claim(kind, scope.owner, step.key, scope.where);
  const last = options.length - 1;
  if (last < 0 || last >= MOST_OPTIONS) {
    const what = `${kind}() has ${options.length} scripts.`;
    compilation.problems.error("bad-step", scope.where, what, `Give it from 1 to ${MOST_OPTIONS}.`);
    return;
  }
  if (kind === "random") compilation.draws.set(key, options.length);
  if (last === 0) {
    compileSteps(compilation, cursor, options, scope);
    return;
  }
  const uses = kind === "ladder" ? compilation.game.mark(`ladder:${key}`, 0) : undefined;
  const outcomes = Array.from(options, (_, index) => (uses && index === last ? ELSE : String(index)));
  const op: Op = uses
    ? { op: "branch", fact: uses, cases: new Set(outcomes) }
    : { op: "chance", id: key, count: options.length };
  const arms = Array.from(options, (option, index) => {
    const write = (): void => {
      if (uses && index < last) cursor.write([set(uses, index + 1)]);
      compileSteps(compilation, cursor, option, scope);
    };
    return [outcomes[index] as string, write] as const;
  });
  cursor.arms(cursor.node(kind, dataNode(op)), arms);
}

export function compileParallel(
  compilation: Compilation,
  cursor: Cursor,
  { lanes }: StepOf<"parallel">,
  scope: Scope,
): void {
  const fork = { op: "fork" as const, flow: cursor.flow.id, node: "", until: "" };
  fork.node = cursor.beat(fork).name;
  for (const [lane, script] of lanes.entries()) {
    if (compilation.problems.exhausted) break;
    compileSteps(compilation, cursor, script, { ...scope, lane });
  }
  const join = cursor.node("join", testNode(ALWAYS));
  fork.until = join.name;
  cursor.from(join, "yes");
}

export function compileFlowCall(compilation: Compilation, cursor: Cursor, step: StepOf<"flow">, scope: Scope): void {
  const { game, problems, handWritten } = compilation;
  const rules = problems.known("flow", step.flow, game.ids.flows, scope.where) && handWritten.get(step.flow);
  if (!rules) return;
  const branches = new Map(Object.entries(step.branches));
  for (const outcome of branches.keys()) problems.known("outcome", outcome, rules.outcomes, scope.where);
  const arms = [...rules.outcomes.keys()].map(
    (outcome) => [outcome, () => compileSteps(compilation, cursor, branches.get(outcome) ?? [], scope)] as const,
  );
  cursor.arms(cursor.node(step.flow, rules.flow), arms);
}
