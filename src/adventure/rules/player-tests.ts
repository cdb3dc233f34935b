import type { Fact } from "./facts.ts";
import type { Character, Program, SceneRules, Zones } from "./program.ts";
import { ALWAYS, allOf, anyOf, is, NEVER, negated, type Test } from "./tests.ts";

export function playing({ player, heroes }: Pick<Program, "player" | "heroes">, who: string): Test {
  if (!heroes.some(({ id }) => id === who)) return NEVER;
  return heroes.length === 1 ? ALWAYS : is(player, who);
}

/** A test of whoever is playing. */
export function ofPlayer(program: Pick<Program, "player" | "heroes">, test: (hero: Character) => Test): Test {
  return anyOf(program.heroes.map((hero) => allOf([playing(program, hero.id), test(hero)])));
}

export function held(program: Pick<Program, "player" | "heroes">, place: Fact): Test {
  return ofPlayer(program, ({ id }) => is(place, id));
}

/** A hero who looks at a close-up is in it, and also still in the scene behind it. */
export function isIn({ scene: own, behind }: Character, scene: string): Test {
  return behind ? anyOf([is(own, scene), is(behind, scene)]) : is(own, scene);
}

export function personIn(program: Pick<Program, "player" | "heroes">, who: Character, scene: string): Test {
  return allOf([isIn(who, scene), negated(playing(program, who.id))]);
}

/** Whether the player can switch to someone, or hand them things, as far as scripts have a say. */
export const switchable = (who: Character): Test => (who.switchable ? is(who.switchable, true) : ALWAYS);

/** Whether the player can switch to another hero. */
export const canSwitchTo = (who: Character): Test => allOf([negated(is(who.scene, null)), switchable(who)]);

/** Every value that a hero's spot can have in a scene. */
export function spotsOf(scene: SceneRules): (string | null)[] {
  return [null, ...scene.spots.keys()];
}

/** Asks the scene's zones about the way from the player's last spot. */
export function way(program: Program, scene: SceneRules, question: keyof Zones, to: string | null): Test {
  const { zones } = scene;
  if (!zones) return ALWAYS;
  const byTest = new Map<Test, (string | null)[]>();
  for (const from of spotsOf(scene)) {
    const test = zones[question](from, to);
    byTest.set(test, [...(byTest.get(test) ?? []), from]);
  }
  if (byTest.size === 1) return zones[question](null, to);
  return ofPlayer(program, ({ spot }) =>
    anyOf([...byTest].map(([test, froms]) => allOf([anyOf(froms.map((from) => is(spot as Fact, from))), test]))),
  );
}
