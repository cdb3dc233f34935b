import { isRecord } from "../../kernel/index.ts";
import { ELSE, type Op } from "../rules/ops.ts";
import { ALWAYS } from "../rules/tests.ts";
import { set, type Write, writesIf } from "../rules/writes.ts";
import type { Script, Step, StepOf } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";
import { compileStaging, emitCue, lineOf } from "./cue-steps.ts";
import { Cursor, dataNode } from "./flow-builder.ts";
import { shown } from "./problems.ts";
import type { Scope, Site } from "./site.ts";
import { isStateStep, writesOf } from "./state-steps.ts";
import { compileDialogue, compileTalk } from "./talk.ts";
import { BACK_FLOW, ENDED, tripTo } from "./travel.ts";

/** The steps that each kind of site refuses, and why. */
const LIMITS: readonly {
  applies(scope: Scope): boolean;
  refuses(kind: Step["kind"]): boolean;
  what: string;
  fix: string;
}[] = [
  {
    applies: ({ lane }) => lane !== undefined,
    refuses: (kind) =>
      ["go", "back", "talk", "dialogue", "topic", "end", "flow", "run", "stop", "parallel"].includes(kind),
    what: "in a parallel step",
    fix: "Put it before or after the parallel step.",
  },
  {
    applies: ({ background }) => background !== undefined,
    refuses: (kind) => ["go", "back", "talk", "dialogue", "flow", "run", "parallel"].includes(kind),
    what: "in a background timer",
    fix: "Give the timer background: false, or set a variable that a trigger tests.",
  },
  {
    applies: ({ reply }) => reply === true,
    refuses: (kind) => !["line", "staging", "when", "ladder", "random", "stop"].includes(kind),
    what: "in a default reply, which changes nothing",
    fix: "Use a handler, or one of the scene's intercepts.",
  },
];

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
  cursor.ends.push(...scope.stops);
  cursor.finish();
  return flow.id;
}

export function compileSteps(compilation: Compilation, cursor: Cursor, script: Script, outer: Scope): void {
  if (!compilation.conditions.admits(outer.depth, outer.where)) return;
  if (typeof script === "string") {
    if (script === "") return;
    emitCue(cursor, { type: "line", line: lineOf(compilation, { manner: "say", text: script }, outer) }, outer);
    return;
  }
  const scope = { ...outer, depth: outer.depth + 1 };
  if (Array.isArray(script)) {
    for (const part of script) compileSteps(compilation, cursor, part, scope);
    return;
  }
  const step = script as Step;
  const limit = isRecord(step)
    ? LIMITS.find(({ applies, refuses }) => applies(scope) && refuses(step.kind))
    : undefined;
  if (limit)
    compilation.problems.error("misplaced-step", scope.where, `${step.kind}() cannot stand ${limit.what}.`, limit.fix);
  else if (!isRecord(step) || !compileStep(compilation, cursor, step, scope)) {
    const kind = (step as { kind?: string } | undefined)?.kind;
    const fix =
      kind === "ask"
        ? "A choice stands in talk({ id: ask(…) })."
        : typeof step === "function"
          ? 'Scripts are data. Call it, as in cast.otto("Hello."), or use a hand-written flow.'
          : "A script is a line of text, a step such as give(…) or v.x.set(…), or an array of those.";
    compilation.problems.error("bad-step", scope.where, `${shown(step)} is not a step.`, fix);
  }
}

/** False for something that is no step. */
function compileStep(compilation: Compilation, cursor: Cursor, step: Step, scope: Scope): boolean {
  const { game, problems } = compilation;
  const { where } = scope;
  const steps = (script: Script) => () => compileSteps(compilation, cursor, script, scope);
  if (isStateStep(step)) {
    cursor.write(writesOf(compilation, step, scope));
    return true;
  }
  switch (step.kind) {
    case "line":
      emitCue(cursor, { type: "line", line: lineOf(compilation, step, scope) }, scope);
      break;
    case "staging":
      compileStaging(compilation, cursor, step.cue, scope);
      break;
    case "shared":
      steps(step.script)();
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
      scope.stops.push(...cursor.ends.splice(0));
      break;
    case "moveTo":
      compileMoveTo(compilation, cursor, step, scope);
      break;
    case "go":
      compilation.deedsOf(scope.root).travels ??= where;
      if (!problems.known("scene", step.scene, game.ids.scenes, where)) break;
      compilation.noteTrip(scope.scene, step.scene);
      cursor.call(tripTo(compilation, step.scene, spotIn(compilation, step.scene, step.spot, where)));
      break;
    case "back":
      compilation.deedsOf(scope.root).travels ??= where;
      if (!scope.exit) compilation.backFrom = true;
      else if (compilation.backFrom !== true) compilation.backFrom.add(scope.scene as string);
      cursor.call(BACK_FLOW);
      break;
    case "run":
      if (!problems.known("script", step.script, game.ids.scripts, where)) break;
      compilation.deedsOf(scope.root).runs.set(`scripts.${step.script}`, where);
      cursor.call(scriptFlowId(`scripts.${step.script}`));
      break;
    case "flow": {
      const rules = problems.known("flow", step.flow, game.ids.flows, where) && compilation.handWritten.get(step.flow);
      if (!rules) break;
      for (const outcome of Object.keys(step.branches)) problems.known("outcome", outcome, rules.outcomes, where);
      const arms = [...rules.outcomes.keys()].map((outcome) => [outcome, steps(step.branches[outcome] ?? [])] as const);
      cursor.arms(cursor.node(step.flow, rules.flow), arms);
      break;
    }
    case "end": {
      if (!problems.known("ending", step.ending, game.ids.endings, where)) break;
      const line = step.text === undefined ? undefined : lineOf(compilation, { manner: "end", text: step.text }, scope);
      cursor.write([set(game.ending, step.ending), set(game.lastLine, line?.id ?? null)]);
      emitCue(cursor, { type: "end", ending: step.ending, line }, {});
      cursor.leadTo({ kind: "unwind", target: ENDED });
      break;
    }
    default:
      return false;
  }
  return true;
}

