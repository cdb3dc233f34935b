import { didYouMean, isRecord } from "../../kernel/index.ts";
import type { Fact } from "../rules/facts.ts";
import { held, isIn, ofPlayer, playing } from "../rules/player-tests.ts";
import { allOf, anyOf, is, NEVER, negated, type Test } from "../rules/tests.ts";
import { canHold, folded, isKind, optionsOf, valuesOf } from "../rules/variables.ts";
import type { Operand } from "../rules/writes.ts";
import { conditionMisfit, isCondition } from "../vocabulary/shapes.ts";
import type { Counter, VarSpec } from "../vocabulary/specs.ts";
import type { Condition, Quantity, Value } from "../vocabulary/steps.ts";
import type { Declarations } from "./declarations.ts";
import { problemText, shown } from "./problems.ts";

/** How far visits are counted when a line shows them. */
const MOST_VISITS = 9999;

/** Compiles conditions, and notes what they test. */
export class Conditions {
  /** Where each variable is first tested. */
  readonly tested = new Map<string, string>();
  /** How far the visits of a scene must be counted. */
  readonly visitCaps = new Map<string, number>();
  /** For each text variable, the folded texts that it is tested for. */
  readonly texts = new Map<string, Set<string>>();
  readonly #game: Declarations;
  /** The game is compiled, so it can count nothing new. */
  #late = false;

  constructor(game: Declarations) {
    this.#game = game;
  }

  test(condition: Condition, where: string, depth = 0): Test {
    const { problems } = this.#game;
    if (!problems.admits(depth, where)) return NEVER;
    if (!isCondition(condition)) {
      const operators = typeof condition === "boolean" ? " JavaScript's !, === and > cannot look at the game." : "";
      const fix = `Use a flag such as v.open, or has(), lies(), playing(), .is(), not(), all() or any().${operators}`;
      problems.error("bad-condition", where, `${shown(condition)} is not a condition.`, fix);
      return NEVER;
    }
    return (!problems.misfit(conditionMisfit(condition), where) && this.#compiled(condition, where, depth)) || NEVER;
  }

  /** The test, or something false once a problem is reported. */
  #compiled(condition: Condition, where: string, depth: number): Test | false | undefined {
    const game = this.#game;
    const { problems, ids } = game;
    switch (condition.kind) {
      case "not":
        return negated(this.test(condition.condition, where, depth + 1));
      case "all":
      case "any": {
        const tests: Test[] = [];
        for (const part of condition.conditions) {
          if (problems.exhausted) break;
          tests.push(this.test(part, where, depth + 1));
        }
        return condition.kind === "all" ? allOf(tests) : anyOf(tests);
      }
      case "var":
        return this.#flag(condition.id, where);
      case "is":
      case "below":
      case "atLeast":
        return this.#comparison(condition, where);
      case "has": {
        const item = game.item(condition.item, where);
        return item && held(game, item.place);
      }
      case "lies": {
        const item = game.item(condition.item, where);
        const known = problems.known("scene, character or item", condition.place, game.places, where);
        return known && item && is(item.place, condition.place);
      }
      case "playing":
        return game.character(condition.who, where) && playing(game, condition.who);
      case "in": {
        problems.known("scene", condition.scene, ids.scenes, where);
        if (condition.who === undefined) return ofPlayer(game, (hero) => isIn(hero, condition.scene));
        const who = game.character(condition.who, where);
        return who && isIn(who, condition.scene);
      }
      case "running": {
        const known = problems.known("timer", condition.timer, ids.timers, where);
        return known && negated(is(game.mark(`timer:${condition.timer}`, null), null));
      }
    }
  }

  /** Tests the ids in what only the screen reads: a condition, or every `if` below a list or table. */
  checkWithin(value: unknown, where: string, depth = 0): void {
    if (typeof value !== "object" || value === null || depth > 8) return;
    if (depth === 0 && "kind" in value) this.test(value as Condition, where);
    else {
      for (const [key, part] of Object.entries(value)) {
        if (key === "if") this.test(part, `${where}.if`);
        else this.checkWithin(part, `${where}.${key}`, depth + 1);
      }
    }
  }

