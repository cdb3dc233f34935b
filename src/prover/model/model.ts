import { type Fact, type Facts, holds, moveText, type Program, type TargetMove } from "../../adventure/index.ts";
import type { Frame } from "../../graph/index.ts";
import { type Budget, TooLarge } from "../budget.ts";
import { isNew } from "../collections.ts";
import { listOffers } from "./offers.ts";
import { Path, type Setting, TooManyWays } from "./path.ts";
import { type Control, type Opening, type Plan, plansAt } from "./plans.ts";
import { type Action, allows, type Clause, Clauses, FAILS, type Rule } from "./rules.ts";
import { ScriptGraph } from "./script-graph.ts";
import { type Keep, Slice } from "./slice.ts";
import { type Stop, Tracer } from "./trace.ts";
import { CONTROL, MAX_VALUES, type State, type Variable, variablesOf } from "./variables.ts";

/** A state of the real game. With no frames it is a game that has not begun. */
export type Standing = {
  readonly facts: Facts;
  readonly frames: readonly Frame[];
  /** The last move, if it was made in this scene. It says where the hero stands, which the facts do not. */
  readonly lastMove?: TargetMove | undefined;
};

export const NEW_GAME: Standing = { facts: { get: ({ initial }) => initial }, frames: [] };

/** Calls that nest deeper than this at a menu are probably endless, and are left for a search to meet. */
const DEEPEST_LISTED = 12;
const NESTED = "conversations that open inside each other";

/** A game as rules over numbered variables. */
export class Model {
  readonly program: Program;
  readonly graph: ScriptGraph;
  readonly slice: Slice;
  readonly variables: ReadonlyMap<Fact, Variable>;
  /** The variable `x` is at `x - 1`. */
  readonly byIndex: Variable[];
  /** The variables below this one are the control and the heroes' scenes. */
  readonly steering: number;
  /** The ids of the `random` steps that matter. */
  readonly draws: ReadonlySet<string>;
  readonly controls: Control[] = [];
  readonly rules: Rule[] = [];
  readonly clauses = new Clauses();
  /** The small talk that was skipped on the way to an ending, in the rules that are listed so far. */
  readonly #lastWords: { readonly ending: string; readonly talk: string }[] = [];
  /** What keeps some rules from being listed, if anything does. */
  unlisted: string | undefined;
  readonly #keys = new Map<string, number>();
  readonly #actions: (Action[] | undefined)[] = [];
  readonly #unlisted = new Map<Action, Plan>();
  readonly #setting: Setting;
  readonly #tracer: Tracer;
  readonly #quiet: boolean;
  readonly #keep: Keep;
  /** By control and then by the scene of its hero. */
  readonly #nearby: Action[][][] = [];

