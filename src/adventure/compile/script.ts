import { isRecord } from "../../kernel/index.ts";
import { set, type Write } from "../rules/writes.ts";
import { isStep, stepMisfit } from "../vocabulary/shapes.ts";
import type { Script, Step, StepOf } from "../vocabulary/steps.ts";
import { compileFlowCall, compileOptions, compileParallel, compileWhen } from "./branches.ts";
import { putIn } from "./close-ups.ts";
import type { Compilation } from "./compilation.ts";
import { compileStaging, emitCue, lineOf } from "./cue-steps.ts";
import { Cursor } from "./flow-builder.ts";
import { compileMeanwhile } from "./meanwhile.ts";
import { canStand } from "./placement.ts";
import { shown } from "./problems.ts";
import { compileQuestion } from "./question.ts";
import type { Scope, Site } from "./site.ts";
import { isStateStep, writesOf } from "./state-steps.ts";
import { knotFlowId, knotRoot } from "./story.ts";
import { compileDialogue, compileTalk } from "./talk.ts";
import { BACK_FLOW, ENDED, tripTo } from "./travel.ts";

export const scriptFlowId = (where: string): string => `@${where}`;

/** Compiles a script to a flow of its own, and returns that flow's id. `first` is written before it. */
export function compileScript(
  compilation: Compilation,
  script: Script,
  site: Site,
  first: readonly Write[] = [],
): string {
  const flow = compilation.flow(scriptFlowId(site.where), site.where);
  const cursor = new Cursor(flow);
  const scope: Scope = { ...site, root: site.where, depth: 0, stops: [] };
  cursor.write(first);
  compileSteps(compilation, cursor, script, scope);
  cursor.ends = cursor.ends.concat(scope.stops);
  cursor.finish();
  return flow.id;
}

export function compileSteps(compilation: Compilation, cursor: Cursor, script: Script, outer: Scope): void {
  const { problems } = compilation;
  const { where, depth } = outer;
  if (!problems.admits(depth, where) || script === "") return;
  const scope = { ...outer, depth: depth + 1 };
  if (typeof script === "string") {
    emitCue(cursor, { type: "line", line: lineOf(compilation, { manner: "say", text: script }, scope) }, scope);
  } else if (Array.isArray(script)) {
    for (const part of script) {
      if (problems.exhausted) break;
      compileSteps(compilation, cursor, part, scope);
    }
  } else if (!isStep(script)) {
    problems.error("bad-step", where, `${shown(script)} is not a step.`, fixForNoStep(script));
  } else if (!problems.misfit(stepMisfit(script), where) && canStand(compilation, script, scope)) {
    compileStep(compilation, cursor, script, scope);
  }
}

function fixForNoStep(value: unknown): string {
  if (isRecord(value) && value.kind === "ask") return "A choice stands in talk({ id: ask(…) }).";
  if (isRecord(value) && "if" in value && "do" in value) {
    return "{ if, do } is a whole handler. Inside a script, write when(condition, …).";
  }
  if (typeof value === "function")
    return 'Scripts are data. Call it, as in cast.otto("Hello."), or use a hand-written flow.';
  return "A script is a line of text, a step such as give(…) or v.x.set(…), or an array of those.";
}

