import { all, defineWorld, not, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** An age of machines: dials, a board of linked lamps, pumps that share one pressure, and a turning bridge to each wing. */
export function works({ seed = 1, rooms = 64, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const wings = ids("wing", Math.ceil(rooms / 16));
  const halls = table(wings, (wing) => ids(`${wing}r`, 16));
  const parts = (wing, kind, count) => ids(`${wing}${kind}`, count);
  const sceneIds = ["hub", ...Object.values(halls).flat()];
  const w = defineWorld({
    scenes: sceneIds,
    endings: ["won"],
    cast: { ada: { in: "hub" } },
    items: table(
      wings.map((wing) => `${wing}page`),
      () => ({}),
    ),
    vars: {
      bridge: upTo(wings.length - 1),
      ...table(
        wings.flatMap((wing) => parts(wing, "dial", 5)),
        () => upTo(7),
      ),
      ...table(
        wings.flatMap((wing) => [...parts(wing, "lamp", 9), ...parts(wing, "pump", 4), `${wing}open`, `${wing}read`]),
        () => false,
      ),
      ...table(
        wings.map((wing) => `${wing}load`),
        () => upTo(15),
      ),
    },
  });
  const site = map(sceneIds);
  const flip = (id) => when(w.v[id], w.v[id].set(false)).else(w.v[id].set(true));
  const turn = (id, top) => when(w.v[id].is(top), w.v[id].set(0)).else(w.v[id].add(1));
  site.thing("hub", "crank", { use: turn("bridge", wings.length - 1) });
  for (const [n, wing] of wings.entries()) {
    const own = halls[wing];
    const at = (from, count) => own[from + roll(count)];
    site.exit("hub", own[0], { needs: w.v.bridge.is(n), else: "The bridge points elsewhere." });
    site.exit(own[0], "hub");
    const [dials, lamps, pumps, load] = [
      parts(wing, "dial", 5),
      parts(wing, "lamp", 9),
      parts(wing, "pump", 4),
      w.v[`${wing}load`],
    ];
    const gates = { 5: load.is(5 + roll(9)), 10: all(...lamps.map((id) => w.v[id])), 15: w.v[`${wing}open`] };
    for (let k = 1; k < 16; k++) {
      const [room, needs] = [own[k], gates[k]];
      const before = needs ? own[k - 1] : at(k - (k % 5), k % 5);
      site.exit(before, room, needs && { needs, else: "It will not move." });
      site.exit(room, before);
    }
    for (const [k, pump] of pumps.entries())
      site.thing(at(0, 5), pump, {
        use: when(w.v[pump], w.v[pump].set(false), load.add(-(2 ** k))).else(w.v[pump].set(true), load.add(2 ** k)),
      });
    const board = at(5, 5);
    for (const [k, lamp] of lamps.entries()) {
      const near = lamps.filter(
        (_, j) => Math.abs((j % 3) - (k % 3)) + Math.abs(Math.floor(j / 3) - Math.floor(k / 3)) <= 1,
      );
      site.thing(board, lamp, { use: near.map(flip) });
    }
    for (const dial of dials) site.thing(at(10, 5), dial, { use: turn(dial, 7) });
    site.thing(at(10, 5), "handle", {
      use: when(all(...dials.map((dial) => w.v[dial].is(roll(8)))), w.v[`${wing}open`].set(true)).else("Nothing."),
    });
    site.thing(own[15], "desk", {
      if: not(w.v[`${wing}read`]),
      take: [w.v[`${wing}read`].set(true), w.give(`${wing}page`)],
    });
  }
  if (deadEnd) site.thing("wing1r3", "furnace", { with: { wing0page: w.lose("wing0page") } });
  site.thing("hub", "book", { use: when(all(...wings.map((wing) => w.has(`${wing}page`))), w.end("won")) });
  return w.game({ id: "works", player: "ada", scenes: site.scenes(w.scene) });
}
