import type { Compilation } from "../compile/compilation.ts";
import { type Problem, problem } from "../compile/problems.ts";
import { whereOf } from "../compile/site.ts";

/** Parts of a game that no play can come to. */
export function unreached(compilation: Compilation): Problem[] {
  const finders = [scenesWithNoWayIn, peopleNeverThere, itemsNobodyGets, varsNeverSet, timersNeverStarted];
  return finders.flatMap((find) => find(compilation));
}

function scenesWithNoWayIn({ game, scenes, leadsTo }: Compilation): Problem[] {
  const starts = game.heroes.map(({ scene }) => scene.initial as string | undefined).filter((scene) => scene);
  if (starts.length === 0) return [];
  const reached = new Set([undefined, ...starts]);
  for (const from of reached) for (const to of leadsTo.get(from) ?? []) reached.add(to);
  const fix = "Lead an exit or a go() to it from a scene that the player can reach.";
  return [...scenes.keys()]
    .filter((id) => !reached.has(id))
    .map((id) => problem("no-way-in", "warning", id, `the scene "${id}" has no way in.`, fix));
}

function peopleNeverThere({ game, scenes }: Compilation): Problem[] {
  return [...scenes.values()].flatMap(({ id: scene, targets }) =>
    [...targets.values()]
      .filter(({ id, kind }) => kind === "person" && game.cast.get(id)?.haunts.has(scene) === false)
      .map((person) => {
        const { id } = person;
        const fix = `Give them in: "${scene}" in defineWorld({ cast }), or add cast.${id}.moveTo("${scene}") to a script.`;
        return problem("never-there", "warning", whereOf(scene, person), `"${id}" is never in this scene.`, fix);
      }),
  );
}

function itemsNobodyGets({ game, itemsGiven }: Compilation): Problem[] {
  return [...game.items.values()]
    .filter(({ id, place }) => !itemsGiven.has(id) && !game.heroes.some((hero) => hero.id === place.initial))
    .map(({ id }) => {
      const fix = `Add give("${id}") to a script, or start it with the player.`;
      const where = `defineWorld.items.${id}`;
      return problem("unobtainable-item", "warning", where, `nobody can get the item "${id}".`, fix);
    });
}

function varsNeverSet({ game, conditions, varsSet }: Compilation): Problem[] {
  return [...conditions.tested]
    .filter(([id]) => game.vars.has(id) && !varsSet.has(id) && !game.storyVars.has(id))
    .filter(([id]) => !game.misdeclared.has(id))
    .map(([id, where]) => {
      const fix = `Add v.${id}.set(…) to a script, or drop the test.`;
      return problem("never-set", "warning", where, `the variable "${id}" is tested but never set.`, fix);
    });
}

function timersNeverStarted({ timers, timersStarted }: Compilation): Problem[] {
  return [...timers.keys()]
    .filter((id) => !timersStarted.has(id))
    .map((id) => {
      const fix = `Add timer.${id}.start() to a script, or give the timer running: true.`;
      return problem("never-started", "warning", `timers.${id}`, `the timer "${id}" is never started.`, fix);
    });
}