function compileWhen(compilation: Compilation, cursor: Cursor, step: StepOf<"when">, scope: Scope): void {
  if (!scope.reply && onlyWrites(step, 0)) {
    cursor.write(foldedWrites(compilation, step, scope));
    return;
  }
  const test = compilation.conditions.test(step.condition, scope.where);
  cursor.arms(cursor.node("test", dataNode({ op: "test", test })), [
    ["yes", () => compileSteps(compilation, cursor, step.script, scope)],
    ["no", () => compileSteps(compilation, cursor, step.otherwise, scope)],
  ]);
}

/** A `when` that shows nothing needs no beat of its own. Only shallow ones are looked into. */
function onlyWrites(script: Script, depth: number): boolean {
  if (depth > 6 || typeof script !== "object" || script === null) return false;
  if (Array.isArray(script)) return script.length <= 64 && script.every((part) => onlyWrites(part, depth + 1));
  const step = script as Step;
  return step.kind === "when"
    ? onlyWrites(step.script, depth + 1) && onlyWrites(step.otherwise, depth + 1)
    : isStateStep(step);
}

function foldedWrites(compilation: Compilation, script: Script, scope: Scope): readonly Write[] {
  if (!compilation.conditions.admits(scope.depth, scope.where)) return [];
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

function compileOptions(
  compilation: Compilation,
  cursor: Cursor,
  step: StepOf<"ladder" | "random">,
  scope: Scope,
): void {
  const { kind, options } = step;
  const key = compilation.claim(kind, scope.owner, step.key, scope.where);
  const last = options.length - 1;
  if (last < 1) {
    if (last < 0)
      compilation.problems.error("bad-step", scope.where, `${kind}() is empty.`, "Give it at least one script.");
    compileSteps(compilation, cursor, options, scope);
    return;
  }
  const uses = kind === "ladder" ? compilation.game.mark(`ladder:${key}`, 0) : undefined;
  const outcomes = options.map((_, index) => (uses && index === last ? ELSE : String(index)));
  const op: Op = uses
    ? { op: "branch", fact: uses, cases: new Set(outcomes) }
    : { op: "chance", id: key, count: options.length };
  const arms = options.map((option, index) => {
    const write = (): void => {
      if (uses && index < last) cursor.write([set(uses, index + 1)]);
      compileSteps(compilation, cursor, option, scope);
    };
    return [outcomes[index] as string, write] as const;
  });
  cursor.arms(cursor.node(kind, dataNode(op)), arms);
}

function compileParallel(compilation: Compilation, cursor: Cursor, { lanes }: StepOf<"parallel">, scope: Scope): void {
  const fork = { op: "fork" as const, flow: cursor.flow.id, node: "", until: "" };
  fork.node = cursor.beat(fork).name;
  for (const [lane, script] of lanes.entries()) compileSteps(compilation, cursor, script, { ...scope, lane });
  const join = cursor.node("join", dataNode({ op: "test", test: ALWAYS }));
  fork.until = join.name;
  cursor.from(join, "yes");
}

function compileMoveTo(
  compilation: Compilation,
  cursor: Cursor,
  { who: id, scene, spot }: StepOf<"moveTo">,
  scope: Scope,
): void {
  const { game, problems } = compilation;
  const who = problems.known("character", id, game.cast, scope.where) ? game.cast.get(id) : undefined;
  if ((scene !== null && !problems.known("scene", scene, game.ids.scenes, scope.where)) || !who) return;
  const surveyed = compilation.scenes.get(scene ?? "");
  const usual = surveyed?.spots.has(`person:${id}`) ? `person:${id}` : null;
  const key = (scene !== null && spotIn(compilation, scene, spot, scope.where)) || usual;
  if (scene !== null) who.haunts.add(scene);
  if (scene !== null && game.heroes.includes(who)) compilation.noteTrip(scope.scene, scene);
  cursor.write([set(who.scene, scene), ...(who.spot ? [set(who.spot, surveyed?.zones ? key : null)] : [])]);
  emitCue(cursor, { type: "place", who: id, spot: key }, scope);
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
