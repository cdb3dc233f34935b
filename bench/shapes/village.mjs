import { all, ask, defineWorld, not, talk, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** A week of 24 hours a day, which pass by themselves or in bed. People come to like gifts, and doors keep opening hours. */
export function village({ seed = 1, rooms = 64, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const [places, folk, gifts] = [ids("place", rooms), ids("person", 10), ids("gift", 10)];
  const w = defineWorld({
    scenes: places,
    endings: ["won"],
    cast: { jo: { in: "place0" }, ...table(folk, () => ({})) },
    items: table(gifts, () => ({})),
    vars: {
      hour: upTo(23, 6),
      day: upTo(6),
      friends: upTo(folk.length),
      ...table(
        folk.map((id) => `${id}likes`),
        () => upTo(3),
      ),
      ...table(
        folk.flatMap((id) => [`${id}today`, `${id}coming`]),
        () => false,
      ),
    },
    scripts: ["tick", "midnight"],
    timers: ["clock"],
  });
  const site = map(places);
  const { hour, day, friends } = w.v;
  const during = (from, to) => all(hour.atLeast(from), hour.below(to));
  for (let n = 1; n < rooms; n++) {
    const street = places[n < 44 ? Math.max(0, n - 1 - roll(8)) : roll(44)];
    site.exit(street, places[n], n < 44 ? {} : { needs: during(8 + roll(3), 17 + roll(4)), else: "Closed." });
    site.exit(places[n], street);
  }
  const rounds = [];
  for (const [n, id] of folk.entries()) {
    const [likes, today, coming] = ["likes", "today", "coming"].map((own) => w.v[`${id}${own}`]);
    const [work, from] = [places[roll(rooms)], 9 + roll(4)];
    rounds.push(when(hour.is(from), w.cast[id].moveTo(work)), when(hour.is(from + 6), w.cast[id].moveTo(null)));
    const invite = ask("Come to the fair.", coming.set(true), friends.add(1)).if(all(likes.is(3), not(coming)));
    site.person(work, id, {
      talk: talk({ invite, bye: ask("Bye.").leave() }),
      with: { [gifts[n]]: when(today, "Not twice a day.").else(w.lose(gifts[n]), today.set(true), likes.add(1)) },
    });
    site.thing(places[roll(rooms)], `${gifts[n]}stall`, { take: when(not(day.is(n % 7)), w.give(gifts[n])) });
  }
  site.thing("place0", "bed", { use: when(hour.atLeast(20), w.run("midnight"), hour.set(6)).else("Too early.") });
  site.thing("place3", "bench", { use: w.run("tick") });
  site.thing("place7", "fair", { use: when(all(day.is(6), during(18, 22), friends.is(folk.length)), w.end("won")) });
  const nextDay = deadEnd ? day.add(1) : when(day.is(6), day.set(0)).else(day.add(1));
  return w.game({
    id: "village",
    player: "jo",
    scenes: site.scenes(w.scene),
    scripts: {
      tick: [when(hour.is(23), w.run("midnight")).else(hour.add(1)), rounds],
      midnight: [hour.set(0), nextDay, folk.map((id) => w.v[`${id}today`].set(false))],
    },
    timers: { clock: { every: 40_000, background: false, do: w.run("tick") } },
  });
}
