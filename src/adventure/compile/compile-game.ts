import { MAX_BEATS } from "../../graph/index.ts";
import { InkgateError, isRecord } from "../../kernel/index.ts";
import type { Program } from "../rules/program.ts";
import type { Test } from "../rules/tests.ts";
import { spotNamed } from "../rules/walking.ts";
import type { Game } from "../vocabulary/specs.ts";
import type { Condition } from "../vocabulary/steps.ts";
import { bagsOf, declareAppearances } from "./appearances.ts";
import { Compilation } from "./compilation.ts";
import { Declarations } from "./declarations.ts";
import { Cursor, dataNode, FlowBuilder, link } from "./flow-builder.ts";
import { declareFlows } from "./hand-written.ts";
import { checkLeaves } from "./placement.ts";
import { MAX_DEPTH, type Problem, Problems, problemText, shown } from "./problems.ts";
import { compileScene } from "./scene.ts";
import { compileScript } from "./script.ts";
import { compileSharedMoves } from "./shared-moves.ts";
import { compileStory } from "./story.ts";
import { surveyScene } from "./survey.ts";
import { declareTimers } from "./timers.ts";
import { branchOnPlayer, compileTravel, countVisit, ENDED, HERE, type Threshold } from "./travel.ts";

/** A game that cannot run, with every reason. */
export class GameError extends InkgateError {
  override name = "GameError";
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const count = problems.length === 1 ? "a problem" : `${problems.length} problems`;
    const first = problems.slice(0, 20).map(problemText);
    const fix = first.length < problems.length ? "inkgate check --json lists them all." : "Then try again.";
    super(`The game has ${count}:\n${first.join("\n")}`, fix);
    this.problems = problems;
  }
}

export function isGame(value: unknown): value is Game {
  return isRecord(value) && value.kind === "game";
}

const MOST_SCRIPT_BEATS = 2_000_000;

const compiled = new WeakMap<Game, { program: Program; compilation: Compilation }>();

/** Compiles a game once, however wrong it is. Its program is fit to run only if `compilation.problems` is empty. */
export function compileAnyway(game: Game): { program: Program; compilation: Compilation } {
  if (!isGame(game)) throw new InkgateError(`${shown(game)} is not a game.`, "Pass what game({ … }) returns.");
  const result = compiled.get(game) ?? build(game);
  compiled.set(game, result);
  return result;
}

export function compile(game: Game): Program {
  const { program, compilation } = compileAnyway(game);
  if (compilation.problems.list.length > 0) throw new GameError(compilation.problems.list);
  return program;
}

function build(source: Game): { program: Program; compilation: Compilation } {
  const game = new Declarations(source, new Problems());
  const compilation = new Compilation(game);
  const { spec } = game;
  for (const key of ["scenes", "scripts", "timers", "flows"] as const) checkTable(game, key);
  const compileTimers = declareTimers(compilation);
  declareFlows(compilation);
  const items = declareAppearances(compilation);
  surveyScenes(compilation);

  const intro =
    spec.intro === undefined ? undefined : compileScript(compilation, spec.intro, { where: "intro", owner: "intro" });
  const common = compileSharedMoves(compilation, items);
  const scenes = new Map([...compilation.scenes].map(([id, scene]) => [id, compileScene(compilation, scene, common)]));
  for (const [id, script] of Object.entries(spec.scripts ?? {})) {
    compileScript(compilation, script, { where: `scripts.${id}`, owner: `scripts.${id}` });
  }
  compileTimers();
  if (spec.story) compileStory(compilation, spec.story);
  for (const [where, value] of game.problems.conditional) compilation.conditions.checkWithin(value, where);
  for (const finish of compilation.questions) finish();
  compileTravel(compilation, scenes);
  checkLeaves(compilation);
  const main = mainFlow(compilation, scenes, intro);

  const tests = new WeakMap<Condition, Test>();
  const program: Program = {
    id: spec.id,
    spec,
    view: game.view,
    main,
    facts: game.facts,
    player: game.player,
    ending: game.ending,
    lastLine: game.lastLine,
    now: game.now,
    owed: game.owed,
    score: game.score,
    vars: game.vars,
    cast: game.cast,
    heroes: game.heroes,
    items: game.items,
    verbs: game.verbs,
    callable: compilation.flows,
    sources: compilation.sources,
    maxScore: compilation.maxScore,
    otherItem: game.shownItem,
    bags: bagsOf(compilation),
    mostBeats: mostBeatsOf(compilation),
    endings: [...game.ids.endings],
    goals: spec.goals ?? [...game.ids.endings],
    scenes: compilation.scenes,
    timers: [...compilation.timers.values()],
    flows: compilation.handWritten,
    lines: compilation.lines,
    draws: compilation.draws,
    sounds: compilation.soundsPlayed,
    testOf(condition) {
      const test = tests.get(condition) ?? compilation.conditions.late(condition);
      tests.set(condition, test);
      return test;
    },
  };
  return { program, compilation };
}