function compileStep(compilation: Compilation, cursor: Cursor, step: Step, scope: Scope): void {
  const { game, problems } = compilation;
  const { where } = scope;
  if (isStateStep(step)) {
    cursor.write(writesOf(compilation, step, scope));
    return;
  }
  switch (step.kind) {
    case "line":
      emitCue(cursor, { type: "line", line: lineOf(compilation, step, scope) }, scope);
      break;
    case "staging":
      compileStaging(compilation, cursor, step.cue, scope);
      break;
    case "shared":
      compileSteps(compilation, cursor, step.script, scope);
      break;
    case "when":
      compileWhen(compilation, cursor, step, scope);
      break;
    case "ladder":
    case "random":
      compileOptions(compilation, cursor, step, scope);
      break;
    case "parallel":
      compileParallel(compilation, cursor, step, scope);
      break;
    case "talk":
      compileTalk(compilation, cursor, step, scope);
      break;
    case "dialogue":
      compileDialogue(compilation, cursor, step, scope);
      break;
    case "topic": {
      const topics = scope.topics ?? new Map();
      if (problems.known("topic", step.topic, topics, where)) cursor.leadTo(topics.get(step.topic));
      break;
    }
    case "stop":
      cursor.anchor();
      for (const end of cursor.ends.splice(0)) scope.stops.push(end);
      break;
    case "moveTo":
      compileMoveTo(compilation, cursor, step, scope);
      break;
    case "type":
      compileQuestion(compilation, cursor, step, scope);
      break;
    case "meanwhile":
      compileMeanwhile(compilation, cursor, step, scope);
      break;
    case "playAs":
      compilation.noteTravel(scope);
      if (game.hero(step.who, where)) cursor.write([set(game.player, step.who)]);
      break;
    case "go":
      compilation.noteTravel(scope);
      if (!problems.known("scene", step.scene, game.ids.scenes, where)) break;
      compilation.noteTrip(scope.scene, step.scene);
      cursor.call(tripTo(compilation, step.scene, spotIn(compilation, step.scene, step.spot, where)));
      break;
    case "back":
      compilation.noteTravel(scope);
      if (compilation.scenes.get(scope.scene ?? "")?.closeUp) compilation.deedsOf(scope.root).closes = true;
      else if (!scope.exit) compilation.backFrom = true;
      else if (compilation.backFrom !== true) compilation.backFrom.add(scope.scene as string);
      cursor.call(BACK_FLOW);
      break;
    case "run":
      if (!problems.known("script", step.script, game.ids.scripts, where)) break;
      compilation.deedsOf(scope.root).runs.add(`scripts.${step.script}`);
      cursor.call(scriptFlowId(`scripts.${step.script}`));
      break;
    case "knot": {
      const root = knotRoot(compilation, step.knot, where);
      if (root === undefined) break;
      compilation.deedsOf(scope.root).runs.add(root);
      cursor.call(knotFlowId(step.knot));
      break;
    }
    case "flow":
      compileFlowCall(compilation, cursor, step, scope);
      break;
    case "end": {
      if (!problems.known("ending", step.ending, game.ids.endings, where)) break;
      const line = step.text === undefined ? undefined : lineOf(compilation, { manner: "end", text: step.text }, scope);
      cursor.write([set(game.ending, step.ending), set(game.lastLine, line?.id ?? null)]);
      emitCue(cursor, { type: "end", ending: step.ending, line }, {});
      cursor.leadTo({ kind: "unwind", target: ENDED });
      break;
    }
  }
}

function compileMoveTo(
  compilation: Compilation,
  cursor: Cursor,
  { who: id, scene, spot }: StepOf<"moveTo">,
  scope: Scope,
): void {
  const { game, problems } = compilation;
  const who = game.character(id, scope.where);
  if (scene === null && who && game.heroes.every((hero) => hero === who)) {
    problems.error(
      "bad-value",
      scope.where,
      `the player "${id}" cannot be in no scene.`,
      "Name a scene, or use end().",
    );
  }
  if ((scene !== null && !problems.known("scene", scene, game.ids.scenes, scope.where)) || !who) return;
  const surveyed = compilation.scenes.get(scene ?? "");
  if (surveyed?.closeUp) {
    problems.error(
      "bad-value",
      scope.where,
      `nobody stands in the close-up "${scene}".`,
      `Open it with go("${scene}").`,
    );
  }
  const usual = surveyed?.spots.has(`person:${id}`) ? `person:${id}` : null;
  const key = (scene !== null && spotIn(compilation, scene, spot, scope.where)) || usual;
  if (scene !== null) who.haunts.add(scene);
  if (scene !== null && game.heroes.includes(who)) {
    compilation.noteTrip(scope.scene, scene);
    compilation.deedsOf(scope.root).movesHero = true;
  }
  cursor.write([...putIn(who, scene), ...(who.spot ? [set(who.spot, surveyed?.zones ? (key ?? "start") : null)] : [])]);
  emitCue(cursor, { type: "place", who: id, scene, spot: key }, scope);
}

/** The key in a scene's `spots` for a name that a maker used. */
export function spotIn(
  { spotNames, problems }: Compilation,
  scene: string,
  name: string | undefined,
  where: string,
): string | undefined {
  if (name === undefined) return undefined;
  const names = {
    has: (id: string) => spotNames.get(id)?.has(scene) === true,
    keys: () => [...spotNames.keys()].filter(names.has),
  };
  return problems.known("spot", name, names, where) ? spotNames.get(name)?.get(scene) : undefined;
}