  /** A condition that the screen brings once the game is compiled. */
  late(condition: Condition): Test {
    let test = NEVER;
    this.#late = true;
    const [found] = this.#game.problems.apart(() => {
      test = this.test(condition, "A condition");
    });
    if (found) throw new Error(problemText(found));
    return test;
  }

  /** The fact behind a variable, a visit count or the score. `cap` is how far a count must be known. */
  quantity(of: Quantity, where: string, cap = MOST_VISITS): { fact: Fact; spec: VarSpec } | undefined {
    const game = this.#game;
    const spec = { kind: "upTo", max: Number.MAX_SAFE_INTEGER } as const;
    const { problems } = game;
    if (of?.kind === "var") return game.variable(of.id, where);
    if (of?.kind === "score") return { fact: game.score, spec };
    if (of?.kind !== "visits") {
      problems.error("bad-shape", where, `${shown(of)} is not a value.`, "Use a variable, visits(scene) or score.");
      return undefined;
    }
    if (!problems.known("scene", of.id, game.ids.scenes, where)) return undefined;
    const counted = this.visitCaps.get(of.id);
    if (this.#late && cap > (counted ?? -1)) {
      const what = `the game does not count the visits of "${of.id}" that far.`;
      problems.error("bad-condition", where, what, "Test them in a script or scene too.");
      return undefined;
    }
    this.visitCaps.set(of.id, Math.max(cap, counted ?? 0));
    return { fact: this.visits(of.id), spec };
  }

  /** A whole number, or the fact of a counter, a visit count or the score. Anything else is reported. */
  operand(amount: unknown, where: string, cap?: number): Operand | undefined {
    const { problems } = this.#game;
    if (Number.isSafeInteger(amount)) return amount as number;
    if (!isRecord(amount)) {
      const fix =
        "Give a whole number or a counter. JavaScript's + and - cannot look at the game: write .add() or .subtract().";
      problems.error("bad-value", where, `${shown(amount)} is not a whole number.`, fix);
      return undefined;
    }
    const found = this.quantity(amount as Quantity, where, cap);
    if (!found || isKind(found.spec, "upTo")) return found?.fact;
    const fix = "Only counters stand for numbers. Declare it with upTo(n), or test its values with when().";
    problems.error("bad-value", where, `"${found.fact.id}" is no counter.`, fix);
    return undefined;
  }

  visits(scene: string): Fact {
    return this.#game.mark(`visits:${scene}`, 0);
  }

  /** Whether a variable of this kind can hold the value. If not, that is reported. Numbers may lie out of range. */
  fits(id: string, spec: VarSpec, value: unknown, where: string): value is Value {
    const counts = isKind(spec, "upTo");
    if (counts ? Number.isInteger(value) : canHold(spec, value)) return true;
    const kinds = counts ? "a whole number" : valuesOf(spec);
    const slip = isKind(spec, "oneOf") && typeof value === "string" ? didYouMean(value, spec.options) : "";
    this.#game.problems.error("bad-value", where, `"${id}" cannot be ${shown(value)}.`, `${slip}It is ${kinds}.`);
    return false;
  }

  /** Whether a variable counts. If not, that is reported. */
  counts(id: string, spec: VarSpec, method: string, where: string): spec is Counter {
    if (isKind(spec, "upTo")) return true;
    const what = `"${id}" is no counter, so it has no ${method}().`;
    this.#game.problems.error("bad-value", where, what, "Declare it with upTo(n).");
    return false;
  }

  #variable(id: string, where: string): { fact: Fact; spec: VarSpec } | undefined {
    if (!this.tested.has(id)) this.tested.set(id, where);
    return this.quantity({ kind: "var", id }, where);
  }

  #flag(id: string, where: string): Test | undefined {
    const variable = this.#variable(id, where);
    if (typeof variable?.spec === "boolean") return is(variable.fact, true);
    const fix = `Compare it: v.${id}.is(…), .below(…) or .atLeast(…).`;
    if (variable)
      this.#game.problems.error("bad-condition", where, `"${id}" is no flag, so no condition by itself.`, fix);
    return undefined;
  }

  #isNumber({ kind, id }: Quantity): boolean {
    return kind !== "var" || isKind(this.#game.vars.get(id)?.spec, "upTo");
  }

  /** Two variables that are no counters are compared value by value. */
  #same(one: Quantity, another: Quantity, where: string): Test {
    const specs = [one, another].map(({ id }) => this.#variable(id, where)?.spec);
    if (!specs.every((spec) => spec !== undefined)) return NEVER;
    const listed = specs.flatMap((spec) => optionsOf(spec) ?? []);
    const shared = new Set(listed.filter((value) => specs.every((spec) => canHold(spec, value))));
    if (shared.size === 0) {
      const fix = "Compare two flags, two oneOf variables with a text in common, or a text() with a oneOf.";
      this.#game.problems.error("bad-value", where, `"${one.id}" cannot be compared with "${another.id}".`, fix);
    }
    const both = (value: Value): Test => allOf([one, another].map((of) => this.test({ kind: "is", of, value }, where)));
    return anyOf([...shared].map(both));
  }

  #between(kind: "is" | "below" | "atLeast", one: Quantity, another: Quantity, where: string): Test {
    // Visits need counting only as far as what they are compared with can go.
    const read = (of: Quantity, rival: Quantity): Operand | undefined => {
      const spec = rival.kind === "var" ? this.#game.vars.get(rival.id)?.spec : undefined;
      const cap = isKind(spec, "upTo") ? Math.min(MOST_VISITS, spec.max + 1) : MOST_VISITS;
      return this.operand(of, where, cap);
    };
    const [fact, other] = [read(one, another), read(another, one)];
    if (typeof fact !== "object" || typeof other !== "object") return NEVER;
    const test: Test = { op: kind === "is" ? "same" : "notBelow", fact, other };
    return kind === "below" ? negated(test) : test;
  }

  #comparison({ kind, of, value }: Condition & { kind: "is" | "below" | "atLeast" }, where: string): Test {
    if (isRecord(value)) {
      const numbers = kind !== "is" || [of, value as Quantity].some((one) => this.#isNumber(one));
      return numbers ? this.#between(kind, of, value as Quantity, where) : this.#same(of, value as Quantity, where);
    }
    const cap = Math.min(MOST_VISITS, Number(value) + (kind === "is" ? 1 : 0) || 0);
    const found = of.kind === "var" ? this.#variable(of.id, where) : this.quantity(of, where, cap);
    if (!found || (kind !== "is" && !this.counts(of.id, found.spec, kind, where))) return NEVER;
    if (!this.fits(of.id, found.spec, value, where)) return NEVER;
    if (isKind(found.spec, "text")) {
      const text = folded(value as string);
      this.texts.set(of.id, (this.texts.get(of.id) ?? new Set<string>()).add(text));
      return { op: "reads", fact: found.fact, value: text };
    }
    if (kind === "is") return is(found.fact, value);
    const atLeast: Test = { op: "atLeast", fact: found.fact, value: value as number };
    return kind === "atLeast" ? atLeast : negated(atLeast);
  }
}
