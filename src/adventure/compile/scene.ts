import type { Target as Edge } from "../../graph/index.ts";
import { isRecord } from "../../kernel/index.ts";
import { ARRIVED, SHARED, viaSpot } from "../rules/cases.ts";
import type { Fact } from "../rules/facts.ts";
import { ELSE } from "../rules/ops.ts";
import { ALWAYS, allOf, is, negated, type Test } from "../rules/tests.ts";
import { reactingRegions } from "../rules/walking.ts";
import { set, type Write, writesIf } from "../rules/writes.ts";
import { BOOLEAN, CONDITION, type Fields, IDS, SCRIPT } from "../vocabulary/fields.ts";
import type { InterceptSpec, TriggerSpec } from "../vocabulary/specs.ts";
import type { Script, Step } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";
import { Cursor, DONE, dataNode, type FlowBuilder, type Label, link } from "./flow-builder.ts";
import { compileScript, spotIn } from "./script.ts";
import { type Site, within } from "./site.ts";
import { forPlayer } from "./state-steps.ts";
import type { SurveyedScene } from "./survey.ts";
import { timerFlowId } from "./timers.ts";
import type { Threshold } from "./travel.ts";

const TRIGGER_FIELDS: Fields<TriggerSpec> = { if: CONDITION, do: SCRIPT, once: BOOLEAN };
const INTERCEPT_FIELDS: Fields<InterceptSpec> = { if: CONDITION, verbs: IDS, except: IDS, do: SCRIPT };

const jump = (flow: string): Edge => ({ kind: "jump", flow });

/** Compiles the scripts under a thing, person or item. Each key is a verb, `give`, or `with <id>` or `give <id>`. */
export function compileHandlers(
  compilation: Compilation,
  spec: object,
  site: Site,
  others: "item" | "item, thing or person",
): Map<string, string> {
  const { game, problems } = compilation;
  const known =
    others === "item"
      ? game.items
      : {
          has: (id: string) => game.items.has(id) || game.cast.has(id) || compilation.spotNames.has(id),
          keys: () => [...game.items.keys(), ...game.cast.keys(), ...compilation.spotNames.keys()],
        };
  const flows = new Map<string, string>();
  const shared = new Map<unknown, string>();
  for (const [key, value] of Object.entries<unknown>(spec as Record<string, unknown>)) {
    const table =
      key === "with" ||
      (key === "give" && isRecord(value) && (typeof value.kind !== "string" || game.items.has("kind")));
    if (table) {
      const inner = within(site, key);
      for (const [id, script] of Object.entries(value as Record<string, Script | undefined>)) {
        problems.known(others, id, known, inner.where);
        if (script !== undefined) flows.set(`${key} ${id}`, compileScript(compilation, script, within(inner, id)));
      }
    } else if (key === "give" || game.verbs.has(key)) {
      const flow = shared.get(value) ?? compileScript(compilation, value as Script, within(site, key));
      if ((value as Step | null)?.kind === "shared") shared.set(value, flow);
      flows.set(key, flow);
    }
  }
  return flows;
}

