import { all, ask, defineWorld, ladder, not, oneOf, random, talk, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** Four acts of a fair: tickets won by luck, things that are combined, animals that are lured along, and performers by the hour. */
export function circus({ seed = 1, rooms = 80, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const [places, acts, beasts, artists] = [ids("tent", rooms), ids("act", 4), ids("beast", 4), ids("artist", 12)];
  const span = rooms / 4;
  const within = (act) => places[act * span + roll(span)];
  const dens = beasts.map((_, n) => within(n));
  const parts = (act) => ["prize", "prop", "gift", "half", "bait"].map((own) => act + own);
  const w = defineWorld({
    scenes: places,
    endings: ["won"],
    cast: { pim: { in: "tent0" }, ...table(beasts, (_, n) => ({ in: dens[n] })), ...table(artists, () => ({})) },
    items: table(acts.flatMap(parts), () => ({})),
    vars: {
      tickets: upTo(40, 3),
      hour: upTo(7),
      hat: oneOf("none", "top", "clown"),
      ...table([...acts, ...artists.map((id) => `${id}glad`)], () => false),
    },
    scripts: ["chime"],
  });
  const site = map(places);
  const { tickets, hour, hat } = w.v;
  const [items, rota] = [{}, []];
  for (let n = 1; n < rooms; n++) if (n % span) site.join(places[n - 1 - roll(Math.min(5, n % span))], places[n]);
  for (const [n, act] of acts.entries()) {
    const [prize, prop, gift, half, bait] = parts(act);
    const ring = places[n * span + ((places.indexOf(dens[n]) + 1 + roll(span - 1)) % span)];
    site.thing(within(n), "coconuts", {
      use: when(tickets.atLeast(1), tickets.subtract(1), random("Missed.", tickets.add(4))),
    });
    if (!(deadEnd && n === 2))
      site.thing(within(n), "litter", { take: [when(tickets.is(0), tickets.add(1)), ladder("A ticket!", "Rubbish.")] });
    site.thing(within(n), "stall", {
      use: when(all(tickets.atLeast(10 + 5 * n), not(w.has(prize))), tickets.subtract(10 + 5 * n), w.give(prize)),
    });
    site.thing(within(n), "hats", { use: talk(table(["none", "top", "clown"], (id) => ask(id, hat.set(id)).leave())) });
    site.thing(within(n), "bench", { use: w.run("chime") });
    const troupe = artists.slice(3 * n, 3 * n + 3);
    for (const [k, id] of troupe.entries()) {
      const [stage, from, glad] = [within(n), roll(6), w.v[`${id}glad`]];
      rota.push(when(hour.is(from), w.cast[id].moveTo(stage)), when(hour.is(from + 2), w.cast[id].moveTo(null)));
      const earlier = k === 0 ? [] : [w.v[`${troupe[k - 1]}glad`]];
      const favour = ask(
        "A favour?",
        glad.set(true),
        k === 0 ? [] : w.give(k === 1 ? prop : gift),
        w.run("chime"),
      ).leave();
      site.person(stage, id, {
        talk: talk({
          favour: favour.if(all(not(glad), hat.is(["none", "top", "clown"][roll(3)]), ...earlier)),
          bye: ask("Bye.").leave(),
        }),
      });
    }
    items[prize] = { with: { [prop]: [w.lose(prize), w.lose(prop), w.give(half)] } };
    items[half] = { with: { [gift]: [w.lose(half), w.lose(gift), w.give(bait)] } };
    site.person(dens[n], beasts[n], { give: { [bait]: [w.lose(bait), w.cast[beasts[n]].follow("pim")] } });
    const next =
      n === 3 ? w.end("won") : [w.cast[beasts[n]].follow(null), w.v[act].set(true), w.go(places[(n + 1) * span])];
    site.thing(ring, "ring", { use: when(all(w.cast[beasts[n]].in(ring), w.v[`${troupe[2]}glad`], hour.is(7)), next) });
  }
  const scripts = { chime: [when(hour.is(7), hour.set(0)).else(hour.add(1)), rota] };
  return w.game({ id: "circus", player: "pim", items, scripts, scenes: site.scenes(w.scene) });
}
