import { all, ask, defineWorld, not, talk, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** A night train whose passengers each keep their own rounds by the clock. A berth can be searched only while its owner is out. */
export function express({ seed = 1, cars = 10, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const [corridors, folk] = [ids("car", cars), ids("rider", 8)];
  const berths = ids("berth", cars * 5);
  const places = [...corridors, ...berths, "diner", "salon"];
  const homes = folk.map((_, n) => berths[n * 6 + roll(6)]);
  const w = defineWorld({
    scenes: places,
    endings: ["won"],
    cast: { cath: { in: "car0" }, conductor: { in: "car3" }, ...table(folk, (_, n) => ({ in: homes[n] })) },
    items: {
      passkey: {},
      ...table(
        folk.map((id) => `${id}letter`),
        () => ({}),
      ),
    },
    vars: {
      warnings: upTo(3),
      ...table(
        folk.flatMap((id) => [`${id}found`, `${id}talked`]),
        () => false,
      ),
    },
    timers: [...folk.map((id) => `${id}round`), "beat"],
  });
  const site = map(places);
  for (let n = 1; n < cars; n++) site.join(corridors[n - 1], corridors[n]);
  site.join("car0", "salon");
  site.join(corridors.at(-1), "diner");
  for (const [n, berth] of berths.entries()) {
    site.exit(
      corridors[Math.floor(n / 5)],
      berth,
      homes.includes(berth) ? { needs: w.has("passkey"), else: "Locked." } : {},
    );
    site.exit(berth, corridors[Math.floor(n / 5)]);
  }
  const timers = {};
  for (const [n, id] of folk.entries()) {
    const [found, talked, letter] = [w.v[`${id}found`], w.v[`${id}talked`], `${id}letter`];
    const out = roll(2) ? "diner" : "salon";
    timers[`${id}round`] = {
      rounds: [
        { after: 60_000 + roll(9) * 10_000, do: w.cast[id].moveTo(out) },
        { after: 90_000 + roll(9) * 10_000, do: w.cast[id].moveTo(homes[n]) },
      ],
    };
    const knows = n === 0 ? [] : [w.v[`rider${roll(n)}talked`]];
    const caught = [w.v.warnings.add(1), w.go(corridors[Math.floor(berths.indexOf(homes[n]) / 5)])];
    site.thing(homes[n], "trunk", {
      use: when(w.cast[id].in(homes[n]), caught).else(when(all(not(found), ...knows), found.set(true), w.give(letter))),
    });
    site.person(homes[n], id, { talk: "Go away." });
    site.person(out, id, {
      talk: talk({ letter: ask("Explain this.", talked.set(true)).if(w.has(letter)).once(), bye: ask("Bye.").leave() }),
    });
  }
  timers.beat = {
    rounds: ["car4", "car5", "car4", "car3"].map((car) => ({ after: 25_000, do: w.cast.conductor.moveTo(car) })),
  };
  for (const car of ["car3", "car4", "car5"])
    site.person(car, "conductor", { talk: deadEnd ? "Hm." : w.v.warnings.set(0) });
  site.thing("car3", "hook", {
    take: when(not(w.cast.conductor.in("car3")), w.give("passkey")).else("He is looking."),
  });
  const solved = all(w.v.warnings.below(3), ...folk.map((id) => w.v[`${id}talked`]));
  site.thing("diner", "cord", { use: when(solved, w.end("won")) });
  return w.game({ id: "express", player: "cath", scenes: site.scenes(w.scene), timers });
}
