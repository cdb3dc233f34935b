import { ask, defineWorld, ladder, not, talk, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** A town whose people keep hours, in one day of eight watches. Each wants what another has, and shops shut at night. */
export function town({ seed = 1, rooms = 64, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const [places, folk, goods] = [ids("place", rooms), ids("person", 14), ids("good", 15)];
  const days = table(folk, () => {
    const [work, inn] = [places[roll(rooms)], places[roll(rooms)]];
    return [null, work, work, work, inn, roll(2) ? inn : work, roll(2) ? inn : null, null];
  });
  const sceneIds = places;
  const w = defineWorld({
    scenes: sceneIds,
    endings: ["won"],
    cast: { tam: { in: "place0" }, ...table(folk, () => ({})) },
    items: { ...table(goods, () => ({})), good0: { in: "tam" } },
    vars: {
      night: true,
      ...table(
        folk.map((id) => `${id}asked`),
        () => false,
      ),
    },
    timers: ["day"],
  });
  const site = map(sceneIds);
  const night = w.v.night;
  for (let n = 1; n < rooms; n++) {
    const street = places[n < 40 ? Math.max(0, n - 1 - roll(6)) : roll(40)];
    site.exit(street, places[n], n < 40 ? {} : { needs: not(night), else: "Shut for the night." });
    site.exit(places[n], street);
  }
  for (const [n, id] of folk.entries()) {
    const [asked, wants, has] = [w.v[`${id}asked`], goods[n], goods[n + 1]];
    for (const place of new Set(days[id])) {
      const chat = talk({
        need: ask("What do you need?", asked.set(true)),
        day: ask("Busy?", ladder("Yes.", "Still.")),
        bye: ask("Bye.").leave(),
      });
      if (place)
        site.person(place, id, { talk: chat, with: { [wants]: when(asked, w.lose(wants), w.give(has)).else("Why?") } });
    }
  }
  if (deadEnd) site.thing("place9", "river", { with: { good7: w.lose("good7") } });
  site.thing("place20", "shrine", { with: { good14: when(night, w.end("won")).else("Not by day.") } });
  const rounds = ids("", 8).map((_, k) => {
    const watch = (k + 1) % 8;
    return {
      after: 45_000,
      do: [night.set(watch === 0 || watch === 7), ...folk.map((id) => w.cast[id].moveTo(days[id]?.[watch] ?? null))],
    };
  });
  return w.game({ id: "town", player: "tam", scenes: site.scenes(w.scene), timers: { day: { rounds } } });
}
