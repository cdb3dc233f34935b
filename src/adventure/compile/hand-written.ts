import * as v from "valibot";
import { validateGraph } from "../../graph/index.ts";
import { ALWAYS } from "../rules/tests.ts";
import { CONDITION, type Fields, field, TABLE } from "../vocabulary/fields.ts";
import type { FlowSpec, OutcomeSpec } from "../vocabulary/specs.ts";
import type { Compilation } from "./compilation.ts";

const record = v.looseObject({});
const FLOW_FIELDS: Fields<FlowSpec> = {
  flow: field(
    v.looseObject({ kind: v.literal("flow"), id: v.string(), nodes: record, edges: record, outcomes: record }),
    "what defineFlow returns",
  ),
  outcomes: TABLE,
};
const OUTCOME_FIELDS: Fields<OutcomeSpec> = {
  needs: CONDITION,
  route: field(v.array(v.looseObject({ intent: v.string() })), "a list of answers: [{ intent, payload }]"),
};

/** Checks the hand-written flows that scripts can run, and what the prover is told about each outcome. */
export function declareFlows({ game, problems, conditions, handWritten }: Compilation): void {
  for (const [id, given] of Object.entries(game.spec.flows ?? {})) {
    const where = `flows.${id}`;
    const { flow, outcomes = {} } = problems.fields<FlowSpec>(given, FLOW_FIELDS, where, ["flow", "outcomes"]);
    if (!flow) continue;
    for (const { severity, problem, fix } of validateGraph({ main: flow })) {
      if (severity === "error") problems.error("bad-flow", where, problem, fix);
    }
    if (game.ids.scenes.has(flow.id)) {
      problems.error("clashing-id", where, `"${flow.id}" is both a scene and a flow's id.`, "Rename it in defineFlow.");
    }
    const names = new Set(Object.keys(flow.outcomes));
    const told = new Map(Object.entries(outcomes));
    for (const name of told.keys()) problems.known("outcome", name, names, `${where}.outcomes`);
    const rules = [...names].map((name) => {
      const place = `${where}.outcomes.${name}`;
      const spec = problems.fields<OutcomeSpec>(told.get(name) ?? {}, OUTCOME_FIELDS, place, ["route"]);
      const needs = spec.needs === undefined ? ALWAYS : conditions.test(spec.needs, `${place}.needs`);
      return [name, { needs, route: spec.route ?? [] }] as const;
    });
    handWritten.set(id, { id, flow, outcomes: new Map(rules) });
  }
}