/** A scene's flow: its triggers, the clock, and `idle` with an edge to each script. `common` are the shared edges. */
export function compileScene(
  compilation: Compilation,
  scene: SurveyedScene,
  common: Readonly<Record<string, Edge>>,
): Threshold & { flow: FlowBuilder } {
  const { id, spec } = scene;
  const site: Site = { where: id, owner: id, scene: id };
  const script = (key: "enter" | "leave"): string | undefined =>
    spec[key] === undefined ? undefined : compileScript(compilation, spec[key], within(site, key));
  const flow = compilation.flow(id, id);
  const enter = script("enter");
  /** The edges of `idle`, with the spot that each is taken from. */
  const edges: { outcome: string; to: Edge; spot?: string | undefined }[] = [];

  for (const target of scene.targets.values()) {
    const own = {
      scene: id,
      where: `${id}.${target.kind === "thing" ? "things" : "people"}.${target.id}`,
      owner: `${id}.${target.id}`,
    };
    for (const [key, script] of compileHandlers(compilation, target.spec, own, "item")) {
      const outcome = `${target.id}.${key.replace(" ", ".")}`;
      target.handlers.set(key, outcome);
      edges.push({ outcome, to: jump(script), spot: target.spot });
    }
  }
  for (const exit of scene.exits.values()) {
    const own = within(within(site, "exits"), exit.id);
    const { needs, else: refusal, entry } = exit.spec;
    const known = compilation.game.ids.scenes.has(exit.to);
    if (known) spotIn(compilation, exit.to, entry, `${own.where}.entry`);
    const named = known && entry !== undefined && compilation.spotNames.get(entry)?.has(exit.to) ? entry : undefined;
    const travel: Script = known
      ? { kind: "go", scene: exit.to, spot: named }
      : exit.to === "back"
        ? { kind: "back" }
        : [];
    const flows = compileHandlers(compilation, exit.spec, own, "item");
    flows.set("go", compileExit(compilation, exit.needs, travel, needs && (refusal ?? null), own, common));
    for (const [key, script] of flows) {
      const outcome = `exit:${exit.id}.${key}`;
      exit.handlers.set(key, outcome);
      edges.push({ outcome, to: jump(script), spot: exit.spot });
    }
  }
  for (const { id: key, spec } of reactingRegions(scene)) {
    const script = compileScript(
      compilation,
      spec.step as Script,
      within(within(within(site, "regions"), key), "step"),
    );
    edges.push({ outcome: `${key}/step`, to: jump(script), spot: `region:${key}` });
  }
  const anywhere = { ...common, ...compileIntercepts(compilation, scene, site) };

  const cursor = new Cursor(flow);
  const rearm = compileTriggers(compilation, cursor, scene, site);
  if (compilation.timers.size > 0) {
    const clock = cursor.node("clock", dataNode({ op: "clock" }));
    for (const timer of compilation.timers.keys()) link(clock, timer, jump(timerFlowId(timer)));
    cursor.from(clock, ELSE);
  }
  const idle = flow.put("idle", dataNode({ op: "idle", scene: id }));
  cursor.leadTo(idle);
  for (const { outcome, to } of edges) link(idle, outcome, to);
  for (const [outcome, to] of Object.entries(anywhere)) link(idle, outcome, to);
  if (scene.zones) {
    const replies = Object.entries(anywhere).filter(([outcome]) => /^(@reply|intercept:)/.test(outcome));
    const onward = [...replies, [ARRIVED, DONE] as const];
    const fromEverySpot = [...scene.spots.keys()].flatMap((spot) =>
      onward.map(([outcome, to]) => ({ outcome, to, spot })),
    );
    for (const { outcome, to, spot } of [...edges, ...fromEverySpot]) {
      if (spot !== undefined) link(idle, viaSpot(spot, outcome), noteSpot(compilation, flow, spot, to));
    }
    for (const { id: target, spot } of [...scene.targets.values(), ...scene.exits.values()]) {
      const pairs = itemsUsedOn(compilation, target);
      if (spot === undefined || pairs.length === 0) continue;
      const pick = flow.add("pick", dataNode({ op: "pick", keys: ["item", "target"] }));
      link(idle, viaSpot(spot, SHARED.itemWith), pick);
      for (const [pair, to] of pairs) link(pick, pair, noteSpot(compilation, flow, spot, to));
    }
  }
  return { flow, enter, leave: script("leave"), rearm };
}

/** A node that notes the player's spot on the way to a script. */
function noteSpot(compilation: Compilation, flow: FlowBuilder, spot: string, to: Edge): Label {
  const writes = [...forPlayer(compilation, (hero) => [set(hero.spot as Fact, spot)])];
  const note = flow.add("spot", dataNode({ op: "write", writes }));
  link(note, "next", to);
  return note;
}

