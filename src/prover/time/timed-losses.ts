import type { Budget } from "../budget.ts";
import { FAILS, type Rule } from "../model/rules.ts";
import type { State } from "../model/variables.ts";
import { losingKey, MOST_DEAD_ENDS } from "../search/exploration.ts";
import type { Beat } from "./walks.ts";
import type { Zone } from "./zone.ts";
import { FREE, type Lead, type Place, type Target, type Way, type ZoneGraph } from "./zone-graph.ts";

const zonesOf = (leads: ReadonlyMap<Place, readonly Lead[]>, place: Place): Zone[] =>
  (leads.get(place) ?? []).map(({ zone }) => zone);

/**
 * The ways to lose a game whose zones have all been explored: a route for each move that loses, or if there is none,
 * one that loses by waiting. Being too late for a timer that ends the game is a death, not a dead end. So such a race
 * is judged where it starts, and after that only by what would lose it however fast the hero ran.
 */
export function timedLosses(
  graph: ZoneGraph,
  goals: ReadonlySet<string>,
  couldWin: (state: State) => boolean,
  budget: Budget,
): Beat[][] {
  const wins = ({ ending }: Rule): boolean => goals.has(ending as string);
  const winning = graph.leadsTo(graph.endingsAs(wins, false), false);
  const kills = (rule: Rule): boolean => rule.action.timer !== undefined && !wins(rule) && rule.ending !== FAILS;
  const dying = graph.leadsTo(
    graph.endingsAs(kills, true),
    true,
    ({ from, timer }) => timer !== undefined || !from.idle,
  );
  const excused = (place: Place): Zone[] => (dying.has(place) && couldWin(place.state) ? zonesOf(dying, place) : []);

  const lost = new Map<Place, Zone[]>();
  for (const place of graph.places.values()) {
    const won = zonesOf(winning, place);
    budget.spend(10 * place.zones.length * (1 + won.length));
    lost.set(
      place,
      place.zones.flatMap((zone) => zone.without(won)),
    );
  }

  /** The readings that a way can be taken at, among those from which the game can still be won. */
  function chances(way: Way): Zone[] {
    const won = zonesOf(winning, way.from);
    budget.spend(10 * way.from.zones.length * won.length);
    return way.from.zones.flatMap((zone) => won.flatMap((own) => graph.guard(way, zone, true)?.meet(own) ?? []));
  }

  function losingTargets(way: Way & { to: Place }): Target[] {
    const into = (zones: readonly Zone[], from: readonly Zone[]): Zone[] =>
      zones.flatMap((zone) => from.flatMap((when) => graph.unwound(way, zone)?.meet(when) ?? []));
    const from = chances(way);
    const calm = from.flatMap((zone) => zone.without(zonesOf(dying, way.from)));
    const starts = way.rule?.winds.some(([, ms]) => ms !== null);
    const judged = starts || (calm.length > 0 && into(zonesOf(winning, way.to), calm).length === 0);
    const all = lost.get(way.to) ?? [];
    const zones = all.flatMap((zone) => zone.without(excused(way.to)));
    return [...into(zones, from), ...(judged ? into(all, calm) : [])].map((when) => ({ place: way.from, when, way }));
  }

  const found = new Map<string, Target[]>();
  for (const [place, zones] of lost) {
    for (const way of zones.length > 0 ? place.arrivals : []) {
      const key = way.rule && way.timer === undefined ? losingKey(way.rule) : undefined;
      if (key === undefined || (!found.has(key) && found.size >= MOST_DEAD_ENDS)) continue;
      const targets = losingTargets(way as Way & { to: Place });
      if (targets.length > 0) found.set(key, [...(found.get(key) ?? []), ...targets]);
    }
  }
  // A loss that no speed would save is mended first, and the races are judged again after that.
  const plain = [...found.values()]
    .map((targets) => targets.filter(({ way }) => way?.to && !couldWin(way.to.state)))
    .filter(({ length }) => length > 0);
  const routes = (plain.length > 0 ? plain : [...found.values()]).flatMap((targets) => [
    graph.routeTo(targets, true) ?? [],
  ]);
  if (routes.some(({ length }) => length > 0)) return routes.filter(({ length }) => length > 0);

  // What a timer has done says more than that it is about to, so a loss that is past saving at any speed is looked for first.
  const late = [...lost].flatMap(([place, zones]) =>
    zones
      .flatMap((zone) => zone.without(excused(place)))
      .flatMap((zone) => {
        let when = zone.between(FREE, 0, 0);
        for (const clock of place.idle ? place.running : []) when = when?.between(clock, 1, Infinity);
        return when ? { place, when } : [];
      }),
  );
  const over = late.filter(({ place }) => place.running.length === 0 || !couldWin(place.state));
  const route = late.length > 0 && graph.routeTo(over.length > 0 ? over : late, true);
  return route ? [route] : [];
}
