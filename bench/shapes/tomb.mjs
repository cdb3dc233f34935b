import { all, defineWorld, not, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** Five gates: sliding tiles, geared rings, jugs, a tower of discs, and a balance of weights. */
export function tomb({ seed = 1, rooms = 60, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const sceneIds = ids("room", rooms);
  const [tiles, rings, discs, weights] = [ids("tile", 8), ids("ring", 5), ids("disc", 6), ids("weight", 6)];
  const slots = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  const beside = (a) =>
    slots.filter((b) => Math.abs((a % 3) - (b % 3)) + Math.abs(Math.floor(a / 3) - Math.floor(b / 3)) === 1);
  const places = [...slots];
  for (let turn = 0; turn < 200; turn++) {
    const near = beside(places[8]);
    const tile = places.indexOf(near[roll(near.length)]);
    [places[tile], places[8]] = [places[8], places[tile]];
  }
  const w = defineWorld({
    scenes: sceneIds,
    endings: ["won"],
    cast: { lara: { in: "room0" } },
    items: table(weights, () => ({ in: sceneIds[roll(rooms - 12)] })),
    vars: {
      ...table([...tiles, "gap"], (_, n) => upTo(8, places[n])),
      ...table(rings, () => upTo(5, roll(6))),
      ...table(discs, () => upTo(2)),
      ...table(ids("gate", 5), () => false),
      big: upTo(7),
      small: upTo(5),
      room: upTo(7),
      pan: upTo(63),
    },
  });
  const site = map(sceneIds);
  const { v } = w;
  const span = rooms / 5;
  const hall = (n) => sceneIds[n * span + span - 1];
  for (let n = 1; n < rooms; n++) {
    const before = sceneIds[n % span === 0 ? n - 1 : n - 1 - roll(n % span)];
    site.exit(before, sceneIds[n], n % span === 0 ? { needs: v[`gate${n / span - 1}`], else: "Shut." } : {});
    site.exit(sceneIds[n], before);
  }
  const lever = (n, ...needs) => site.thing(hall(n), "lever", { use: when(all(...needs), v[`gate${n}`].set(true)) });

  for (const id of tiles) {
    const slides = slots.flatMap((from) =>
      beside(from).map((to) => [all(v[id].is(from), v.gap.is(to)), [v[id].set(to), v.gap.set(from)]]),
    );
    site.thing(hall(0), id, { use: slides.reduce((rest, [can, slide]) => when(can, slide).else(rest), "Stuck.") });
  }
  lever(0, ...tiles.map((id, n) => v[id].is(n)));

  const turn = (id) => when(v[id].is(5), v[id].set(0)).else(v[id].add(1));
  for (const [n, id] of rings.entries()) site.thing(hall(1), id, { use: rings.slice(n, n + 2).map(turn) });
  lever(1, ...rings.map((id) => v[id].is(0)));

  const pour = (from, to, most) => [v.room.set(most), v.room.subtract(to), to.add(from), from.subtract(v.room)];
  site.thing(hall(2), "big", { use: v.big.set(7), take: v.big.set(0), talk: pour(v.big, v.small, 5) });
  site.thing(hall(2), "small", { use: v.small.set(5), take: v.small.set(0), talk: pour(v.small, v.big, 7) });
  lever(2, v.big.is(6));

  for (const [n, id] of discs.entries()) {
    const clear = (peg) => discs.slice(0, n).flatMap((above) => [not(v[above].is(v[id])), not(v[above].is(peg))]);
    for (const peg of [0, 1, 2])
      site.thing(hall(3), `${id}to${peg}`, { use: when(all(...clear(peg)), v[id].set(peg)) });
  }
  lever(3, ...discs.map((id) => v[id].is(2)));

  for (const [n, id] of weights.entries()) {
    for (const room of sceneIds.slice(0, -12)) site.thing(room, id, { if: w.lies(id, room), take: w.give(id) });
    site.thing(hall(4), id, { if: w.lies(id, hall(4)), take: [w.give(id), v.pan.subtract(2 ** n)] });
  }
  site.thing(hall(4), "pan", { with: table(weights, (id, n) => [w.put(id, hall(4)), v.pan.add(2 ** n)]) });
  lever(4, v.pan.is(1 + 2 * roll(32)));
  if (deadEnd) site.thing("room30", "pit", { with: { weight0: w.lose("weight0") } });
  site.thing(hall(4), "mask", { take: when(v.gate4, w.end("won")) });
  return w.game({ id: "tomb", player: "lara", scenes: site.scenes(w.scene) });
}
