import { playing } from "../rules/cases.ts";
import type { Fact } from "../rules/facts.ts";
import type { Character } from "../rules/program.ts";
import { anyOf, is } from "../rules/tests.ts";
import { clampedSum, set, type Write, writesIf } from "../rules/writes.ts";
import type { Step, StepOf } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";
import { shown } from "./problems.ts";
import type { Site } from "./site.ts";

const KINDS = ["set", "add", "give", "put", "lose", "follow", "timer", "award"] as const;
export type StateStep = StepOf<(typeof KINDS)[number]>;

/** Whether a step only changes state. */
export function isStateStep(step: Step): step is StateStep {
  return (KINDS as readonly string[]).includes(step.kind);
}

export function writesOf(compilation: Compilation, step: StateStep, { where, owner }: Site): readonly Write[] {
  const { game, problems, conditions } = compilation;
  if (step.kind === "set" || step.kind === "add") {
    const { fact, spec } = conditions.quantity({ kind: "var", id: step.id }, where) ?? {};
    if (!fact || spec === undefined) return [];
    compilation.varsSet.add(step.id);
    if (step.kind === "add") {
      const fine = conditions.counts(step.id, spec, "add", where) && conditions.fits(step.id, spec, step.by, where);
      return fine ? [{ op: "add", fact, by: step.by, max: spec.max }] : [];
    }
    if (!conditions.fits(step.id, spec, step.value, where)) return [];
    const counter = typeof spec !== "boolean" && spec.kind === "upTo";
    return [set(fact, counter ? clampedSum(step.value, { by: 0, max: spec.max }) : step.value)];
  }
  if (step.kind === "timer") {
    const timer = problems.known("timer", step.timer, game.ids.timers, where) && compilation.timers.get(step.timer);
    return timer ? (step.start ? timer.start : [set(timer.left, null)]) : [];
  }
  if (step.kind === "award") {
    if (!Number.isSafeInteger(step.points) || step.points < 0) {
      problems.error(
        "bad-value",
        where,
        `${shown(step.points)} points cannot be awarded.`,
        "Give a whole number, 0 or more.",
      );
      return [];
    }
    const given = game.mark(`award:${compilation.claim("award", owner, step.key, where)}`, false);
    compilation.maxScore += step.points;
    return writesIf(is(given, false), [
      set(given, true),
      { op: "add", fact: game.score, by: step.points, max: Number.MAX_SAFE_INTEGER },
    ]);
  }
  if (step.kind === "follow") {
    const who = problems.known("character", step.who, game.cast, where) ? game.cast.get(step.who) : undefined;
    const heroes = new Set(game.heroes.map(({ id }) => id));
    if (!who || (step.leader !== null && !problems.known("playable character", step.leader, heroes, where))) return [];
    who.leader = game.mark(`follows:${who.id}`, null);
    who.haunts = game.ids.scenes as Set<string>;
    return [set(who.leader, step.leader)];
  }

  const place = problems.known("item", step.item, game.items, where) ? game.items.get(step.item)?.place : undefined;
  if (step.kind === "lose") return place ? [set(place, null)] : [];
  if (step.kind === "put")
    return problems.known("scene", step.scene, game.ids.scenes, where) && place ? [set(place, step.scene)] : [];
  if ((step.who !== undefined && !problems.known("character", step.who, game.cast, where)) || !place) return [];
  if (step.who === undefined || game.heroes.some(({ id }) => id === step.who)) compilation.itemsGiven.add(step.item);
  return step.who === undefined ? forPlayer(compilation, ({ id }) => [set(place, id)]) : [set(place, step.who)];
}

/** The writes for whoever is playing. */
export function forPlayer({ game }: Compilation, writes: (hero: Character) => readonly Write[]): readonly Write[] {
  return game.heroes.flatMap((hero) => writesIf(playing(game, hero.id), writes(hero)));
}

/** Notes that a hero has walked to a named place, if the scene that they are in has zones. */
export function walkWrites({ spotNames, scenes }: Compilation, hero: Character, name: string): readonly Write[] {
  const byKey = new Map<string, string[]>();
  for (const [scene, key] of spotNames.get(name) ?? []) {
    if (scenes.get(scene)?.zones) byKey.set(key, [...(byKey.get(key) ?? []), scene]);
  }
  return [...byKey].flatMap(([key, ids]) =>
    writesIf(anyOf(ids.map((id) => is(hero.scene, id))), [set(hero.spot as Fact, key)]),
  );
}
