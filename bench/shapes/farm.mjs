import { all, ask, defineWorld, not, oneOf, random, talk, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** Seasons, beds that are sown, watered and reaped, stocks of everything, recipes, and orders that open the valley. */
export function farm({ seed = 1, rooms = 63, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const [places, crops, beds, dishes] = [ids("field", rooms), ids("crop", 4), ids("bed", 4), ids("dish", 6)];
  const seasons = ["spring", "summer", "autumn", "winter"];
  const w = defineWorld({
    scenes: places,
    endings: ["won"],
    cast: { pia: { in: "field0" }, grocer: { in: "field2" } },
    items: { can: { in: "pia" }, ...table(dishes, () => ({})) },
    vars: {
      coins: upTo(99, 10),
      water: upTo(3),
      season: oneOf(...seasons),
      ...table(
        crops.flatMap((id) => [id, `${id}seeds`]),
        () => upTo(9),
      ),
      ...table(beds, () => oneOf("bare", "sown", "wet", "ripe")),
      ...table(
        dishes.map((id) => `${id}served`),
        () => false,
      ),
    },
  });
  const site = map(places);
  const { coins, water, season } = w.v;
  const span = rooms / 7;
  for (let n = 1; n < rooms; n++) {
    if (n % span) site.join(places[n - 1 - roll(n % span)], places[n]);
    else site.join(places[n - 1], places[n], { needs: w.v[`dish${n / span - 1}served`], else: "Not yet." });
  }
  const counter = {};
  for (const [n, id] of crops.entries()) {
    const [stock, seeds, bed] = [w.v[id], w.v[`${id}seeds`], w.v[beds[n]]];
    counter[`buy${n}`] = ask(`Seeds of ${id}.`, coins.subtract(4), seeds.add(1)).if(coins.atLeast(4));
    counter[`sell${n}`] = ask(`Sell ${id}.`, stock.subtract(1), coins.add(3)).if(stock.atLeast(1));
    site.thing("field1", beds[n], {
      use: when(all(bed.is("bare"), seeds.atLeast(1), season.is(seasons[n % 3])), seeds.subtract(1), bed.set("sown")),
      with: { can: when(all(bed.is("sown"), water.atLeast(1)), water.subtract(1), bed.set("wet")) },
      take: when(bed.is("ripe"), bed.set("bare"), random(stock.add(2), stock.add(3))),
    });
  }
  site.person("field2", "grocer", { talk: talk({ ...counter, bye: ask("Bye.").leave() }) });
  site.thing("field3", "well", { with: { can: water.set(3) } });
  if (!deadEnd) site.thing("field4", "mill", { use: when(coins.below(4), coins.add(2), "Odd jobs.") });
  const turn = (n) =>
    n === 3 ? season.set("spring") : when(season.is(seasons[n]), season.set(seasons[n + 1])).else(turn(n + 1));
  site.thing("field0", "bed", { use: [turn(0), beds.map((id) => when(w.v[id].is("wet"), w.v[id].set("ripe")))] });
  for (const [n, id] of dishes.entries()) {
    const [a, b, need] = [w.v[crops[n % 4]], w.v[crops[(n + 1 + roll(3)) % 4]], 2 + roll(3)];
    site.thing("field0", `${id}recipe`, {
      use: when(all(a.atLeast(need), b.atLeast(2), not(w.has(id))), a.subtract(need), b.subtract(2), w.give(id)),
    });
    site.thing(places[n * span + roll(span)], `${id}table`, {
      with: { [id]: [w.lose(id), w.v[`${id}served`].set(true)] },
    });
  }
  site.thing(places.at(-1), "deed", { use: when(coins.atLeast(60), w.end("won")) });
  return w.game({ id: "farm", player: "pia", scenes: site.scenes(w.scene) });
}
