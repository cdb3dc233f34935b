import { all, ask, between, defineWorld, not, random, talk, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** Caravan towns: prices that rise as one buys, a mule that carries as much as it is strong, tolls, and gems in caskets. */
export function bazaar({ seed = 1, rooms = 66, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const towns = ids("town", Math.ceil(rooms / 11));
  const sceneIds = towns.flatMap((town) => ids(`${town}r`, 11));
  const each = (suffix, make) =>
    table(
      towns.map((town) => `${town}${suffix}`),
      make,
    );
  const w = defineWorld({
    scenes: sceneIds,
    endings: ["won"],
    cast: { sami: { in: "town0r0" } },
    items: {
      ...each("casket", () => ({})),
      ...each("key", () => ({})),
      ...each("gem", (_, n) => ({ in: `town${n}casket` })),
    },
    vars: {
      gold: upTo(200, 10),
      bales: upTo(6),
      strength: between(1, 6, 1),
      fame: upTo(towns.length),
      ...each("price", (_, n) => between(4 + n, 12 + n, 4 + n)),
      ...each("paid", () => false),
      ...each("sold", () => false),
    },
  });
  const site = map(sceneIds);
  const { gold, bales, strength, fame } = w.v;
  site.thing("town0r1", "stable", { use: random(gold.add(1), gold.add(3)) });
  for (const [n, town] of towns.entries()) {
    const room = (k) => `${town}r${k}`;
    const [price, paid, sold] = ["price", "paid", "sold"].map((id) => w.v[`${town}${id}`]);
    const [casket, key, gem] = ["casket", "key", "gem"].map((id) => `${town}${id}`);
    for (let k = 1; k < 11; k++) site.join(room(roll(k)), room(k));
    const market = talk({
      buy: ask("A bale.", gold.subtract(price), bales.add(1), price.add(2)).if(
        all(gold.atLeast(price), bales.below(strength)),
      ),
      sell: ask("Take a bale.", bales.subtract(1), price.subtract(2), gold.add(price)).if(bales.atLeast(1)),
      oats: ask("Oats.", gold.subtract(15), strength.add(1)).if(all(gold.atLeast(15), strength.below(6))),
      casket: ask("That casket.", gold.subtract(30), sold.set(true), w.give(casket)).if(
        all(not(sold), gold.atLeast(30)),
      ),
      bye: ask("Bye.").leave(),
    });
    site.thing(room(1 + roll(10)), "market", { use: market });
    site.thing(room(1 + roll(10)), "smith", {
      use: when(all(not(w.has(key)), bales.atLeast(1 + (n % 4))), bales.subtract(1 + (n % 4)), w.give(key)),
    });
    site.thing(room(1 + roll(10)), "temple", { with: { [gem]: [w.lose(gem), fame.add(1)] } });
    if (deadEnd && n === 3) site.thing(room(4), "pawnshop", { with: { [casket]: [w.lose(casket), gold.add(20)] } });
    const next = towns[n + 1];
    if (!next) continue;
    const toll = 20 + 10 * n;
    site.thing(room(10), "toll", {
      use: when(all(not(paid), gold.atLeast(toll), fame.atLeast(n)), gold.subtract(toll), paid.set(true)),
    });
    site.exit(room(10), `${next}r0`, { needs: paid, else: "Pay first." });
    site.exit(`${next}r0`, room(10));
  }
  site.thing(sceneIds.at(-1), "sultan", { use: when(all(fame.is(towns.length), gold.atLeast(150)), w.end("won")) });
  const items = each("casket", (id, n) => ({
    with: { [`town${n}key`]: when(w.lies(`town${n}gem`, id), w.give(`town${n}gem`)).else("Empty.") },
  }));
  return w.game({ id: "bazaar", player: "sami", scenes: site.scenes(w.scene), items });
}
