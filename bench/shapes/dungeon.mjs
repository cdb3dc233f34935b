import { all, ask, between, defineWorld, not, random, talk, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** A hero with health, stamina and skills that grow with practice, who fights the keeper of each level and can die. */
export function dungeon({ seed = 1, rooms = 70, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const sceneIds = ids("room", rooms);
  const keepers = ids("keeper", Math.floor(rooms / 10));
  const w = defineWorld({
    scenes: sceneIds,
    endings: ["won", "slain"],
    cast: { devon: { in: "room0" } },
    items: { rope: { in: "room2" }, ...table(ids("rune", keepers.length), () => ({})) },
    vars: {
      health: upTo(30, 20),
      vigour: between(20, 30, 20),
      stamina: upTo(10, 10),
      might: between(1, 8, 1),
      climbing: upTo(10),
      potions: upTo(3),
      silver: upTo(60),
      ...table(keepers, (_, n) => upTo(6 + 3 * n, 6 + 3 * n)),
    },
  });
  const site = map(sceneIds);
  const { health, vigour, stamina, might, climbing, potions, silver } = w.v;
  const practise = (...gain) => when(stamina.atLeast(3), stamina.subtract(3), ...gain).else("Too tired.");
  site.thing("room0", "bed", { use: [health.set(vigour), stamina.set(10)] });
  site.thing("room1", "dummy", { use: practise(random(might.add(1), vigour.add(1), "Nothing learnt.")) });
  site.thing("room2", "rope", { if: w.lies("rope", "room2"), take: w.give("rope") });
  site.thing("room3", "tree", { use: practise(climbing.add(1)) });
  site.thing("room4", "woodpile", { use: practise(silver.add(5)) });
  site.thing("room5", "healer", {
    use: when(all(silver.atLeast(20), potions.below(3)), silver.subtract(20), potions.add(1)),
  });
  for (let n = 1; n < rooms; n++) {
    const level = Math.floor(n / 10);
    const before = sceneIds[n % 10 === 0 ? n - 1 : n - 1 - roll(n % 10)];
    const needs = n % 10 === 0 && all(w.v[keepers[level - 1]].is(0), climbing.atLeast(level), w.has("rope"));
    site.exit(before, sceneIds[n], needs ? { needs, else: "No way down." } : {});
    site.exit(sceneIds[n], before);
  }
  for (const [n, id] of keepers.entries()) {
    const foe = w.v[id];
    const blow = [random(health.subtract(2 + n), "It misses."), when(health.is(0), w.end("slain"))];
    const strike = [foe.subtract(might), when(foe.is(0), w.give(`rune${n}`), silver.add(10)).else(blow)];
    const fight = talk({
      strike: ask("Strike.", strike).if(not(foe.is(0))),
      drink: ask("Drink.", potions.subtract(1), health.set(vigour)).if(potions.atLeast(1)),
      leave: ask("Leave.", when(not(foe.is(0)), foe.add(99))).leave(),
    });
    site.thing(sceneIds[10 * n + 9], id, { if: not(foe.is(0)), use: fight });
  }
  if (deadEnd) site.thing("room34", "chasm", { with: { rope: [w.lose("rope"), silver.add(30)] } });
  site.thing(sceneIds.at(-1), "portal", { use: when(all(...keepers.map((_, n) => w.has(`rune${n}`))), w.end("won")) });
  return w.game({ id: "dungeon", player: "devon", goals: ["won"], scenes: site.scenes(w.scene) });
}
