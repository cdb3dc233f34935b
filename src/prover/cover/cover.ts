import { isNew } from "../collections.ts";
import { allows, type Clause, fire, type Rule, stateAfter, wanting, writtenBy } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import { plan } from "../search/planner.ts";
import type { Relaxation } from "../search/relaxation.ts";
import type { Solver } from "../search/solver.ts";
import type { Scheduler } from "../time/scheduler.ts";
import { Box } from "./box.ts";
import { Contest, type Leaving } from "./contest.ts";
import type { Invariants } from "./invariants.ts";
import { Progress } from "./progress.ts";
import { type Ends, rehearse } from "./rehearsal.ts";
import { steer } from "./steering.ts";

type Deps = {
  readonly solver: Solver;
  readonly invariants: Invariants;
  /** With one, every plan must work in real time. */
  readonly scheduler: Scheduler | undefined;
  /** How hard the planner tries. */
  readonly effort: number;
  /** Hears of a state that no plan was found for, beside one that had one. True if it need not be covered after all. */
  onStuck(state: State, like: State, why: Why, lead?: Rule): boolean;
  /** Hears that a value has been covered for good, and not in one case of many. */
  onProgress?(): void;
};

/** A state has no way to its aim even in the relaxation, or none was found, or the one found cannot be timed. */
export type Why = "barred" | "lost" | "late";

const OPTIONAL_WORK = 100_000;
/** A machine with this many parts in doubt gets a diagram, with this much work for each unit of effort. */
const [FEWEST_PARTS, STEERING_WORK] = [3, 2000];

/** What a plan is to do, short of winning: give a variable some values, or get out of the race that a rule starts. */
type Aim = Leaving | { readonly lead: Rule } | undefined;

/**
 * Shows that a goal can be reached from every state, by covering all that play may reach with boxes that each have a
 * plan. A plan is found for one state, and then rehearsed on its box. Where it is in doubt, the box is first made
 * smaller by plans that settle what was in doubt, and only failing that is it split.
 */
export class Cover {
  /** The variables that boxes were split by, and how often. */
  readonly splits = new Map<number, number>();
  readonly #deps: Deps;
  readonly #relaxation: Relaxation;
  readonly #progress: Progress;
  /** At first a plan that depends on where another hero is waits until that hero has been brought home. */
  #hasty = false;
  /** The variables that are being settled, the outermost first. */
  readonly #settling: number[] = [];
  /** The machines that a diagram has failed to set. */
  readonly #unsteered = new Set<unknown>();
  readonly #contest: Contest;
  /** How many splits deep the way to a goal is. */
  #cases = 0;
  /** Whether the last plan failed for want of time. */
  #late = false;
  #lastRoute: readonly Rule[] = [];

