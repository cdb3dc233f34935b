import type { Fact } from "../rules/facts.ts";
import { playing } from "../rules/player-tests.ts";
import type { Character } from "../rules/program.ts";
import { anyOf, is } from "../rules/tests.ts";
import { set, type Write, writesIf } from "../rules/writes.ts";
import type { Step, StepOf } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";
import { anyKnown } from "./problems.ts";
import type { Site } from "./site.ts";
import { variableWrites } from "./variable-steps.ts";

const KINDS = ["set", "add", "calculate", "playable", "give", "put", "lose", "follow", "timer", "award"] as const;
export type StateStep = StepOf<(typeof KINDS)[number]>;

/** Whether a step only changes state. */
export function isStateStep(step: Step): step is StateStep {
  return (KINDS as readonly string[]).includes(step.kind);
}

export function writesOf(
  compilation: Compilation,
  step: StateStep,
  { where, owner, repeated }: Site,
): readonly Write[] {
  const { game, problems } = compilation;
  switch (step.kind) {
    case "set":
    case "add":
    case "calculate":
      return variableWrites(compilation, step, where);
    case "playable": {
      const hero = game.hero(step.who, where);
      if (!hero) return [];
      hero.switchable = game.mark(`playable:${hero.id}`, true);
      return [set(hero.switchable, step.value)];
    }
    case "timer": {
      const timer = problems.known("timer", step.timer, game.ids.timers, where) && compilation.timers.get(step.timer);
      if (!timer) return [];
      if (step.start) compilation.timersStarted.add(step.timer);
      return step.start ? timer.start : [set(timer.left, null)];
    }
    case "award": {
      const again = repeated && compilation.claimed("award", `${owner}#${step.key}`);
      const key = again ? `${owner}#${step.key}` : compilation.claim("award", owner, step.key, where);
      const given = game.mark(`award:${key}`, false);
      const add: Write = { op: "add", fact: game.score, by: step.points, max: Number.MAX_SAFE_INTEGER };
      if (!again) compilation.maxScore += step.points;
      return writesIf(is(given, false), [set(given, true), add]);
    }
    case "follow":
      return followWrites(compilation, step, where);
    default:
      return itemWrites(compilation, step, where);
  }
}

function followWrites({ game }: Compilation, step: StepOf<"follow">, where: string): Write[] {
  const who = game.character(step.who, where);
  if (!who || (step.leader !== null && !game.hero(step.leader, where))) return [];
  who.leader = game.mark(`follows:${who.id}`, null);
  who.haunts = game.ids.scenes as Set<string>;
  return [set(who.leader, step.leader)];
}

function itemWrites(compilation: Compilation, step: StepOf<"give" | "put" | "lose">, where: string): readonly Write[] {
  const { game, problems, itemsGiven } = compilation;
  const item = game.item(step.item, where);
  const moveTo = (place: string | null): Write[] => (item ? [set(item.place, place)] : []);
  if (step.kind === "lose") return moveTo(null);
  if (step.kind === "put") {
    if (item && game.container(step.scene) === item) {
      problems.error("bad-value", where, `"${item.id}" cannot be put inside itself.`, "Name a scene, or another item.");
    }
    return problems.known("scene or item", step.scene, anyKnown(game.ids.scenes, game.items), where)
      ? moveTo(step.scene)
      : [];
  }
  if (step.who === undefined || game.heroes.some(({ id }) => id === step.who)) itemsGiven.add(step.item);
  if (step.who === undefined) return forPlayer(compilation, ({ id }) => moveTo(id));
  return game.character(step.who, where) ? moveTo(step.who) : [];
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
