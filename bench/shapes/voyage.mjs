import { all, any, ask, defineWorld, not, oneOf, random, talk, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** Islands on a chart: a wind that shifts, stores that run down, a crew to hire, a pawnbroker, and pieces of a map to trade for. */
export function voyage({ seed = 1, isles = 8, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const [ports, hands, goods, pieces] = [ids("port", isles), ids("hand", 4), ids("curio", isles), ids("piece", isles)];
  const inland = (port) => ids(`${port}place`, 7);
  const places = ["deck", "chart", ...ports.flatMap((port) => [port, ...inland(port)])];
  const winds = ["north", "east", "south"];
  const w = defineWorld({
    scenes: places,
    endings: ["won"],
    cast: {
      bo: { in: "port0" },
      broker: { in: "port0place0" },
      ...table(hands, (_, n) => ({ in: `${ports[n]}place1` })),
      ...table(
        ports.map((port) => `${port}chief`),
        (_, n) => ({ in: `${ports[n]}place6` }),
      ),
    },
    items: { ...table(goods, (_, n) => ({ in: `${ports[n]}place${2 + roll(4)}` })), ...table(pieces, () => ({})) },
    vars: {
      gold: upTo(200, 20),
      stores: upTo(20, 5),
      crew: upTo(hands.length),
      wind: oneOf(...winds),
      moored: oneOf(...ports),
      ...table(
        hands.map((id) => `${id}hired`),
        () => false,
      ),
    },
  });
  const site = map(places);
  const { gold, stores, crew, wind, moored } = w.v;
  const shift = () => random(...winds.map((way) => wind.set(way)));
  site.rooms.chart = { closeUp: true, exits: {}, things: {} };
  site.exit("chart", "back");
  site.thing("deck", "table", { use: w.go("chart") });
  site.thing("deck", "hammock", { use: shift() });
  site.thing("deck", "plank", { use: ports.map((port) => when(moored.is(port), w.go(port))) });
  const counter = {};
  for (const [n, port] of ports.entries()) {
    const around = inland(port);
    for (const [k, place] of around.entries()) site.join(k === 0 ? port : [port, ...around][roll(k + 1)], place);
    site.exit(port, "deck");
    const fit = all(stores.atLeast(2 + (n % 3)), crew.atLeast(Math.min(4, n)), not(wind.is(winds[n % 3])));
    site.thing("chart", port, {
      use: when(fit, stores.subtract(2 + (n % 3)), moored.set(port), shift()).else("Not yet."),
    });
    site.thing(port, "chandler", { use: when(gold.atLeast(3 + n), gold.subtract(3 + n), stores.add(2)) });
    if (!(deadEnd && n === 5)) site.thing(port, "crates", { use: gold.add(2) });
    for (const place of around.slice(2, 6))
      site.thing(place, "curio", { if: w.lies(goods[n], place), take: w.give(goods[n]) });
    const wanted = goods[(n + 3) % isles];
    site.person(around[6], `${port}chief`, { give: { [wanted]: [w.lose(wanted), w.give(pieces[n])] }, talk: "Hm." });
    counter[`pawn${n}`] = ask(`Pawn ${goods[n]}.`, w.give(goods[n], "broker"), gold.add(15)).if(w.has(goods[n]));
    counter[`redeem${n}`] = ask(`Redeem ${goods[n]}.`, gold.subtract(20), w.give(goods[n])).if(
      all(w.lies(goods[n], "broker"), gold.atLeast(20)),
    );
  }
  site.person("port0place0", "broker", { talk: talk({ ...counter, bye: ask("Bye.").leave() }) });
  for (const [n, id] of hands.entries()) {
    const hired = w.v[`${id}hired`];
    const hire = ask("Sail with me.", gold.subtract(30), hired.set(true), crew.add(1), w.cast[id].moveTo(null)).leave();
    site.person(`${ports[n]}place1`, id, { talk: talk({ hire: hire.if(gold.atLeast(30)), bye: ask("Bye.").leave() }) });
  }
  const mapped = all(...pieces.map((id) => w.has(id)));
  site.thing("chart", "cross", {
    use: when(all(mapped, stores.atLeast(12), any(wind.is("east"), crew.is(4))), w.end("won")),
  });
  return w.game({ id: "voyage", player: "bo", scenes: site.scenes(w.scene) });
}
