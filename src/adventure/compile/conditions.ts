import { didYouMean, InkgateError } from "../../kernel/index.ts";
import { held, ofPlayer, playing } from "../rules/cases.ts";
import type { Fact } from "../rules/facts.ts";
import { allOf, anyOf, is, NEVER, negated, type Test } from "../rules/tests.ts";
import type { Counter, VarSpec } from "../vocabulary/specs.ts";
import type { Condition, Quantity, Value } from "../vocabulary/steps.ts";
import type { Declarations } from "./declarations.ts";
import { problemText, shown } from "./problems.ts";

/** How deep scripts and conditions can nest, and how many parts a game can have in all. */
export const MAX_DEPTH = 200;
export const MAX_PARTS = 2_000_000;
/** How far visits are counted when a line shows them. */
const MOST_VISITS = 9999;

/** Compiles conditions, and notes what they test. */
export class Conditions {
  /** Where each variable is first tested. */
  readonly tested = new Map<string, string>();
  /** How far the visits of a scene must be counted. */
  readonly visitCaps = new Map<string, number>();
  readonly #game: Declarations;
  #parts = 0;

  constructor(game: Declarations) {
    this.#game = game;
  }

  /** Whether there is room for one more part at this depth. Shared or circular data is caught here. */
  admits(depth: number, where: string): boolean {
    const { problems } = this.#game;
    if (depth > MAX_DEPTH) {
      problems.error(
        "too-large",
        where,
        `this nests more than ${MAX_DEPTH} deep.`,
        "Flatten it. Does it contain itself?",
      );
      this.#parts += MAX_PARTS / 100;
    } else if (++this.#parts > MAX_PARTS) {
      const fix = "Use run(name) for a script that stands in many places.";
      if (!problems.list.some(({ code }) => code === "too-large")) {
        problems.error("too-large", where, `the game has more than ${MAX_PARTS} steps and conditions.`, fix);
      }
    } else return true;
    return false;
  }

