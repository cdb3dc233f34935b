import { all, ask, defineWorld, not, oneOf, talk, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** A coast with a boiler to stoke, pipes that send steam to one place, a radio with three dials, and keepers on watches. */
export function lighthouse({ seed = 1, rooms = 66, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const [places, gates, keepers, dials] = [ids("cove", rooms), ids("gate", 5), ids("keeper", 5), ids("dial", 3)];
  const w = defineWorld({
    scenes: places,
    endings: ["won"],
    cast: { ben: { in: "cove0" }, ...table(keepers, () => ({})) },
    items: { bucket: { in: "ben" }, coal: {}, ...table(ids("chart", 5), () => ({})) },
    vars: {
      steam: upTo(6),
      watch: upTo(5),
      pipe: oneOf("horn", ...gates),
      ...table(dials, () => upTo(9)),
      ...table(
        gates.flatMap((id) => [id, `${id}called`, `${id}oiled`]),
        () => false,
      ),
    },
    scripts: ["turn"],
  });
  const site = map(places);
  const { steam, watch, pipe } = w.v;
  const span = rooms / 6;
  const within = (part) => places[part * span + roll(span)];
  for (let n = 1; n < rooms; n++) if (n % span) site.join(places[n - 1 - roll(n % span)], places[n]);
  site.thing(within(0), "bunker", { with: { bucket: w.give("coal") } });
  site.thing("cove1", "boiler", { with: { coal: [w.lose("coal"), steam.add(2), w.run("turn")] }, use: steam.set(0) });
  site.thing("cove1", "manifold", {
    use: talk(table(["horn", ...gates], (id) => ask(id, pipe.set(id), steam.subtract(1)).leave())),
  });
  site.thing("cove0", "bunk", { use: [w.run("turn"), steam.subtract(1)] });
  for (const id of dials) site.thing("cove2", id, { use: when(w.v[id].is(9), w.v[id].set(0)).else(w.v[id].add(1)) });
  const [calls, rota] = [[], []];
  for (const [n, id] of gates.entries()) {
    const [open, called, oiled] = [w.v[id], w.v[`${id}called`], w.v[`${id}oiled`]];
    const [from, post, duty] = [within(n), within(n), roll(5)];
    site.join(from, places[(n + 1) * span], { needs: open, else: "Shut." });
    site.thing(from, `${id}lever`, {
      use: when(all(oiled, pipe.is(id), steam.atLeast(4 + roll(2))), steam.subtract(4), open.set(true)),
    });
    site.thing(within(n), `${id}locker`, { take: w.give(`chart${n}`) });
    calls.push(
      when(all(w.has(`chart${n}`), steam.atLeast(1), ...dials.map((dial) => w.v[dial].is(roll(10)))), called.set(true)),
    );
    rota.push(when(all(called, watch.is(duty)), w.cast[keepers[n]].moveTo(post)).else(w.cast[keepers[n]].moveTo(null)));
    site.person(post, keepers[n], {
      talk: talk({ oil: ask("Oil the gate.", oiled.set(true)).if(not(oiled)), bye: ask("Bye.").leave() }),
    });
  }
  site.thing("cove2", "key", { use: calls });
  site.thing(places.at(-1), "lamp", { use: when(all(watch.is(5), pipe.is("horn"), steam.is(6)), w.end("won")) });
  if (deadEnd) site.thing(within(3), "cliff", { with: { bucket: [w.lose("bucket"), "Gone."] } });
  const scripts = { turn: [when(watch.is(5), watch.set(0)).else(watch.add(1)), rota] };
  return w.game({ id: "lighthouse", player: "ben", scripts, scenes: site.scenes(w.scene) });
}
