import type { Compilation } from "../compile/compilation.ts";
import { type Problem, problem } from "../compile/problems.ts";

/** What a scene says of the only hero that holds only for someone who is not being played. */
function onTheHero({ game, scenes }: Compilation): Problem[] {
  const [hero, ...others] = game.heroes;
  if (!hero || others.length > 0) return [];
  return [...scenes.values()].flatMap(({ id, targets }) => {
    const { kind, spec = {} } = targets.get(hero.id) ?? {};
    const ignored = kind === "person" ? ["if", "give", "stand", ...game.verbs.keys()].filter((key) => key in spec) : [];
    return ignored.map((key) => {
      const what = `"${hero.id}" is always the player, so "${key}" does not ${key === "if" ? "hide" : "apply to"} them.`;
      const fix =
        key === "if"
          ? "For a scene with no hero, write closeUp: true, or use meanwhile()."
          : "Only an item can be used on the hero: write with: { item: … }.";
      return problem("ignored-key", "warning", `${id}.people.${hero.id}.${key}`, what, fix);
    });
  });
}

/** Moods of a speaker who has portraits for some, and nothing for these. */
function unknownMoods({ game, spoken }: Compilation): Problem[] {
  return spoken.flatMap(([where, { who, mood }]) => {
    if (mood === undefined) return [];
    const speakers = who === undefined ? game.heroes : [game.cast.get(who) ?? []].flat();
    const looks = speakers.flatMap(({ spec, portrait, states }) => [{ sprite: spec.sprite, portrait }, ...states]);
    const moods = looks.flatMap(({ portrait }) => (typeof portrait === "object" ? Object.keys(portrait) : []));
    const clips = looks.flatMap(({ sprite }) => (typeof sprite === "object" ? Object.keys(sprite.clips ?? {}) : []));
    const tagged = looks.some(({ sprite }) => typeof sprite === "object" && sprite.aseprite !== undefined);
    if (moods.length === 0 || moods.includes(mood) || tagged || clips.some((clip) => clip.startsWith(`${mood}-talk`)))
      return [];
    const fix = `Use one of ${[...new Set(moods)].join(", ")}, or add it to their portrait.`;
    return problem(
      "unknown-mood",
      "warning",
      where,
      `the speaker has no portrait or clip for the mood "${mood}".`,
      fix,
    );
  });
}

/** What is accepted, and would have no effect. */
export const ignoredWords = (compilation: Compilation): Problem[] => [
  ...onTheHero(compilation),
  ...unknownMoods(compilation),
];
