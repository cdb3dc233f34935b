import { all, defineWorld, not, oneOf, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** Two heroes, basins whose water is pumped from one to the next, a gate that one must hold for the other, and a panel of valves. */
export function sewers({ seed = 1, basins = 8, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const zones = ids("basin", basins);
  const parts = ["floor", "ledge", "loft", "pumps", "tunnel", "vault", "nook"];
  const places = zones.flatMap((zone) => [zone, ...parts.map((part) => zone + part)]);
  const valves = (zone) => ids(`${zone}valve`, 3);
  const w = defineWorld({
    scenes: places,
    endings: ["won"],
    cast: { kit: { in: "basin0" }, moe: { in: "basin0" } },
    items: {
      wrench: { in: "basin0nook" },
      ...table(
        zones.flatMap((zone) => [`${zone}cog`, `${zone}fuse`]),
        () => ({}),
      ),
    },
    vars: {
      ...table(
        zones.map((zone) => `${zone}water`),
        () => upTo(3, 2),
      ),
      ...table(zones.flatMap(valves), () => oneOf("north", "east", "south", "west")),
      ...table(
        zones.flatMap((zone) => ["cogTaken", "fuseTaken", "geared", "lit", "open"].map((own) => zone + own)),
        () => false,
      ),
    },
  });
  const site = map(places);
  const ways = ["north", "east", "south", "west"];
  const turn = (valve, n = 0) =>
    n === 3 ? valve.set(ways[0]) : when(valve.is(ways[n]), valve.set(ways[n + 1])).else(turn(valve, n + 1));
  site.thing("basin0nook", "wrench", { if: w.lies("wrench", "basin0nook"), take: w.give("wrench") });
  for (const [n, zone] of zones.entries()) {
    const [floor, ledge, loft, pumps, tunnel, vault, nook] = parts.map((part) => zone + part);
    const own = (name) => w.v[zone + name];
    const [water, next] = [own("water"), w.v[`${zones[(n + 1) % basins]}water`]];
    for (const place of [pumps, ledge, nook]) site.join(zone, place);
    site.exit(zone, floor, { needs: water.is(0), else: "Under water." });
    site.exit(floor, zone);
    site.exit(ledge, loft, { needs: water.is(3), else: "Out of reach." });
    site.exit(loft, ledge);
    site.exit(ledge, tunnel, { needs: all(own("geared"), own("lit")), else: "Dark, and barred." });
    site.exit(tunnel, ledge);
    site.exit(tunnel, vault, { needs: w.cast.moe.in(pumps), else: "Moe must hold the wheel." });
    site.exit(vault, tunnel);
    site.thing(floor, "cog", { if: not(own("cogTaken")), take: [own("cogTaken").set(true), w.give(`${zone}cog`)] });
    site.thing(loft, "fuse", { if: not(own("fuseTaken")), take: [own("fuseTaken").set(true), w.give(`${zone}fuse`)] });
    site.thing(pumps, "winch", { with: { [`${zone}cog`]: [w.lose(`${zone}cog`), own("geared").set(true)] } });
    site.thing(nook, "socket", { with: { [`${zone}fuse`]: [w.lose(`${zone}fuse`), own("lit").set(true)] } });
    site.thing(pumps, "drain", { use: when(all(water.atLeast(1), next.below(3)), water.subtract(1), next.add(1)) });
    site.thing(pumps, "fill", { use: when(all(next.atLeast(1), water.below(3)), next.subtract(1), water.add(1)) });
    site.thing(pumps, "outfall", { with: { wrench: water.subtract(1) } });
    if (!(deadEnd && n === 0) && n === 0) site.thing(pumps, "mains", { use: water.add(1) });
    const dials = valves(zone).map((id) => w.v[id]);
    for (const [k, dial] of dials.entries())
      site.thing(vault, `valve${k}`, { use: [turn(dial), k < 2 ? turn(dials[k + 1]) : []] });
    const right = all(...dials.map((dial) => dial.is(ways[roll(4)])));
    site.thing(vault, "hatch", { use: when(right, own("open").set(true), n === basins - 1 ? w.end("won") : []) });
    if (n + 1 < basins) site.join(zone, zones[n + 1], { needs: own("open"), else: "Shut." });
  }
  return w.game({ id: "sewers", player: "kit", playable: ["kit", "moe"], scenes: site.scenes(w.scene) });
}