  constructor(program: Program, root: Standing, budget: Budget, keep: Keep = {}) {
    const keepContent = keep.content === true;
    this.program = program;
    this.graph = new ScriptGraph(program);
    this.slice = new Slice(this.graph, listOffers(this.graph), keep);
    this.variables = variablesOf(program, this.slice, root.facts, keep);
    this.draws = new Set(this.slice.kept.flatMap(({ op }) => (op.op === "chance" ? op.id : [])));
    this.byIndex = [...this.variables.values()];
    this.steering = 1 + program.heroes.length;
    this.#setting = { program, slice: this.slice, variables: this.variables, only: undefined };
    this.#tracer = new Tracer(this.graph, this.#setting, budget, keepContent);
    this.#keep = keep;
    this.#quiet = !keep.restless && this.#isQuiet(root);
    for (const { id } of program.heroes) this.#control({ kind: "idle", hero: id });
    this.#control({
      kind: "running",
      hero: program.player.initial as string,
      node: this.graph.start,
      stack: undefined,
      scene: undefined,
    });
    this.stateOf(root);
  }

  /** Whether every rule is listed. Otherwise only a search state by state is possible. */
  get complete(): boolean {
    return this.unlisted === undefined;
  }

  /**
   * Small talk with only a death ahead is a dead end. This adds to `talks` any that was skipped on the way to one, and is
   * then true: the model must be made again, with those kept.
   */
  skippedLastWords(goals: readonly string[], talks: Set<string>): boolean {
    return this.#lastWords.filter(({ ending, talk }) => !goals.includes(ending) && isNew(talks, talk)).length > 0;
  }

  /** Listing further rules counts against this budget. */
  chargeTo(budget: Budget): void {
    this.#tracer.budget = budget;
  }

  /** How many values each variable has. */
  get sizes(): number[] {
    return [this.complete ? this.controls.length : MAX_VALUES, ...this.byIndex.map(({ values }) => values.length)];
  }

  /** The model's state for a real one, or nothing if this model cannot hold it. It lists any rules that are new. */
  stateOf(standing: Standing): State | undefined {
    const { facts, frames } = standing;
    const state = new Int16Array(this.byIndex.length + 1);
    for (const { x, fact, indexOf } of this.variables.values()) {
      const index = indexOf(facts.get(fact));
      if (index === undefined) return undefined;
      state[x] = index;
    }
    if (this.#quiet && !this.#isQuiet(standing)) return undefined;
    const hero = facts.get(this.program.player) as string;
    const { node, stack } = this.graph.locate(frames);
    const scene = frames.length === 0 ? undefined : (facts.get(this.#placeOf(hero)) as string | undefined);
    const open = node.op.op === "menu" ? this.graph.node(node.flow, "open") : node;
    const waits = frames.length > 0 && this.slice.skip(open) === open;
    state[CONTROL] = this.#control(
      node.op.op === "idle"
        ? { kind: "idle", hero }
        : { kind: waits ? "menu" : "running", hero, node: waits ? node : open, stack, scene },
    );
    for (let control = 0; control < this.controls.length && this.complete; control++) this.actionsAt(control);
    return state;
  }

  actionsAt(control: number): readonly Action[] {
    let actions = this.#actions[control];
    if (actions) return actions;
    const at = this.controls[control] as Control;
    if ("stack" in at && (at.stack?.depth ?? 0) > DEEPEST_LISTED) this.unlisted = NESTED;
    actions = plansAt(at, {
      ...this.#setting,
      graph: this.graph,
      quiet: this.#quiet,
      keep: this.#keep,
    }).flatMap((plan) => this.#action(control, plan) ?? []);
    this.#actions[control] = actions;
    return actions;
  }

  /** The number of a control that stands for one of an earlier release. */
  earlier(hero: string, key: string): number {
    return this.#control({ kind: "earlier", hero, other: key });
  }

  /** Adds a rule at such a control. It can happen, and wins nothing. Its last clause is that of the control. */
  graft(clauses: readonly Clause[], ending?: string): Rule {
    const control = (clauses.at(-1) as Clause).from[0] as number;
    const actions = this.#actions[control] ?? [];
    this.#actions[control] = actions;
    const needs = [this.clauses.of(CONTROL, [control])];
    const action = actions[0] ?? {
      text: undefined,
      move: undefined,
      outcome: undefined,
      timer: undefined,
      control,
      needs,
      rules: [],
    };
    actions[0] = action;
    const nothing = { where: undefined, spot: undefined, luck: [], strides: [], winds: [], shows: [] };
    const rule = { ...nothing, id: this.rules.length, action, clauses, ending, odds: 1, sure: false };
    action.rules.push(rule);
    this.rules.push(rule);
    return rule;
  }

  /** The place among the heroes of whoever plays at a control. Their scene is the variable one past it. */
  heroAt(control: number): number {
    return this.program.heroes.findIndex(({ id }) => id === this.controls[control]?.hero);
  }

  /** What the game waits for in a state, or where a rule can fire. Time passes only at `idle`. */
  controlOf(at: State | Rule): Control {
    return this.controls["action" in at ? at.action.control : (at[CONTROL] as number)] as Control;
  }

  /** The control that a rule leads to, unless it stays at its own. */
  controlAfter({ clauses }: Rule): Control | undefined {
    return this.controls[clauses.at(-1)?.value ?? -1];
  }

  /** The menu with no choices that a rule leads into, where a story has run out of content. */
  looseEndAfter(rule: Rule): { readonly where: string; readonly message: string } | undefined {
    const control = this.controlAfter(rule);
    const { op, flow } = control?.kind === "menu" ? control.node : {};
    const message = op?.op === "menu" ? op.looseEnd : undefined;
    return flow && message !== undefined ? { where: this.program.sources.get(flow.id) ?? flow.id, message } : undefined;
  }

  /** The rules that do something in a state. */
  rulesAt(state: State): Rule[] {
    const control = state[CONTROL] as number;
    const x = 1 + this.heroAt(control);
    if (!this.#nearby[control]) {
      const byScene = (this.byIndex[x - 1] as Variable).values.map((): Action[] => []);
      for (const action of this.actionsAt(control)) {
        for (const scene of action.needs.length > 1 ? (action.needs[0] as Clause).from : byScene.keys())
          byScene[scene]?.push(action);
      }
      this.#nearby[control] = byScene;
    }
    const rules: Rule[] = [];
    for (const action of this.#nearby[control][state[x] as number] as Action[]) {
      for (const rule of this.#rulesFor(action, state))
        if (rule.id >= 0 && allows(rule.clauses, state)) rules.push(rule);
    }
    return rules;
  }

  /** An action's rules, with those for this state among them. */
  #rulesFor(action: Action, state: State): readonly Rule[] {
    const plan = this.complete ? undefined : this.#unlisted.get(action);
    if (!plan || action.rules.some(({ clauses }) => allows(clauses, state))) return action.rules;
    this.#setting.only = state;
    try {
      this.#record(action, this.#waysOf(action.control, plan));
    } finally {
      this.#setting.only = undefined;
    }
    return action.rules;
  }

  #action(control: number, plan: Plan): Action | undefined {
    const { x, indexOf } = this.variables.get(this.#placeOf((this.controls[control] as Control).hero)) as Variable;
    const scenes = plan.scenes?.flatMap((scene) => indexOf(scene) ?? []).sort((a, b) => a - b);
    if (scenes?.length === 0) return undefined;
    const needs: Clause[] = [...(scenes ? [this.clauses.of(x, scenes)] : []), this.clauses.of(CONTROL, [control])];
    const move: TargetMove | undefined = plan.move;
    const action: Action = {
      text: move ? moveText(move) : plan.outcome && `outcome ${plan.outcome}`,
      outcome: plan.outcome,
      move,
      timer: plan.timer,
      control,
      needs,
      rules: [],
    };
    try {
      this.#record(action, this.#waysOf(control, plan));
      return action.rules.some(({ id }) => id >= 0) ? action : undefined;
    } catch (error) {
      if (!(error instanceof TooManyWays)) throw error;
      this.unlisted = `the many branches of "${action.text ?? action.timer ?? "intro"}"`;
      this.#unlisted.set(action, plan);
      return action;
    }
  }

  #waysOf(control: number, { open, scenes }: Plan): (Stop | Opening)[] {
    const at = this.controls[control] as Control;
    const place = this.#placeOf(at.hero);
    const blank = new Path(this.#setting, at.hero);
    const assumed = "scene" in at && at.scene !== undefined ? blank.assume(place, at.scene) : blank;
    const path = scenes ? assumed.within(place, scenes) : assumed;
    return open(path).flatMap((opening): (Stop | Opening)[] =>
      "node" in opening ? this.#tracer.trace(opening) : [opening],
    );
  }

  #record(action: Action, ways: readonly (Stop | Opening)[]): void {
    for (const way of ways) {
      const stop = "at" in way ? way : undefined;
      const ending = typeof stop?.at === "object" ? stop.at.ending : stop?.at === "fails" ? FAILS : undefined;
      const next = stop ? this.#controlAfter(stop) : "control" in way ? way.control : undefined;
      const control = this.clauses.of(CONTROL, [action.control], next ? this.#control(next) : action.control);
      const clauses = [...way.path.clauses(this.clauses, next !== undefined), control];
      const shows = stop && stop.at !== "fails" ? stop.shows : [];
      const winds = this.slice.timers.flatMap(({ left }, timer): Rule["winds"] =>
        next && way.path.wrote(left) ? [[timer, way.path.known(left) as number | null]] : [],
      );
      const strides = stop?.strides ?? [];
      const acts =
        ending !== undefined ||
        shows.length + winds.length + strides.length > 0 ||
        clauses.some(({ writes }) => writes);
      const rule = {
        id: acts ? this.rules.length : -1,
        action,
        clauses,
        ending,
        where: stop?.where,
        luck: stop?.luck ?? [],
        odds: stop?.odds ?? 1,
        sure: stop?.sure ?? true,
        spot: stop?.spot,
        strides,
        winds,
        shows,
      };
      for (let skip = stop?.skips; skip && ending && this.program.endings.includes(ending); skip = skip.below) {
        for (const talk of this.slice.talksSkipped(skip.node)) this.#lastWords.push({ ending, talk });
      }
      action.rules.push(rule);
      if (acts) this.rules.push(rule);
    }
  }

  #controlAfter({ at, path, node, stack }: Stop): Control | undefined {
    const { hero } = path;
    if (at === "menu")
      return { kind: "menu", hero, node, stack, scene: path.known(this.#placeOf(hero)) as string | undefined };
    return at === "idle" ? { kind: "idle", hero } : undefined;
  }

  #control(control: Control): number {
    let key = `${control.hero} ${control.kind} ${"other" in control ? control.other : ""}`;
    if ("node" in control) {
      key += ` ${control.scene} ${control.node.id}`;
      for (let { stack } = control; stack; stack = stack.below) key += ` ${stack.node.id}`;
    }
    let index = this.#keys.get(key);
    if (index === undefined) {
      index = this.controls.push(control) - 1;
      if (index >= MAX_VALUES) throw new TooLarge("conversations open inside each other without end");
      if (index > MAX_VALUES / 2) this.unlisted = NESTED;
      this.#keys.set(key, index);
    }
    return index;
  }

  #placeOf(hero: string): Fact {
    return this.program.cast.get(hero)?.scene as Fact;
  }

  /** Whether no trigger is about to fire. That holds at every `idle` of play, but not in a save from another version. */
  #isQuiet({ facts, frames }: Standing): boolean {
    const { node: rest } = this.graph.locate(frames);
    if (rest.op.op !== "idle") return true;
    return Object.keys(rest.flow.nodes).every((name) => {
      const { op } = this.graph.node(rest.flow, name);
      if (op.op === "test") return !holds(op.test, facts);
      const clears =
        op.op === "write" ? op.writes.filter((write) => write.op === "if" && !name.startsWith("spot")) : [];
      return clears.every(
        (write) =>
          write.op !== "if" ||
          !holds(write.test, facts) ||
          write.yes.every((inner) => inner.op !== "set" || facts.get(inner.fact) === inner.value),
      );
    });
  }
}