  constructor(deps: Deps) {
    this.#deps = deps;
    this.#relaxation = deps.solver.relaxation;
    this.#progress = new Progress(this.#relaxation.structure);
    this.#contest = new Contest({
      relaxation: this.#relaxation,
      all: deps.invariants.all,
      steers: this.#steers.bind(this),
    });
  }

  /** `home` is a state of the box that the game can be won from, by `walkthrough` if that is known. */
  covers(all: Box, home: State, walkthrough?: readonly Rule[]): boolean {
    const { invariants, scheduler, solver } = this.#deps;
    for (const lead of scheduler?.leads(invariants.rules) ?? []) {
      const box = invariants.narrow(all, lead.clauses);
      if (box && !this.#cover(box, home, { lead })) return false;
    }
    // Closing menus, letting timers run out and walking home leave few states for the puzzles to be solved from.
    const [control, ...heroes] = Array.from({ length: solver.model.steering }, (_, x) =>
      wanting(x, [home[x] as number]),
    );
    let box: Box | undefined = all;
    for (let pass = 0, again = true; again && box; pass++) {
      const before: Box = box;
      this.#hasty = pass === 0;
      box = this.#settle(box, home, control as Clause);
      for (const late of box ? (scheduler?.tooLate(box, home) ?? []) : []) box &&= invariants.narrow(box, [late], true);
      for (const preferred of [...(scheduler?.fuses ?? []), ...heroes]) box &&= this.#settle(box, home, preferred);
      again = pass === 0 || box !== before;
    }
    return !box || this.#cover(box, home, undefined, walkthrough);
  }

  #cover(whole: Box, like: State, aim: Aim, known?: readonly Rule[]): boolean {
    const { invariants, onStuck } = this.#deps;
    const [tried, lowered] = [new Set<number>(), new Set<number>()];
    let [last, route] = [like, known];
    for (let box: Box | undefined = whole; box; ) {
      const sample = invariants.sample(box, last);
      if (!sample) break;
      this.#relaxation.budget.states++;
      if (!route || sample.some((value, x) => value !== last[x])) route = this.#planFor(sample, aim);
      let doubt: true | Clause | undefined = route && this.#attempt(box, sample, route, aim);
      if (doubt === true || (doubt && this.#coversPlainly(box, sample, doubt, aim))) break;
      if (!route || !doubt) {
        const barred = !route && aim && "wanted" in aim && !this.#relaxation.run(sample, { wanted: [aim.wanted] });
        const why = route && this.#late ? "late" : route || barred ? "barred" : "lost";
        if (onStuck(sample, last, why, aim && "lead" in aim ? aim.lead : undefined)) continue;
        return false;
      }
      const poorer = this.#poorer(box, sample, doubt.x, lowered);
      [last, route] = poorer ? [poorer, undefined] : [sample, route];
      if (!route) continue;
      this.#contest.note(route, box);
      const { steering } = this.#deps.solver.model;
      if (this.#hasty && doubt.x < steering) return false;
      // Where heroes could not all be brought to one place, each place is a game of its own.
      const apart = aim ? -1 : box.only.findIndex((value, x) => x < steering && value < 0);
      if (apart >= 0) doubt = wanting(apart, [sample[apart] as number]);
      const plain: boolean = doubt.x < steering || (aim !== undefined && "lead" in aim);
      const smaller: Box | undefined = plain ? box : this.#simplify(box, sample, route, doubt, aim, tried);
      if (smaller === box) {
        this.splits.set(doubt.x, (this.splits.get(doubt.x) ?? 0) + 1);
        const part = invariants.narrow(box, [doubt]);
        this.#cases += aim ? 0 : 1;
        if (part && !this.#cover(part, sample, aim, route)) return false;
        this.#cases -= aim ? 0 : 1;
        tried.clear();
      }
      box = smaller === box ? invariants.narrow(box, [doubt], true) : smaller;
    }
    return true;
  }

  #planFor(state: State, aim: Aim): readonly Rule[] | undefined {
    const { solver, effort, scheduler } = this.#deps;
    const { structure } = this.#relaxation;
    if (!aim) return solver.pursue(state, solver.wins, false, effort);
    if ("lead" in aim) {
      const at = state.slice();
      const route = [aim.lead, ...(this.#planFor(stateAfter(state, [aim.lead]), undefined) ?? [])];
      const isOver = (rule: Rule): boolean => {
        fire(rule, at);
        return rule.ending !== undefined || scheduler?.isCalm(Box.of(structure.base, at)) === true;
      };
      return route.slice(0, route.findIndex(isOver) + 1 || 1);
    }
    const at = state.slice();
    const plays = (rule: Rule): boolean => allows(rule.clauses, at) && fire(rule, at) === undefined;
    if (this.#lastRoute.every(plays) && allows([aim.wanted], at)) return this.#lastRoute;
    // A hero who gets home alone needs nothing to be known of where the others are.
    const { controls, program } = solver.model;
    const walker = program.heroes.length > 1 ? program.heroes[aim.wanted.x - 1]?.id : undefined;
    const helps = ({ action }: Rule): boolean =>
      controls[action.control]?.hero !== walker && action.move?.intent !== "switch";
    const alone =
      walker === undefined ? undefined : plan(this.#relaxation, state, [aim.wanted], { states: effort, ban: helps });
    // Neither a setting nor a running timer is worth solving puzzles for.
    const { x, from } = aim.wanted;
    const isMinor =
      scheduler?.fuses.some((fuse) => fuse.x === x) ||
      (x >= solver.model.steering && from.every((value) => structure.linked(x, value, state[x] as number)));
    const solves = (rule: Rule): boolean =>
      structure.steps[rule.id] !== -1 && rule.action.timer === undefined && !writtenBy(rule).includes(x);
    const ban = isMinor ? solves : undefined;
    this.#lastRoute = (alone ?? plan(this.#relaxation, state, [aim.wanted], { states: effort, ban }))?.route ?? [];
    return this.#lastRoute.length > 0 ? this.#lastRoute : undefined;
  }

  /** Tries a plan of only such rules as ask nothing that the box is in doubt of, but for the variable that it is to change. */
  #coversPlainly(box: Box, sample: State, doubt: Clause, aim: Aim): boolean {
    const { solver, effort } = this.#deps;
    const { steering } = solver.model;
    if (!aim || "lead" in aim || doubt.x < steering) return false;
    const { wanted } = aim;
    const ban = ({ clauses }: Rule): boolean =>
      clauses.some((clause) => clause.x >= steering && clause.x !== wanted.x && !box.inside(clause));
    const route = plan(this.#relaxation, sample, [wanted], { states: effort / 50, ban })?.route;
    if (!route || this.#attempt(box, sample, route, aim) !== true) return false;
    this.#lastRoute = route;
    return true;
  }

  /** True if the plan covers the box. Otherwise what to split it by, if anything would help. */
  #attempt(box: Box, sample: State, first: readonly Rule[], aim: Aim): true | Clause | undefined {
    const { solver, scheduler, effort } = this.#deps;
    const wanted = aim && "wanted" in aim ? [aim.wanted] : [];
    for (let route: readonly Rule[] | undefined = first; route; ) {
      this.#relaxation.budget.spend(20 + 3 * route.length);
      let played: Ends | Clause | undefined = rehearse(
        scheduler?.pinned(box, sample) ?? box,
        sample,
        route,
        wanted,
        solver.goals,
      );
      if (scheduler && "ends" in played)
        played = scheduler.rehearse(box, sample, route, aim && wanted, !!aim && "lead" in aim);
      this.#late = !played;
      if (!played || !("ends" in played)) return played;
      if (!aim || "lead" in aim) return true;
      const strays = this.#progress.advances(box, played, aim.wanted.x)
        ? []
        : this.#progress.strays(played, aim.uncovered);
      if (strays.length === 0) {
        this.#progress.add(box, played);
        return true;
      }
      if (strays.every((x) => wanted.some((clause) => clause.x === x))) return undefined;
      for (const x of strays) wanted.push(wanting(x, aim.uncovered.values(x)));
      route = plan(this.#relaxation, sample, wanted, { states: effort / 10 })?.route;
    }
    return undefined;
  }

  /** Covers parts of a box, so that what is left is surer of the route: first step by step along it, then the doubt. */
  #simplify(
    whole: Box,
    sample: State,
    route: readonly Rule[],
    doubt: Clause,
    aim: Aim,
    tried: Set<number>,
  ): Box | undefined {
    const { structure } = this.#relaxation;
    const { invariants, scheduler } = this.#deps;
    // A door or a dial is best left as the route leaves it.
    const isSetting = (x: number): boolean =>
      structure.model.byIndex[x - 1]?.fact.group === "vars" && !structure.goods[x] && !scheduler?.volatile[x];
    const lastWrites = new Map<number, number>();
    for (const [index, { clauses }] of route.entries())
      for (const { x, writes } of clauses) if (writes) lastWrites.set(x, index);
    const at = sample.slice();
    let [box, like]: [Box | undefined, State] = [whole, sample];
    for (const x of lastWrites.keys()) {
      if (!box || !structure.loads[x] || box.isKnown(x) || !isSetting(x) || !isNew(tried, ~x)) continue;
      box = this.#settle(box, like, structure.single(x, invariants.root[x] as number), true);
      if (box !== whole) return box && invariants.tightened(box, structure.machine[x] as number[], like);
    }
    for (const [index, rule] of route.entries()) {
      const olds = rule.clauses.map(({ x }) => at[x] as number);
      fire(rule, at);
      for (const [place, { x }] of aim && index === route.length - 1 ? [] : rule.clauses.entries()) {
        const old = olds[place] as number;
        if (!box || at[x] === old || x === CONTROL || box.isKnown(x) || !box.has(x, old)) continue;
        const before: Box = box;
        const loops = (value: number): boolean =>
          structure.loops[structure.fact(x, value)] === structure.loops[structure.fact(x, old)];
        if (!loops(at[x] as number)) {
          if (isNew(tried, structure.fact(x, old))) box = this.#leave(box, like, x, box.values(x).filter(loops));
        } else if (
          lastWrites.get(x) === index &&
          isSetting(x) &&
          at[x] !== sample[x] &&
          structure.linked(x, old, at[x] as number) &&
          isNew(tried, ~x)
        )
          box = this.#settle(box, like, wanting(x, [at[x] as number]), true);
        if (box && box !== before) like = invariants.sample(box, like) ?? like;
      }
    }
    return box === whole && !scheduler?.volatile[doubt.x] && isNew(tried, ~doubt.x)
      ? this.#settle(whole, sample, doubt)
      : box;
  }

  /**
   * Takes as many other values of a variable out of a box as it can, the farthest from those preferred first. If that is
   * `optional`, it stops at the first that takes any trouble.
   */
  #settle(whole: Box, like: State, preferred: Clause, optional = false): Box | undefined {
    const { structure, budget } = this.#relaxation;
    const { x, from, ok } = preferred;
    // Settling one part of a mechanism to settle another goes round in circles, so its settings are taken case by case.
    const isPart = (y: number): boolean =>
      (y !== x && structure.machine[y] === structure.machine[x]) ||
      (structure.family[y] === structure.family[x] &&
        whole.values(x).every((value) => structure.linked(x, value, like[x] as number)));
    if (this.#settling.some(isPart)) return whole;
    const steered = this.#steer(whole, like, x);
    if (steered) return steered.rest && this.#settle(steered.rest, like, preferred, optional);
    const distances = structure.distancesTo(x, from);
    const far = (value: number): number =>
      structure.loads[x] ? Math.abs(value - (from[0] as number)) : (distances.get(value) ?? Number.MAX_SAFE_INTEGER);
    const others = this.#deps.invariants.byTime(
      x,
      whole.values(x).filter((value) => ok[value] !== 1),
    );
    let box: Box | undefined = whole;
    this.#settling.push(x);
    try {
      for (const value of others.sort((a, b) => far(b) - far(a))) {
        const before: Box | undefined = box;
        if (!before?.has(x, value)) continue;
        const leave = (): { box: Box | undefined } => ({ box: this.#leave(before, like, x, [value]) });
        ({ box } = (optional ? budget.attempt(OPTIONAL_WORK + 20 * like.length, leave) : leave()) ?? { box });
        if (optional && box?.has(x, value)) break;
      }
      return box;
    } finally {
      this.#settling.pop();
    }
  }

  /** If a variable is one of many loose parts of a machine: the box with all of them set as one state has them. */
  #steer(box: Box, like: State, x: number): { rest: Box | undefined } | undefined {
    const { structure } = this.#relaxation;
    const machine = structure.machine[x] as number[];
    const isLoose = (y: number): boolean =>
      !box.isKnown(y) &&
      box.has(y, like[y] as number) &&
      box.values(y).every((value) => structure.linked(y, value, like[y] as number));
    const parts = isLoose(x) && !this.#contest.underWay && !this.#unsteered.has(machine) ? machine.filter(isLoose) : [];
    if (parts.length < FEWEST_PARTS) return undefined;
    const settings = parts.map((y) => structure.single(y, like[y] as number));
    const end = box.clone();
    for (const { x: y, from } of settings) end.set(y, from);
    const steered = this.#steers(box, machine, end, STEERING_WORK * this.#deps.effort);
    if (!steered) this.#unsteered.add(machine);
    return steered ? { rest: this.#deps.invariants.narrow(box, settings) } : undefined;
  }

  /** A state of a box that is like a sample, but has the least of some goods. */
  #poorer(box: Box, sample: State, x: number, lowered: Set<number>): State | undefined {
    const { invariants } = this.#deps;
    const { structure } = this.#relaxation;
    const least = box.values(x)[0] as number;
    if (!structure.goods[x] || sample[x] === least || !isNew(lowered, structure.fact(x, least))) return undefined;
    const part = invariants.narrow(box, [structure.single(x, least)]);
    return part && invariants.sample(part, sample);
  }

  #steers(box: Box, parts: readonly number[], end: Box, work: number): boolean {
    const { invariants, scheduler } = this.#deps;
    const ends = steer({ relaxation: this.#relaxation, invariants, scheduler, work }, box, parts, end);
    if (ends) this.#progress.add(box, ends);
    return ends !== undefined;
  }

  /** The box without some values of a variable, if plans lead from them to its others. Otherwise the same box. */
  #leave(box: Box, like: State, x: number, values: readonly number[]): Box | undefined {
    const { invariants } = this.#deps;
    const left = wanting(x, values);
    const wanted = wanting(
      x,
      box.values(x).filter((value) => left.ok[value] !== 1),
    );
    if (wanted.from.length === 0) return box;
    const part = invariants.narrow(box, [left]);
    const stays = part && invariants.sample(part, like) && !this.#relaxation.structure.leads(left, wanted);
    const aim = { wanted, uncovered: box };
    if (stays || (part && !this.#contest.run(part, aim, () => this.#cover(part, like, aim)))) return box;
    if (!this.#contest.underWay && this.#cases === 0) this.#deps.onProgress?.();
    return invariants.narrow(box, [wanted]);
  }
}