function itemsUsedOn({ flows }: Compilation, target: string): [pair: string, to: Edge][] {
  const pairs = Object.entries(flows.get(SHARED.flow)?.edges[SHARED.itemWith] ?? {});
  return pairs.filter(([pair]) => pair.endsWith(` ${target}`));
}

/** `refusal` is nothing for an exit that is always open, and null for one that gives the default reply. */
function compileExit(
  compilation: Compilation,
  needs: Test,
  travel: Script,
  refusal: Script | null | undefined,
  site: Site,
  common: Readonly<Record<string, Edge>>,
): string {
  if (refusal === undefined) return compileScript(compilation, travel, { ...site, exit: true });
  const gate = compilation
    .flow(`@${site.where}.needs`, `${site.where}.needs`)
    .put("needs", dataNode({ op: "test", test: needs }));
  link(gate, "yes", jump(compileScript(compilation, travel, { ...site, exit: true })));
  link(
    gate,
    "no",
    refusal === null
      ? (common[SHARED.reply("locked")] as Edge)
      : jump(compileScript(compilation, refusal, within(site, "else"))),
  );
  return gate.flow.id;
}

function compileIntercepts(compilation: Compilation, scene: SurveyedScene, site: Site): Record<string, Edge> {
  const { game, problems, conditions } = compilation;
  const edges: Record<string, Edge> = {};
  const usual = [...game.verbs.keys(), "with", "give"];
  for (const [id, given] of problems.declared<unknown>(scene.spec.intercepts, `${site.where}.intercepts`)) {
    const own = within(within(site, "intercepts"), id);
    const spec = problems.fields<InterceptSpec>(given, INTERCEPT_FIELDS, own.where, ["do"]);
    const targets = new Set([
      ...scene.targets.keys(),
      ...scene.exits.keys(),
      ...game.cast.keys(),
      ...game.items.keys(),
    ]);
    for (const verb of spec.verbs ?? []) problems.known("verb", verb, new Set([...usual, "go"]), `${own.where}.verbs`);
    for (const target of spec.except ?? [])
      problems.known("item, thing or person", target, targets, `${own.where}.except`);
    const outcome = `intercept:${id}`;
    const test = spec.if === undefined ? ALWAYS : conditions.test(spec.if, `${own.where}.if`);
    scene.intercepts.push({ test, verbs: new Set(spec.verbs ?? usual), except: new Set(spec.except), outcome });
    edges[outcome] = jump(compileScript(compilation, spec.do ?? [], own));
  }
  return edges;
}

/** Tests the triggers in order. One that fires ends the scene's flow, so all are tested again. Returns how to rearm. */
function compileTriggers(compilation: Compilation, cursor: Cursor, scene: SurveyedScene, site: Site): Write[] {
  const { game, problems, conditions } = compilation;
  const rearm: Write[] = [];
  for (const [id, given] of problems.declared<unknown>(scene.spec.triggers, `${site.where}.triggers`)) {
    const own = within(within(site, "triggers"), id);
    const spec = problems.fields<TriggerSpec>(given, TRIGGER_FIELDS, own.where, ["if", "do"]);
    const test = spec.if === undefined ? ALWAYS : conditions.test(spec.if, `${own.where}.if`);
    // Set when it fires. One that can fire again is cleared whenever its condition is seen to be false.
    const fired = game.mark(`trigger:${scene.id}.${id}`, false);
    const fires = cursor.node("trigger", dataNode({ op: "test", test: allOf([is(fired, false), test]) }));
    link(fires, "yes", jump(compileScript(compilation, spec.do ?? [], own, [set(fired, true)])));
    cursor.from(fires, "no");
    if (spec.once) continue;
    cursor.write(writesIf(negated(test), [set(fired, false)]));
    rearm.push(set(fired, false));
  }
  return rearm;
}
