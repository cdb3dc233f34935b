import { all, defineWorld, not, oneOf, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** Statues that go on any plinth of their wing, a plan that is opened from the pocket, coloured doors, and two night guards. */
export function museum({ seed = 1, wings = 6, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const halls = ids("wing", wings);
  const [rooms, statues, plinths] = [
    (id) => ids(`${id}room`, 10),
    (id) => ids(`${id}statue`, 4),
    (id) => ids(`${id}plinth`, 4),
  ];
  const colours = ["red", "green", "blue"];
  const places = ["plan", ...halls.flatMap((id) => [id, ...rooms(id)])];
  const homes = Object.fromEntries(halls.flatMap((id) => statues(id).map((own) => [own, rooms(id)[roll(10)]])));
  const w = defineWorld({
    scenes: places,
    endings: ["won"],
    cast: { liv: { in: "wing0" }, ...table(ids("guard", 2), (_, n) => ({ in: `wing${2 * n + 1}` })) },
    items: { leaflet: { in: "liv" }, ...table(Object.keys(homes), (id) => ({ in: homes[id] })) },
    vars: {
      colour: oneOf(...colours),
      ...table(
        halls.map((id) => `${id}done`),
        () => false,
      ),
      ...Object.fromEntries(halls.flatMap((id) => plinths(id).map((own) => [own, oneOf("empty", ...statues(id))]))),
    },
    timers: ids("round", 2),
  });
  const site = map(places);
  const { colour } = w.v;
  site.rooms.plan = { closeUp: true, exits: {}, things: {} };
  site.exit("plan", "back");
  for (const [n, id] of halls.entries()) {
    const around = rooms(id);
    const done = w.v[`${id}done`];
    for (const [k, room] of around.entries()) {
      const from = k < 3 ? id : around[roll(k)];
      site.exit(from, room, k < 3 ? { needs: colour.is(colours[k]), else: "Wrong light." } : {});
      site.exit(room, from);
    }
    site.thing(id, "switch", {
      use: when(colour.is("red"), colour.set("green")).else(
        when(colour.is("green"), colour.set("blue")).else(colour.set("red")),
      ),
    });
    site.thing("plan", id, { if: n === 0 ? not(w.v.wing5done) : w.v[`wing${n - 1}done`], use: w.go(id) });
    if (n > 0) site.join(halls[n - 1], id, { needs: w.v[`wing${n - 1}done`], else: "Roped off." });
    for (const own of statues(id)) site.thing(homes[own], own, { if: w.lies(own, homes[own]), take: w.give(own) });
    for (const own of plinths(id)) {
      const top = w.v[own];
      site.thing(id, own, {
        with: table(statues(id), (statue) => when(top.is("empty"), w.lose(statue), top.set(statue))),
        take: [statues(id).map((statue) => when(top.is(statue), w.give(statue))), top.set("empty")],
      });
    }
    const shift = 1 + roll(3);
    const right = plinths(id).map((own, k) => w.v[own].is(statues(id)[(k + shift) % 4]));
    const unseen = ids("guard", 2).map((guard) => not(w.cast[guard].in(id)));
    site.thing(id, "chain", {
      use: when(all(...right, ...unseen), done.set(true), n === wings - 1 ? w.end("won") : []),
    });
  }
  if (deadEnd) site.thing("wing3room7", "chute", { with: { wing3statue2: w.lose("wing3statue2") } });
  const timers = table(ids("round", 2), (_, n) => ({
    rounds: [2, 1].map((k) => ({ after: 30_000 + 5000 * n, do: w.cast[`guard${n}`].moveTo(`wing${2 * n + k}`) })),
  }));
  return w.game({
    id: "museum",
    player: "liv",
    items: { leaflet: { use: w.go("plan") } },
    timers,
    scenes: site.scenes(w.scene),
  });
}
