import type { Target as Edge } from "../../graph/index.ts";
import { ALWAYS, allOf, is, negated } from "../rules/tests.ts";
import { set, type Write, writesIf } from "../rules/writes.ts";
import { BOOLEAN, CONDITION, type Fields, IDS, SCRIPT } from "../vocabulary/fields.ts";
import type { InterceptSpec, TriggerSpec } from "../vocabulary/specs.ts";
import type { Compilation } from "./compilation.ts";
import { type Cursor, jump, link, testNode } from "./flow-builder.ts";
import { anyKnown } from "./problems.ts";
import { compileScript } from "./script.ts";
import { type Site, within } from "./site.ts";
import type { SurveyedScene } from "./survey.ts";

const TRIGGER_FIELDS: Fields<TriggerSpec> = { if: CONDITION, do: SCRIPT, once: BOOLEAN };
const INTERCEPT_FIELDS: Fields<InterceptSpec> = { if: CONDITION, verbs: IDS, except: IDS, do: SCRIPT };

export function compileIntercepts(compilation: Compilation, scene: SurveyedScene, site: Site): Record<string, Edge> {
  const { game, problems, conditions } = compilation;
  const edges: Record<string, Edge> = {};
  const usual = [...game.verbs.keys(), "with", "give"];
  for (const [id, given] of problems.declared<unknown>(scene.spec.intercepts, `${site.where}.intercepts`)) {
    const own = within(within(site, "intercepts"), id);
    const spec = problems.fields<InterceptSpec>(given, INTERCEPT_FIELDS, own.where, ["do"]);
    const targets = anyKnown(scene.targets, scene.exits, game.cast, game.items);
    for (const verb of spec.verbs ?? []) problems.known("verb", verb, new Set([...usual, "go"]), `${own.where}.verbs`);
    for (const id of spec.except ?? []) problems.known("item, thing or person", id, targets, `${own.where}.except`);
    const outcome = `intercept:${id}`;
    const test = spec.if === undefined ? ALWAYS : conditions.test(spec.if, `${own.where}.if`);
    scene.intercepts.push({ test, verbs: new Set(spec.verbs ?? usual), except: new Set(spec.except), outcome });
    edges[outcome] = jump(compileScript(compilation, spec.do ?? [], own));
  }
  return edges;
}

/** Tests the triggers in order. One that fires ends the scene's flow, so all are tested again. Returns how to rearm. */
export function compileTriggers(compilation: Compilation, cursor: Cursor, scene: SurveyedScene, site: Site): Write[] {
  const { game, problems, conditions } = compilation;
  const rearm: Write[] = [];
  for (const [id, given] of problems.declared<unknown>(scene.spec.triggers, `${site.where}.triggers`)) {
    const own = within(within(site, "triggers"), id);
    const spec = problems.fields<TriggerSpec>(given, TRIGGER_FIELDS, own.where, ["if", "do"]);
    const test = spec.if === undefined ? ALWAYS : conditions.test(spec.if, `${own.where}.if`);
    // Set when it fires. One that can fire again is cleared whenever its condition is seen to be false.
    const fired = game.mark(`trigger:${scene.id}.${id}`, false);
    const fires = cursor.node("trigger", testNode(allOf([is(fired, false), test])));
    link(fires, "yes", jump(compileScript(compilation, spec.do ?? [], own, [set(fired, true)])));
    cursor.from(fires, "no");
    if (spec.once) continue;
    cursor.write(writesIf(negated(test), [set(fired, false)]));
    rearm.push(set(fired, false));
  }
  return rearm;
}
