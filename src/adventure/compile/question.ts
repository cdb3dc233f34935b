import { TYPED } from "../rules/ops.ts";
import { ALWAYS } from "../rules/tests.ts";
import { isKind, textBeside } from "../rules/variables.ts";
import { set } from "../rules/writes.ts";
import type { StepOf } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";
import { emitCue, lineOf } from "./cue-steps.ts";
import { type Cursor, dataNode, link, passNode, testNode } from "./flow-builder.ts";
import type { Scope } from "./site.ts";

/** A question is a talk of one round, at whose menu the player types. */
export function compileQuestion(compilation: Compilation, cursor: Cursor, step: StepOf<"type">, scope: Scope): void {
  const { conditions, problems } = compilation;
  const { fact, spec } = conditions.quantity({ kind: "var", id: step.id }, scope.where) ?? {};
  if (!fact) return;
  if (!isKind(spec, "text")) {
    problems.error(
      "bad-value",
      scope.where,
      `"${step.id}" is no text, so it has no ask().`,
      'Declare it with text("").',
    );
    return;
  }
  compilation.varsSet.add(step.id);
  const line = lineOf(compilation, { manner: "flash", text: step.text, values: step.values }, scope);
  emitCue(cursor, { type: "line", line }, scope);

  let talk = `${scope.owner}#ask:${step.id}`;
  while (compilation.flows.has(talk)) talk += "+";
  const flow = compilation.flow(talk, scope.where);
  const open = flow.put("open", testNode(ALWAYS));
  const menu = flow.put("menu", passNode());
  const keep = flow.put("type", dataNode({ op: "type", fact }));
  cursor.leadTo(open);
  const onward = cursor.flow.add("typed", passNode());
  link(open, "yes", menu);
  link(open, "no", onward);
  link(menu, TYPED, keep);
  link(keep, "next", onward);
  cursor.from(onward, "next");

  compilation.questions.push(() => {
    const tested = conditions.texts.get(step.id) ?? new Set<string>();
    const choices = [...tested, textBeside(tested)].map((id) => {
      const write = flow.add("write", dataNode({ op: "write", writes: [set(fact, id)] }));
      link(menu, id, write);
      link(write, "next", onward);
      return { id, line, offered: ALWAYS };
    });
    flow.nodes.menu = dataNode({ op: "menu", talk, choices, question: { line, fact } });
  });
}