/** Room for every script to be played through, with those that it runs, so that only a loop goes past it. */
function mostBeatsOf({ flows, game }: Compilation): number {
  if (game.spec.story?.loops) return MOST_SCRIPT_BEATS;
  const lengths = new Map<string, number>();
  const lengthOf = (id: string, depth: number): number => {
    let length = lengths.get(id);
    if (length !== undefined || depth > MAX_DEPTH) return length ?? 0;
    lengths.set(id, 0);
    length = 0;
    for (const node of Object.values(flows.get(id)?.nodes ?? {})) {
      length += 1 + (node.kind === "call" && node.flow.startsWith("@scripts.") ? lengthOf(node.flow, depth + 1) : 0);
    }
    lengths.set(id, length);
    return length;
  };
  let total = 0;
  for (const id of flows.keys()) total += lengthOf(id, 0);
  return Math.max(MAX_BEATS, Math.min(2 * total, MOST_SCRIPT_BEATS));
}

/** Each id that the world declares has its entry in `game`, and no other has. */
function checkTable({ problems, ids, spec }: Declarations, key: "scenes" | "scripts" | "timers" | "flows"): void {
  const table = spec[key] ?? {};
  const kind = key.slice(0, -1) as "scene" | "script" | "timer" | "flow";
  for (const id of Object.keys(table)) problems.known(kind, id, ids[key], `game.${key}`);
  for (const id of ids[key]) {
    if (Object.hasOwn(table, id) && table[id] !== undefined) continue;
    const what = `the ${kind} "${id}" is declared but not given.`;
    problems.error("missing", `game.${key}`, what, `Add it to game({ ${key} }).`);
  }
}

function surveyScenes({ game, problems, conditions, scenes, spotNames }: Compilation): void {
  for (const [id, given] of Object.entries(game.spec.scenes ?? {})) {
    const where = `game.scenes.${id}`;
    if (given === undefined) continue;
    if (given?.kind !== "scene") {
      problems.error("bad-shape", where, `${shown(given)} is not a scene.`, `Use what scene("${id}", { … }) returns.`);
    } else if (given.id !== id) {
      problems.error("clashing-id", where, `this scene calls itself ${shown(given.id)}.`, "Use one id in both places.");
    }
    const scene = surveyScene(game, conditions, id, given?.kind === "scene" ? given.spec : {});
    scenes.set(id, scene);
    for (const key of [...scene.spots.keys(), ...scene.targets.keys()]) {
      const name = key.slice(key.indexOf(":") + 1);
      const found = spotNamed(scene, name);
      if (found) spotNames.set(name, (spotNames.get(name) ?? new Map<string, string>()).set(id, found));
    }
  }
  if (![...scenes.values()].some(({ zones }) => zones)) return;
  for (const hero of game.heroes) {
    const first = scenes.get(hero.scene.initial as string);
    const own = `person:${hero.id}`;
    hero.spot = game.mark(`spot:${hero.id}`, !first?.zones ? null : first.spots.has(own) ? own : "start");
  }
}

function mainFlow(
  compilation: Compilation,
  scenes: ReadonlyMap<string, Threshold & { flow: FlowBuilder }>,
  intro: string | undefined,
): FlowBuilder {
  const main = new FlowBuilder("@adventure");
  const first = compilation.game.heroes[0]?.scene.initial as string;
  const cursor = new Cursor(main);
  cursor.beat({ op: "write", writes: countVisit(compilation, first) }, "@start");
  for (const flow of [scenes.get(first)?.enter, intro]) {
    if (flow) cursor.from(cursor.node("@call", { kind: "call", flow }), "done");
  }
  const here = main.put(HERE, dataNode(branchOnPlayer(compilation, ({ scene }) => scene, scenes.keys())));
  cursor.leadTo(here);
  for (const [id, { flow }] of scenes) {
    link(here, id, main.put(id, flow));
    link({ flow: main, name: id }, "done", here);
  }
  main.put(ENDED, dataNode({ op: "ended" }));
  return main;
}
