import {
  type Character,
  type Condition,
  type Facts,
  holds,
  type Look,
  type Program,
  portraitOf,
  type SceneRules,
  type State,
  type Target,
  type ThingLooks,
} from "../../../src/adventure/index.ts";
import { hsl, multiply, WHITE } from "./colors.ts";

const DARK = 0x3f476b;

export function applies(program: Program, facts: Facts, condition: Condition | undefined): boolean {
  return condition === undefined || holds(program.testOf(condition), facts);
}

/** The first of these states that holds. */
export function stateOf<Looks>(
  program: Program,
  facts: Facts,
  states: readonly State<Looks>[] | undefined,
): State<Looks> | undefined {
  return states?.find((one) => applies(program, facts, one.if));
}

/** The asset key of someone's portrait, in the costume that they wear. */
export function portraitNow(program: Program, facts: Facts, who: Character, mood?: string): string | undefined {
  return portraitOf(stateOf(program, facts, who.states)?.portrait ?? who.portrait, mood);
}

/** Whether this is a close-up's way back that the maker has neither drawn nor outlined. The HUD has a button for it. */
export function isPlainWayBack({ closeUp, exits }: SceneRules, { id, kind, spec }: Target): boolean {
  const leadsBack = kind === "exit" && exits.get(id)?.to === "back";
  return closeUp && leadsBack && typeof spec.at !== "object" && spec.sprite === undefined;
}

/** What a scene says of one of the cast. */
export function personOf({ targets }: SceneRules, id: string): Target | undefined {
  const target = targets.get(id);
  return target?.kind === "person" ? target : undefined;
}

/** A thing's or a person's own look, under the first of its states that holds. */
export function lookOf(program: Program, facts: Facts, spec: ThingLooks): Look {
  const state = stateOf(program, facts, spec.states);
  return state ? { ...spec, ...state } : spec;
}

export function lightOf(program: Program, facts: Facts, { spec: { tint, dark } }: SceneRules): number {
  const color = typeof tint === "number" ? tint : tint?.find((one) => applies(program, facts, one.if))?.color;
  return multiply(color ?? WHITE, dark && applies(program, facts, dark) ? DARK : WHITE);
}

/** The scale of a character at a y: between the two nearest pairs, and beyond the last as at the last. */
export function scaleAt(depth: readonly (readonly [number, number])[], y: number): number {
  const sorted = depth.toSorted(([a], [b]) => a - b);
  const [far, near] = [sorted.findLast(([at]) => at <= y), sorted.find(([at]) => at > y)];
  if (!far || !near) return (far ?? near)?.[1] ?? 1;
  return far[1] + ((near[1] - far[1]) * (y - far[0])) / (near[0] - far[0]);
}

const hues = new WeakMap<Character, number>();

/** By default a colour light enough to read as speech, whose hue is far from those of the cast declared beside them. */
export function colorOf(program: Program, facts: Facts, who: Character): number {
  const { cast } = program;
  if (!hues.has(who)) for (const [index, one] of [...cast.values()].entries()) hues.set(one, 44 + index * 137.5);
  return stateOf(program, facts, who.states)?.color ?? who.spec.color ?? hsl(hues.get(who) as number, 0.8, 0.72);
}
