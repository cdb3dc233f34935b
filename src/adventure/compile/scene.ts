import type { Target as Edge } from "../../graph/index.ts";
import type { Fact } from "../rules/facts.ts";
import { ELSE } from "../rules/ops.ts";
import { ANY, ARRIVED, SHARED, viaSpot } from "../rules/outcomes.ts";
import type { Exit } from "../rules/program.ts";
import { reactingRegions } from "../rules/walking.ts";
import { set } from "../rules/writes.ts";
import type { Script } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";
import { Cursor, DONE, dataNode, type FlowBuilder, jump, type Label, link, testNode } from "./flow-builder.ts";
import { compileHandlers } from "./handlers.ts";
import { compileIntercepts, compileTriggers } from "./reactions.ts";
import { compileScript, spotIn } from "./script.ts";
import { type Site, whereOf, within } from "./site.ts";
import { forPlayer } from "./state-steps.ts";
import type { SurveyedScene } from "./survey.ts";
import { timerFlowId } from "./timers.ts";
import type { Threshold } from "./travel.ts";

type Edges = Readonly<Record<string, Edge>>;
/** An edge of `idle`, with the spot that it is taken from. */
type Way = {
  readonly outcome: string;
  readonly to: Edge;
  readonly spot: string | undefined;
  readonly anyItemOn?: string;
};

/** A scene's flow: its triggers, the clock, and `idle` with an edge to each script. `common` are the shared edges. */
export function compileScene(
  compilation: Compilation,
  scene: SurveyedScene,
  common: Edges,
): Threshold & { flow: FlowBuilder } {
  const { id, spec } = scene;
  const site: Site = { where: id, owner: id, scene: id };
  const script = (key: "enter" | "leave"): string | undefined =>
    spec[key] === undefined ? undefined : compileScript(compilation, spec[key], within(site, key));
  const flow = compilation.flow(id, id);
  const enter = script("enter");
  const ways = compileWays(compilation, scene, site, common);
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
  for (const way of ways) linkWay(idle, way.outcome, way, way.to);
  for (const [outcome, to] of Object.entries(anywhere)) link(idle, outcome, to);
  if (scene.zones) linkSpots(compilation, scene, idle, [...ways, ...waysFromEverySpot(scene, anywhere)]);
  return { flow, enter, leave: script("leave"), rearm };
}

/** The way to a "*" handler first notes its item, which only the node after `idle` is told. */
function linkWay(idle: Label, outcome: string, { anyItemOn }: Way, to: Label | Edge): void {
  const note = anyItemOn ? idle.flow.add("pick", dataNode({ op: "pick", keys: ["target"], other: "item" })) : undefined;
  if (note) link(note, anyItemOn as string, to);
  link(idle, outcome, note ?? to);
}

/** Compiles the scripts of things, people, exits and regions, and fills in their `handlers`. */
function compileWays(compilation: Compilation, scene: SurveyedScene, site: Site, common: Edges): Way[] {
  const ways: Way[] = [];
  for (const { id, kind, spec, spot, handlers, guards } of scene.targets.values()) {
    const own = { ...within(site, id), where: whereOf(scene.id, { kind, id }) };
    for (const [key, script] of compileHandlers(compilation, { spec, guards }, own, "item")) {
      const outcome = `${id}.${key.replace(" ", ".")}`;
      handlers.set(key, outcome);
      ways.push({ outcome, to: jump(script), spot, ...(key.endsWith(` ${ANY}`) && { anyItemOn: id }) });
    }
  }
  for (const exit of scene.exits.values()) {
    const own = within(site, `exits.${exit.id}`);
    const flows = compileHandlers(compilation, exit, own, "item");
    flows.set("go", compileExit(compilation, exit, own, common[SHARED.reply("locked")] as Edge));
    for (const [key, script] of flows) {
      const outcome = `exit:${exit.id}.${key}`;
      exit.handlers.set(key, outcome);
      ways.push({ outcome, to: jump(script), spot: exit.spot });
    }
  }
  for (const { id, spec } of reactingRegions(scene)) {
    const script = compileScript(compilation, spec.step as Script, within(site, `regions.${id}.step`));
    ways.push({ outcome: `${id}/step`, to: jump(script), spot: `region:${id}` });
  }
  return ways;
}

function compileExit(compilation: Compilation, { to, needs, spec }: Exit, site: Site, locked: Edge): string {
  let trip: Script = to === "back" ? { kind: "back" } : [];
  if (compilation.game.ids.scenes.has(to)) {
    const found = spotIn(compilation, to, spec.entry, `${site.where}.entry`);
    trip = { kind: "go", scene: to, spot: found && spec.entry };
  }
  const travel = compileScript(compilation, trip, { ...site, exit: true });
  const refusal = spec.else === undefined ? locked : jump(compileScript(compilation, spec.else, within(site, "else")));
  if (spec.needs === undefined) return travel;
  const { where } = within(site, "needs");
  const gate = compilation.flow(`@${where}`, where).put("needs", testNode(needs));
  link(gate, "yes", jump(travel));
  link(gate, "no", refusal);
  return gate.flow.id;
}

/** A default reply, an intercept and a plain walk can each end at any spot. */
function waysFromEverySpot({ spots }: SurveyedScene, anywhere: Edges): Way[] {
  const replies = Object.entries(anywhere).filter(([outcome]) => /^(@reply|intercept:)/.test(outcome));
  const onward = [...replies, [ARRIVED, DONE] as const];
  return [...spots.keys()].flatMap((spot) => onward.map(([outcome, to]) => ({ outcome, to, spot })));
}

/** In a scene with zones, each edge gets a twin that notes the player's spot on the way to its script. */
function linkSpots(compilation: Compilation, scene: SurveyedScene, idle: Label, ways: readonly Way[]): void {
  const { flow } = idle;
  const noteSpot = (spot: string, to: Edge): Label => {
    const writes = [...forPlayer(compilation, (hero) => [set(hero.spot as Fact, spot)])];
    const note = flow.add("spot", dataNode({ op: "write", writes }));
    link(note, "next", to);
    return note;
  };
  for (const way of ways) {
    const { outcome, to, spot } = way;
    if (spot !== undefined) linkWay(idle, viaSpot(spot, outcome), way, noteSpot(spot, to));
  }
  const itemPairs = Object.entries(compilation.flows.get(SHARED.flow)?.edges[SHARED.itemWith] ?? {});
  for (const { id, spot } of [...scene.targets.values(), ...scene.exits.values()]) {
    const pairs = itemPairs.filter(([pair]) => pair.endsWith(` ${id}`));
    if (spot === undefined || pairs.length === 0) continue;
    const pick = flow.add("pick", dataNode({ op: "pick", keys: ["item", "target"] }));
    link(idle, viaSpot(spot, SHARED.itemWith), pick);
    for (const [pair, to] of pairs) link(pick, pair, noteSpot(spot, to));
  }
}