  test(condition: Condition, where: string, depth = 0): Test {
    const game = this.#game;
    const { problems, items, cast, ids } = game;
    if (!this.admits(depth, where)) return NEVER;
    const placeOf = (item: string): Fact | undefined =>
      problems.known("item", item, items, where) ? items.get(item)?.place : undefined;
    switch (condition?.kind) {
      case "not":
        return negated(this.test(condition.condition, where, depth + 1));
      case "all":
      case "any":
        return (condition.kind === "all" ? allOf : anyOf)(
          condition.conditions.map((part) => this.test(part, where, depth + 1)),
        );
      case "var": {
        const variable = this.#variable(condition.id, where);
        if (typeof variable?.spec === "boolean") return is(variable.fact, true);
        const fix = `Compare it: v.${condition.id}.is(…), .below(…) or .atLeast(…).`;
        if (variable)
          problems.error("bad-condition", where, `"${condition.id}" is no flag, so no condition by itself.`, fix);
        return NEVER;
      }
      case "is":
      case "below":
      case "atLeast":
        return this.#comparison(condition, where);
      case "has": {
        const place = placeOf(condition.item);
        return place ? held(game, place) : NEVER;
      }
      case "lies": {
        const place = placeOf(condition.item);
        return problems.known("scene or character", condition.place, game.places, where) && place
          ? is(place, condition.place)
          : NEVER;
      }
      case "playing":
        return problems.known("character", condition.who, cast, where) ? playing(game, condition.who) : NEVER;
      case "in": {
        const { who, scene } = condition;
        problems.known("scene", scene, ids.scenes, where);
        if (who === undefined) return ofPlayer(game, (hero) => is(hero.scene, scene));
        return problems.known("character", who, cast, where) ? is(cast.get(who)?.scene as Fact, scene) : NEVER;
      }
      case "running":
        return problems.known("timer", condition.timer, ids.timers, where)
          ? negated(is(this.timeLeft(condition.timer), null))
          : NEVER;
      default: {
        const fix = "Use a flag such as v.open, or has(), lies(), playing(), .is(), not(), all() or any().";
        problems.error("bad-condition", where, `${shown(condition)} is not a condition.`, fix);
        return NEVER;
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
    const { problems, facts } = this.#game;
    const [known, counted, parts] = [problems.list.length, facts.length, this.#parts];
    const test = this.test(condition, "A condition");
    this.#parts = parts;
    const [found] = problems.forgetSince(known);
    if (found) throw new Error(problemText(found));
    if (facts.length === counted) return test;
    facts.length = counted;
    throw new InkgateError(
      "A condition asks for visits that the game does not count.",
      "Test them in a script or scene too.",
    );
  }

  /** The fact behind a variable, a visit count or the score. `cap` is how far a count must be known. */
  quantity(of: Quantity, where: string, cap = MOST_VISITS): { fact: Fact; spec: VarSpec } | undefined {
    const game = this.#game;
    const spec = { kind: "upTo", max: Number.MAX_SAFE_INTEGER } as const;
    if (of?.kind === "var")
      return game.problems.known("variable", of.id, game.vars, where) ? game.vars.get(of.id) : undefined;
    if (of?.kind === "score") return { fact: game.score, spec };
    if (of?.kind !== "visits") {
      game.problems.error(
        "bad-shape",
        where,
        `${shown(of)} is not a value.`,
        "Use a variable, visits(scene) or score.",
      );
      return undefined;
    }
    if (!game.problems.known("scene", of.id, game.ids.scenes, where)) return undefined;
    this.visitCaps.set(of.id, Math.max(cap, this.visitCaps.get(of.id) ?? 0));
    return { fact: this.visits(of.id), spec };
  }

  visits(scene: string): Fact {
    return this.#game.mark(`visits:${scene}`, 0);
  }

  timeLeft(timer: string): Fact {
    return this.#game.mark(`timer:${timer}`, null);
  }

  /** Whether a variable of this kind can hold the value. If not, that is reported. Numbers may lie out of range. */
  fits(id: string, spec: VarSpec, value: Value, where: string): boolean {
    const options = typeof spec !== "boolean" && spec.kind === "oneOf" ? spec.options : undefined;
    const flag = typeof spec === "boolean";
    if (options ? options.includes(value as string) : flag ? typeof value === "boolean" : Number.isInteger(value))
      return true;
    const kinds = options ? `one of: ${options.join(", ")}` : flag ? "true or false" : "a whole number";
    const slip = options && typeof value === "string" ? didYouMean(value, options) : "";
    this.#game.problems.error("bad-value", where, `"${id}" cannot be ${shown(value)}.`, `${slip}It is ${kinds}.`);
    return false;
  }

  /** Whether a variable counts. If not, that is reported. */
  counts(id: string, spec: VarSpec, method: string, where: string): spec is Counter {
    if (typeof spec !== "boolean" && spec.kind === "upTo") return true;
    this.#game.problems.error(
      "bad-value",
      where,
      `"${id}" is no counter, so it has no ${method}().`,
      "Declare it with upTo(n).",
    );
    return false;
  }

  #variable(id: string, where: string): { fact: Fact; spec: VarSpec } | undefined {
    if (!this.tested.has(id)) this.tested.set(id, where);
    return this.quantity({ kind: "var", id }, where);
  }

  #comparison({ kind, of, value }: Condition & { kind: "is" | "below" | "atLeast" }, where: string): Test {
    const cap = Math.min(MOST_VISITS, Number(value) + (kind === "is" ? 1 : 0) || 0);
    const found = of.kind === "var" ? this.#variable(of.id, where) : this.quantity(of, where, cap);
    if (!found || (kind !== "is" && !this.counts(of.id, found.spec, kind, where))) return NEVER;
    if (!this.fits(of.id, found.spec, value, where)) return NEVER;
    if (kind === "is") return is(found.fact, value);
    const atLeast: Test = { op: "atLeast", fact: found.fact, value: value as number };
    return kind === "atLeast" ? atLeast : negated(atLeast);
  }
}
