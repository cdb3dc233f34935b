import { all, ask, defineWorld, not, oneOf, random, talk, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** A kingdom with a dog who follows, a pack that holds four things, disguises that gates ask for, and herbs for potions. */
export function quest({ seed = 1, rooms = 72, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const [lands, herbs, potions, guises] = [
    ids("land", rooms),
    ids("herb", 8),
    ids("potion", 8),
    ["plain", "monk", "guard", "cook"],
  ];
  const sceneIds = lands;
  const w = defineWorld({
    scenes: sceneIds,
    endings: ["won", "eaten"],
    cast: { gwen: { in: "land0" }, dog: { in: "land1" } },
    items: table([...herbs, ...potions], () => ({})),
    vars: {
      guise: oneOf("plain", "monk", "guard", "cook"),
      load: upTo(4),
      ...table(
        potions.map((id) => `${id}drunk`),
        () => false,
      ),
    },
  });
  const site = map(sceneIds);
  const [load, guise, span] = [w.v.load, w.v.guise, Math.floor(rooms / 9)];
  for (let n = 1; n < rooms; n++) {
    const region = Math.floor(n / span);
    const gate =
      n % span === 0 && region <= 8
        ? all(
            w.v[`potion${region - 1}drunk`],
            region % 2 ? guise.is(guises[1 + roll(3)]) : w.cast.dog.in(`land${n - 1}`),
          )
        : undefined;
    const before = lands[gate ? n - 1 : n - 1 - roll(Math.max(1, n % span))];
    site.exit(before, lands[n], gate && { needs: gate, else: "Halt!" });
    site.exit(lands[n], before);
  }
  for (let n = 0; n < rooms; n += 2 * span)
    site.thing(`land${n}`, "wardrobe", { use: talk(table(guises, (id) => ask(id, guise.set(id)).leave())) });
  site.thing("land1", "whistle", { use: w.cast.dog.follow("gwen") });
  site.thing("land5", "den", { use: random("Nobody home.", w.end("eaten")) });
  for (const [n, id] of herbs.entries()) {
    const once = deadEnd && n === 3 ? [not(w.v.potion3drunk)] : [];
    site.thing(lands[n * span + roll(span)], `${id}bush`, {
      take: when(all(not(w.has(id)), load.below(4), ...once), w.give(id), load.add(1)).else("No room."),
    });
  }
  const brew = (id, n) => {
    const mix = [...new Set([herbs[n], herbs[n === 6 ? 3 : roll(n + 1)]])];
    return ask(
      `Brew ${id}.`,
      mix.map((herb) => w.lose(herb)),
      load.add(1 - mix.length),
      w.give(id),
    ).if(all(not(w.has(id)), ...mix.map((herb) => w.has(herb))));
  };
  site.thing("land2", "cauldron", { use: talk({ ...table(potions, brew), bye: ask("Enough.").leave() }) });
  site.thing("land2", "midden", { with: table([...herbs, ...potions], (id) => [w.lose(id), load.add(-1)]) });
  site.thing(lands.at(-1), "throne", { use: w.end("won") });
  const items = table(potions, (id) => ({ use: [w.lose(id), load.add(-1), w.v[`${id}drunk`].set(true)] }));
  return w.game({ id: "quest", player: "gwen", goals: ["won"], scenes: site.scenes(w.scene), items });
}
