import { EMPTY } from "../diagrams/forest.ts";
import { Orders } from "../diagrams/order.ts";
import { MOST_LEVELS, Saturation } from "../diagrams/saturation.ts";
import { after, allows, type Clause, type Rule, wanting, writtenBy } from "../model/rules.ts";
import { CONTROL, type State } from "../model/variables.ts";
import type { Relaxation } from "../search/relaxation.ts";
import { Box } from "./box.ts";
import { Landmarks } from "./landmarks.ts";

/** Something that holds in every state of play. It changes a state as little as it must to obey it, within a box. */
type Law = (state: State, box: Box) => boolean;

/** A family of variables whose diagram takes more work than this is left without one. */
const FAMILY_WORK = 3_000_000;

/**
 * What holds wherever play can get to from a root: which values occur, which landmarks each comes after, and which mixes
 * the variables that are written together can have. More is learnt when it is asked for.
 */
export class Invariants {
  readonly root: State;
  /** Every value that may occur. */
  readonly all: Box;
  /** Every rule that may fire. */
  readonly rules: ReadonlySet<Rule>;
  readonly orders: Orders;
  readonly #relaxation: Relaxation;
  /** By fact: how soon it can be had. */
  readonly #times: Float64Array;
  readonly #landmarks: Landmarks;
  readonly #families = new Map<readonly number[], Law | undefined>();
  readonly #learnt: Law[] = [];
  readonly #overlooked: (readonly Clause[])[] = [];

  constructor(relaxation: Relaxation, root: State, may: boolean) {
    const { structure } = relaxation;
    this.root = root;
    this.#relaxation = relaxation;
    relaxation.run(root, { may });
    const rules = relaxation.fired();
    this.rules = new Set(rules);
    this.all = Box.of(structure.base, root);
    this.#times = new Float64Array(structure.base.at(-1) as number);
    for (const [x, size] of structure.sizes.entries()) {
      const times = Array.from({ length: size }, (_, value) => relaxation.timeOf(x, value));
      this.#times.set(times, structure.fact(x, 0));
      this.all.set(
        x,
        [...times.keys()].filter((value) => times[value] !== Infinity),
      );
    }
    this.orders = new Orders(relaxation, root);
    this.#landmarks = new Landmarks(structure, root, rules, this.all, (work) => relaxation.budget.spend(work));
    if (may) this.#learnCompanions();
  }

