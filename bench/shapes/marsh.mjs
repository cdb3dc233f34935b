import { all, any, defineWorld, not, oneOf, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** Three animals with a gift each, plates that one must stand on for another, and a tide that a bell turns. */
export function marsh({ seed = 1, isles = 8, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const [zones, heroes] = [ids("isle", isles), ["frog", "mole", "crow"]];
  const around = (zone) => ids(`${zone}spot`, 7);
  const places = zones.flatMap((zone) => [zone, ...around(zone)]);
  const w = defineWorld({
    scenes: places,
    endings: ["won"],
    cast: table(heroes, () => ({ in: "isle0" })),
    items: table(
      zones.flatMap((zone) => [`${zone}rope`, `${zone}plank`, `${zone}raft`]),
      () => ({}),
    ),
    vars: {
      tide: oneOf("low", "high"),
      ...table(
        zones.flatMap((zone) => [`${zone}dug`, `${zone}picked`, `${zone}bridged`]),
        () => false,
      ),
    },
  });
  const site = map(places);
  const { tide } = w.v;
  const items = {};
  for (const [n, zone] of zones.entries()) {
    const [plate, cell, tree, bank, flat, second, bell] = around(zone);
    const [dug, picked, bridged] = ["dug", "picked", "bridged"].map((own) => w.v[zone + own]);
    for (const place of [plate, tree, bank, second, bell])
      site.join(roll(2) ? zone : place === plate ? zone : plate, place);
    const held = (place) => any(...heroes.map((id) => w.cast[id].in(place)));
    site.exit(zone, cell, { needs: n % 2 ? held(plate) : all(held(plate), held(second)), else: "Shut." });
    site.exit(cell, zone);
    site.exit(bank, flat, { needs: any(tide.is("low"), w.playing("frog")), else: "Too deep." });
    site.exit(flat, bank);
    site.thing(bell, "bell", { use: when(tide.is("low"), tide.set("high")).else(tide.set("low")) });
    site.thing(flat, "mud", { use: when(all(w.playing("mole"), not(dug)), dug.set(true), w.give(`${zone}plank`)) });
    site.thing(cell, "beam", {
      take: when(all(w.playing("crow"), not(picked)), picked.set(true), w.give(`${zone}rope`)),
    });
    items[`${zone}rope`] = {
      with: { [`${zone}plank`]: [w.lose(`${zone}rope`), w.lose(`${zone}plank`), w.give(`${zone}raft`)] },
    };
    site.thing(tree, "creek", {
      with: {
        [`${zone}raft`]: when(all(w.playing("frog"), tide.is("high")), w.lose(`${zone}raft`), bridged.set(true)),
      },
    });
    if (n + 1 < isles) {
      site.exit(tree, zones[n + 1], { needs: bridged, else: "No way over." });
      if (!(deadEnd && n === 4)) site.exit(zones[n + 1], tree);
      else site.exit(tree, zones[n + 2], { needs: w.playing("crow"), else: "Only wings." });
    } else
      site.thing(tree, "home", { use: when(all(bridged, ...heroes.map((id) => w.cast[id].in(tree))), w.end("won")) });
  }
  return w.game({ id: "marsh", player: "frog", playable: heroes, items, scenes: site.scenes(w.scene) });
}
