import { defineWorld, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** Caves in the old style: anything can be put down anywhere, five things can be carried, and a lamp burns oil with each step. */
export function caves({ seed = 1, rooms = 60, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const [places, tools, treasures] = [ids("cave", rooms), ids("tool", 5), ids("gem", 8)];
  const span = rooms / 6;
  const things = [...tools, ...treasures];
  const w = defineWorld({
    scenes: places,
    endings: ["won", "eaten"],
    cast: { zed: { in: "cave0" } },
    items: {
      ...table(tools, (_, n) => ({ in: places[n * span + roll(span)] })),
      ...table(treasures, () => ({ in: places[roll(rooms)] })),
    },
    vars: { load: upTo(5), oil: upTo(60, 60), shown: upTo(treasures.length), ...table(ids("cleared", 5), () => false) },
  });
  const site = map(places);
  const { load, oil, shown } = w.v;
  for (let n = 1; n < rooms; n++) {
    if (n % span) site.join(places[n - 1 - roll(n % span)], places[n]);
    else {
      const [gate, cleared, tool] = [places[roll(n)], w.v[`cleared${n / span - 1}`], tools[n / span - 1]];
      site.join(gate, places[n], { needs: cleared, else: "Blocked." });
      site.thing(gate, `rubble${n}`, { with: { [tool]: cleared.set(true) } });
    }
  }
  for (const [n, place] of places.entries()) {
    if (n >= span)
      site.rooms[place].enter = when(oil.is(0), w.go("cave0"), "I grope my way out.").else(oil.subtract(1));
    for (const id of things)
      site.thing(place, id, {
        if: w.lies(id, place),
        take: when(load.below(5), w.give(id), load.add(1)).else("Too heavy."),
      });
    site.thing(place, "ground", { with: table(things, (id) => [w.put(id, place), load.subtract(1)]) });
  }
  site.thing("cave0", "barrel", { use: oil.set(60) });
  site.thing("cave0", "case", {
    with: table(treasures, (id) => [w.lose(id), load.subtract(1), shown.add(1)]),
    use: when(shown.is(treasures.length), w.end("won")),
  });
  site.thing(places[rooms - 3], "hole", { use: w.end("eaten") });
  if (deadEnd) site.thing(places[25], "troll", { with: { gem3: [w.lose("gem3"), load.subtract(1)] } });
  return w.game({ id: "caves", player: "zed", goals: ["won"], scenes: site.scenes(w.scene) });
}