  /** The soonest first. */
  byTime(x: number, values: readonly number[]): number[] {
    const base = this.#relaxation.structure.fact(x, 0);
    return values.toSorted((a, b) => (this.#times[base + a] as number) - (this.#times[base + b] as number));
  }

  /** The part of a box that some clauses allow, or with `outside`, that one clause does not. Nothing if play has none. */
  narrow(box: Box, clauses: readonly Pick<Clause, "x" | "ok">[], outside = false): Box | undefined {
    const part = box.clone();
    this.#relaxation.budget.spend(10 + (part.only.length >> 6));
    for (const { x, ok } of clauses) {
      const values = part.values(x).filter((value) => (ok[value] === 1) !== outside);
      if (values.length === 0) return undefined;
      part.set(x, values);
      if (!this.#landmarks.apply(part, x)) return undefined;
    }
    return part;
  }

  /** A state of a box that obeys every law, and is much like one that does. Nothing only if there is none. */
  sample(box: Box, like: State = this.root): State | undefined {
    const { structure, budget } = this.#relaxation;
    const state = like.slice();
    const laws = new Set(this.#learnt);
    budget.spend(10 + (state.length >> 3));
    for (let x = 0; x < state.length; x++) {
      if (box.has(x, state[x] as number)) continue;
      state[x] = box.isKnown(x) ? (box.only[x] as number) : (this.byTime(x, box.values(x))[0] as number);
      const law = this.#lawOf(structure.family[x] as number[]);
      if (law) laws.add(law);
    }
    // What was chosen freely has yet to be tried against the landmarks and the other laws. One law may undo another's choice.
    const free = new Set<number>();
    const noteFree = (): void => {
      for (let x = 0; x < state.length; x++) if (state[x] !== like[x] && !box.isKnown(x)) free.add(x);
    };
    noteFree();
    for (const law of laws) {
      if (!law(state, box)) return undefined;
      noteFree();
    }
    for (const clauses of this.#overlooked) {
      if (!allows(clauses, state)) continue;
      const loose = clauses.find((clause) => !box.inside(clause));
      if (!loose) return undefined;
      state[loose.x] = box.outside(loose);
      free.add(loose.x);
    }
    const chosen = [...free].sort((a, b) => a - b).map((x) => structure.single(x, state[x] as number));
    if (chosen.length === 0) return state;
    const within = (part: Box | undefined): State | undefined => part && this.sample(part, like);
    const first = chosen.slice(0, 1);
    return (
      (chosen.length > 1 ? within(this.narrow(box, chosen)) : undefined) ??
      within(this.narrow(box, first)) ??
      within(this.narrow(box, first, true))
    );
  }

  /** A box without those values of some variables that the laws rule out in it: with an empty pack, nothing is held. */
  tightened(whole: Box, variables: readonly number[], like: State): Box | undefined {
    const { structure } = this.#relaxation;
    let box: Box | undefined = whole;
    for (const x of variables) {
      for (const value of whole.values(x)) {
        const part = box && this.narrow(box, [structure.single(x, value)]);
        if (!part || !this.sample(part, like)) box &&= this.narrow(box, [structure.single(x, value)], true);
      }
    }
    return box;
  }

  /** False only if play never meets all these clauses at once. */
  allows(clauses: readonly Clause[]): boolean {
    const box = this.narrow(this.all, clauses);
    return box !== undefined && this.sample(box) !== undefined;
  }

  /** Looks for a law against some clauses, over more and more of the variables that they depend on, with `work` for each try. */
  refute(clauses: readonly Clause[], work: number): boolean {
    const box = this.narrow(this.all, clauses);
    if (!box || this.#isNeverEntered(clauses)) return true;
    for (const variables of this.#circlesOf(clauses)) {
      const law = this.#project([...variables], work);
      if (!law) break;
      if (!law(this.root.slice(), box)) return this.#learnt.push(law) > 0;
    }
    return false;
  }

  /** Whether the landmarks rule out every move that would make some clauses true together. It takes no diagram. */
  #isNeverEntered(clauses: readonly Clause[]): boolean {
    const { structure, budget } = this.#relaxation;
    const mayEnter = (rule: Rule): boolean => {
      const before = clauses.map((clause) => {
        const own = rule.clauses.find(({ x }) => x === clause.x);
        return own ? own.from.filter((old) => clause.ok[after(own, old)] === 1) : clause.from;
      });
      if (before.some(({ length }) => length === 0)) return false;
      const olds = clauses.map(({ x }, at) => wanting(x, before[at] as number[]));
      const enters = clauses.some(({ ok }, at) => before[at]?.some((old) => ok[old] !== 1));
      return enters && this.narrow(this.all, [...rule.clauses, ...olds]) !== undefined;
    };
    const writers = clauses.map(({ x }) => structure.writers[x] as Rule[]);
    budget.spend(writers.reduce((sum, { length }) => sum + length, 0));
    return (
      !allows(clauses, this.root) &&
      !writers.some((some) => some.some((rule) => this.rules.has(rule) && mayEnter(rule)))
    );
  }

  /** Ever more of the variables that some clauses depend on. A family can be most of the game, so it does not come first. */
  *#circlesOf(clauses: readonly Clause[]): Generator<ReadonlySet<number>> {
    const { family, model } = this.#relaxation.structure;
    const own = new Set(clauses.map(({ x }) => x));
    yield own;
    const needed = clauses.flatMap(({ x, ok }) => {
      const givers = this.writersOf([x]).filter((rule) =>
        rule.clauses.some((one) => one.x === x && ok[one.value] === 1),
      );
      const asks = (y: number): boolean => givers.every((rule) => rule.clauses.some((one) => one.x === y));
      return (givers[0]?.clauses ?? []).flatMap(({ x: y }) => (y >= model.steering && !own.has(y) && asks(y) ? y : []));
    });
    if (needed.length > 0) yield new Set([...own, ...needed]);
    const variables = new Set([...own].flatMap((x) => family[x] as number[]));
    while (variables.size <= MOST_LEVELS) {
      yield variables;
      const asked = this.#askedBy([...variables], variables);
      if (asked.size === 0) break;
      // First what most of the rules ask, and last where the heroes are, which would bring in the whole game.
      const puzzles = [...asked.keys()].filter((x) => x >= model.steering);
      const common = puzzles.filter((x) => (asked.get(x) as number) > 1 / 3);
      const next = [common, puzzles].find(({ length }) => length > 0) ?? [Math.min(...asked.keys())];
      for (const x of next) for (const y of family[x] as number[]) variables.add(y);
    }
  }

  /** Leaves out some states from now on: they are refuted, or have been reported. */
  overlook(clauses: readonly Clause[]): void {
    // A menu or a scene is the last thing to change for a state to obey, as it has so many values to go through.
    this.#overlooked.push(clauses.toSorted((a, b) => b.x - a.x));
  }

  /** The rules that may fire, and that write any of some variables. */
  writersOf(variables: readonly number[]): Rule[] {
    const { writers } = this.#relaxation.structure;
    return [...new Set(variables.flatMap((x) => writers[x] as Rule[]))].filter((rule) => this.rules.has(rule));
  }

  /** The other variables that the writers of some ask about, each with the share of those that do. */
  #askedBy(written: readonly number[], known: ReadonlySet<number>): Map<number, number> {
    const rules = this.writersOf(written);
    const asked = new Map<number, number>();
    for (const { clauses } of rules)
      for (const { x } of clauses)
        if (!known.has(x) && !this.all.isKnown(x)) asked.set(x, (asked.get(x) ?? 0) + 1 / rules.length);
    return asked;
  }

  /**
   * What changes as a script hands over to another hero has a law with who plays, and where. So has a follower, or the
   * memory of the last scene, which changes with nearly every walk.
   */
  #learnCompanions(): void {
    const { structure } = this.#relaxation;
    const { steering } = structure.model;
    const learn = (variables: readonly number[]): void => {
      const law = this.#project(variables, FAMILY_WORK / 3);
      if (law) this.#learnt.push(law);
    };
    const { model } = structure;
    const handsOver = (rule: Rule): boolean =>
      rule.action.move?.intent !== "switch" &&
      model.heroAt(after(rule.clauses.at(-1) as Clause, rule.action.control)) !== model.heroAt(rule.action.control);
    const handovers = steering > 2 ? [...this.rules].filter(handsOver) : [];
    const roles = handovers.flatMap((rule) => {
      const ways = rule.action.rules.filter(handsOver).map(writtenBy);
      return writtenBy(rule).filter((x) => x >= steering && ways.every((way) => way.includes(x)));
    });
    for (let hero = 1; roles.length > 0 && hero < steering; hero++) learn([...new Set([CONTROL, hero, ...roles])]);
    for (const [x, follows] of structure.companions.entries()) {
      if (x < steering || !follows || this.all.isKnown(x)) continue;
      const common = [...this.#askedBy([x], new Set([x, 0]))].flatMap(([y, share]) => (share > 1 / 3 ? y : []));
      learn([x, ...common]);
    }
  }

  #lawOf(family: readonly number[]): Law | undefined {
    if (family.length === 1 || family.length > MOST_LEVELS) return undefined;
    if (!this.#families.has(family))
      this.#families.set(
        family,
        this.#relaxation.budget.apart(() => this.#project(family, FAMILY_WORK)),
      );
    return this.#families.get(family);
  }

  /** The mixes that some variables can have, if every rule finds the others as it wants them. */
  #project(variables: readonly number[], work: number): Law | undefined {
    const { structure, budget } = this.#relaxation;
    return this.orders.attempt(variables, work, (order): Law => {
      const diagram = new Saturation(structure.sizes, order, budget);
      const reached = diagram.reachable(this.root, this.writersOf(variables));
      diagram.forest.release();
      return (state, box) => diagram.pick(state, reached, EMPTY, (x, value) => box.has(x, value));
    });
  }
}
