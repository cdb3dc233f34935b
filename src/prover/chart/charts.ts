import { ALWAYS, type Program } from "../../adventure/index.ts";
import { Budget, type Limits, within } from "../budget.ts";
import { type Model, NEW_GAME } from "../model/model.ts";
import { fire, type Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import { shorten } from "../routes/shorten.ts";
import { isStep, moveWords, sceneOf } from "../routes/wording.ts";
import { modelOf } from "../search/model-of.ts";
import type { Relaxation } from "../search/relaxation.ts";
import { Solver } from "../search/solver.ts";

export type ChartNode = {
  readonly id: string;
  readonly label: string;
  /** A second, smaller line: the scene of a step, or the id of a scene. */
  readonly note: string;
  readonly kind: "start" | "scene" | "item" | "talk" | "step" | "goal" | "ending";
};
export type ChartEdge = {
  readonly from: string;
  readonly to: string;
  /** On the map: a `locked` exit has a condition, and a `script` moves the player with no exit. */
  readonly kind: "needs" | "open" | "locked" | "script";
  /** An open exit leads back. */
  readonly both?: true;
};
export type Chart = {
  readonly title: string;
  readonly nodes: readonly ChartNode[];
  readonly edges: readonly ChartEdge[];
};
export type Charts = {
  readonly puzzles: Chart;
  readonly map: Chart;
  /** Endings that the puzzle chart lacks, because no route to them was found. */
  readonly missing: readonly string[];
};

/** The puzzle dependency chart and the map of scenes. */
export function chartsOf(program: Program, limits: Partial<Limits> = {}): Charts {
  const budget = new Budget({ seconds: 60, megabytes: 768, ...limits });
  const name = program.spec.title ?? program.id;
  const nodes = new Map<string, ChartNode>();
  const edges = new Map<string, ChartEdge>();
  const model = within(() => modelOf(program, NEW_GAME, budget));
  const drawn = (ending: string): boolean =>
    !!model && within(() => addPuzzles(model, ending, budget, nodes, edges)) === true;
  const missing = program.endings.filter((ending) => !drawn(ending));
  const puzzles = { title: `${name}: puzzles`, nodes: [...nodes.values()], edges: [...edges.values()] };
  return { puzzles, map: { title: `${name}: map`, ...mapOf(program) }, missing };
}

type Puzzle = { readonly id: string; readonly rules: Set<Rule>; readonly last: Rule };

/** Adds the steps of a walkthrough. One step needs another if, among these steps alone, it cannot be had without it. */
function addPuzzles(
  model: Model,
  ending: string,
  budget: Budget,
  nodes: Map<string, ChartNode>,
  edges: Map<string, ChartEdge>,
): boolean {
  const root = model.stateOf(NEW_GAME) as State;
  const solver = new Solver(model, [ending], budget);
  const relaxation = model.complete ? solver.relaxation : undefined;
  const found = solver.reach(root, solver.wins, false);
  if (!found) return false;
  const route = relaxation ? shorten(relaxation.structure, budget, root, found) : found;

  const keyOf = (rule: Rule): string =>
    `${rule.where ?? ""} ${moveWords(rule)}${rule.ending === undefined ? "" : ` → ${rule.ending}`}`.trim();
  const charted = (rule: Rule): boolean => isStep(model, rule) && model.controlOf(rule).kind !== "running";
  const steps = new Map<string, Puzzle>();
  const state = root.slice();
  for (const rule of route) {
    const id = keyOf(rule);
    if (charted(rule) && !steps.has(id)) {
      steps.set(id, { id, rules: new Set(), last: rule });
      nodes.set(id, nodeOf(model, id, rule, state));
    }
    fire(rule, state);
  }
  const unused = model.rules.filter((rule) => charted(rule) && !steps.get(keyOf(rule))?.rules.add(rule));
  const list = [...steps.values()];
  const needs = relaxation
    ? dependencies(relaxation, root, list, new Set(unused))
    : list.map((_, index) => new Set(index > 0 ? [index - 1] : []));
  for (const [index, direct] of needs.entries()) {
    for (const earlier of direct) {
      const [from, to] = [list[earlier]?.id as string, list[index]?.id as string];
      edges.set(`${from}\n${to}`, { from, to, kind: "needs" });
    }
  }
  return true;
}

/** For each step, the earlier steps that it needs directly. */
function dependencies(
  relaxation: Relaxation,
  root: State,
  steps: readonly Puzzle[],
  unused: ReadonlySet<Rule>,
): Set<number>[] {
  const all = steps.map(() => new Set<number>());
  for (const [index, { rules }] of steps.entries()) {
    relaxation.run(root, { ban: (rule) => unused.has(rule) || rules.has(rule) });
    for (let later = index + 1; later < steps.length; later++) {
      const { rules: ways, last } = steps[later] as Puzzle;
      const alike = [...ways].filter(({ clauses }) => clauses.length >= last.clauses.length);
      if (!alike.some((rule) => relaxation.fires(rule))) all[later]?.add(index);
    }
  }
  return all.map((needed) => {
    const direct = new Set(needed);
    for (const middle of needed) for (const earlier of all[middle] ?? []) direct.delete(earlier);
    return direct;
  });
}

function nodeOf(model: Model, id: string, rule: Rule, before: State): ChartNode {
  const { program } = model;
  const control = model.controlOf(before);
  const anywhere = rule.action.timer !== undefined || rule.where?.startsWith("items.");
  const note = anywhere ? "" : (program.scenes.get(sceneOf(model, before))?.title ?? "");
  const menu = control?.kind === "menu" && control.node.op.op === "menu" ? control.node.op : undefined;
  const label = menu ? `${menu.talk.split(".")[1] ?? menu.talk}: ${rule.action.move?.payload.target}` : moveWords(rule);
  if (rule.ending !== undefined)
    return { id, label, note: `ending: ${rule.ending}`, kind: program.goals.includes(rule.ending) ? "goal" : "ending" };
  return { id, label, note, kind: menu ? "talk" : rule.action.move?.intent === "take" ? "item" : "step" };
}

function mapOf(program: Program): Pick<Chart, "nodes" | "edges"> {
  const starts = program.heroes.map(({ scene }) => scene.initial);
  const nodes = [...program.scenes.values()].map(
    ({ id, title }): ChartNode => ({
      id,
      label: title,
      note: title === id ? "" : id,
      kind: starts.includes(id) ? "start" : "scene",
    }),
  );
  const ways = new Map<string, ChartEdge>();
  const add = (from: string, to: string, kind: ChartEdge["kind"]): void => {
    const known = ways.get(`${from} ${to}`);
    if (from !== to && program.scenes.has(from) && program.scenes.has(to) && (!known || kind === "open"))
      ways.set(`${from} ${to}`, { from, to, kind });
  };
  for (const { id, exits } of program.scenes.values()) {
    for (const { to, needs, present } of exits.values())
      add(id, to, needs === ALWAYS && present === ALWAYS ? "open" : "locked");
  }
  for (const [id, flow] of program.callable) {
    const targets = [...Object.values(flow.nodes), ...Object.values(flow.edges).flatMap(Object.values)];
    for (const target of targets) {
      const trip = /^@go\.([^#]+)/.exec(target?.kind === "call" || target?.kind === "jump" ? target.flow : "")?.[1];
      if (trip !== undefined) add(program.sources.get(id)?.split(".")[0] ?? "", trip, "script");
    }
  }

  // Edges point away from the start, so that the map reads from it outwards.
  const order = new Set<string>(starts.filter((id) => id !== null) as string[]);
  const leaving = new Map<string, ChartEdge[]>(nodes.map(({ id }) => [id, []]));
  for (const way of ways.values()) leaving.get(way.from)?.push(way);
  for (const id of order) for (const { to } of leaving.get(id) ?? []) order.add(to);
  const edges: ChartEdge[] = [];
  for (const way of [...new Set([...order, ...program.scenes.keys()])].flatMap((id) => leaving.get(id) ?? [])) {
    if (!ways.has(`${way.from} ${way.to}`)) continue;
    const hasBackExit = [...(program.scenes.get(way.to)?.exits.values() ?? [])].some(({ to }) => to === "back");
    const both = ways.get(`${way.to} ${way.from}`)?.kind === "open";
    if (both) ways.delete(`${way.to} ${way.from}`);
    ways.delete(`${way.from} ${way.to}`);
    edges.push(both || hasBackExit ? { ...way, both: true } : way);
  }
  return { nodes, edges };
}
