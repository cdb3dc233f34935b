import type { Compilation } from "../compile/compilation.ts";
import { type Problem, problem } from "../compile/problems.ts";
import { whereOf } from "../compile/site.ts";
import { entryOf, floorOf, pointOf } from "../rules/walking.ts";

const FIX = "Join the parts of the floor, make the hole smaller, or give it a stand point that can be reached.";

/** Things, people and exits that no walk leads to from any way into their scene, even with every floor open. */
export function cutOff({ game, scenes, leadsTo }: Compilation): Problem[] {
  const needsWalk = (handler: string): boolean => game.verbs.get(handler)?.walk !== false;
  return [...scenes.values()].flatMap((scene) => {
    const floor = scene.zones && floorOf(scene, () => true);
    if (!floor) return [];
    const comings = [...leadsTo].flatMap(([from, to]) => (to.has(scene.id) ? entryOf(scene, from ?? null) : []));
    const starts = game.heroes.some((hero) => hero.scene.initial === scene.id) ? ["start"] : [];
    // A script can put the player on any spot that the maker has named.
    const waysIn = [...new Set([...starts, ...comings, ...Object.keys(scene.spec.spots ?? {})])];
    return [...scene.targets.values(), ...scene.exits.values()].flatMap(({ id, kind, spot, handlers }) => {
      const others = waysIn.filter((way) => way !== spot);
      if (spot === undefined || others.length === 0 || ![...handlers.keys()].some(needsWalk)) return [];
      if (others.some((way) => floor.connected(pointOf(scene, way), pointOf(scene, spot)))) return [];
      const what = `a hole or a gap in the floor cuts the ${kind} ${JSON.stringify(id)} off, so nobody can walk to it.`;
      return problem("cut-off", "warning", whereOf(scene.id, { kind, id }), what, FIX);
    });
  });
}
