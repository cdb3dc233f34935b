import { all, ask, defineWorld, not, oneOf, talk, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** A cart on a tree of tracks. Points are thrown in signal boxes, each ride burns coal, and every halt has a parcel to deliver. */
export function railway({ seed = 1, halts = 16, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const [stops, points, parcels] = [ids("halt", halts), ids("points", halts - 1), ids("parcel", halts)];
  const around = (stop) => ids(`${stop}room`, 3);
  const places = ["depot", "box0", "box1", "box2", "pit", ...stops.flatMap((stop) => [stop, ...around(stop)])];
  const w = defineWorld({
    scenes: places,
    endings: ["won"],
    cast: {
      ada: { in: "depot" },
      ...table(
        stops.map((stop) => `${stop}master`),
        (_, n) => ({ in: stops[n] }),
      ),
    },
    items: { shovel: { in: "box1" }, ...table(parcels, () => ({})) },
    vars: {
      coal: upTo(12, 4),
      delivered: upTo(halts),
      ...table(points, () => oneOf("left", "right")),
      ...table(
        stops.flatMap((stop) => [`${stop}sent`, `${stop}open`]),
        () => false,
      ),
    },
  });
  const site = map(places);
  const { coal, delivered } = w.v;
  for (const place of ["box0", "box1", "box2", "pit"]) site.join("depot", place);
  for (const id of points) {
    const lever = w.v[id];
    site.thing(`box${roll(3)}`, id, { use: when(lever.is("left"), lever.set("right")).else(lever.set("left")) });
  }
  const ride = (n) =>
    n >= halts - 1
      ? w.go(stops[n - halts + 1])
      : when(w.v[points[n]].is("left"), ride(2 * n + 1)).else(ride(2 * n + 2));
  site.thing("depot", "cart", { use: when(coal.atLeast(3), coal.subtract(3), ride(0)).else("No coal.") });
  site.thing("box1", "shovel", { if: w.lies("shovel", "box1"), take: w.give("shovel") });
  site.thing("pit", "heap", { with: { shovel: coal.add(2) } });
  if (deadEnd) site.thing("halt5room1", "furnace", { with: { shovel: [w.lose("shovel"), "It melts."] } });
  const order = stops.map((_, n) => n);
  for (let n = halts - 1; n > 0; n--) order.push(...order.splice(roll(n), 1));
  for (const [n, stop] of stops.entries()) {
    const [hall, yard, store] = around(stop);
    const [sent, open] = [w.v[`${stop}sent`], w.v[`${stop}open`]];
    const expected = parcels[order[(order.indexOf(n) + halts - 1) % halts]];
    site.join(stop, hall);
    site.join(stop, yard);
    site.join(hall, store, { needs: open, else: "Locked." });
    site.thing(stop, "cart", { use: w.go("depot") });
    site.thing(store, "shelf", { take: when(not(sent), sent.set(true), w.give(parcels[n])) });
    site.person(stop, `${stop}master`, {
      talk: talk({
        key: ask("Open the store?", open.set(true)).if(
          all(not(open), delivered.atLeast(Math.max(0, order.indexOf(n) - 1))),
        ),
        news: ask("Any news?", "None.").once(),
        bye: ask("Bye.").leave(),
      }),
      give: { [expected]: [w.lose(expected), delivered.add(1)] },
    });
  }
  site.thing("depot", "ledger", { use: when(delivered.is(halts), w.end("won")) });
  return w.game({ id: "railway", player: "ada", scenes: site.scenes(w.scene) });
}
