import { all, defineWorld, not, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** A barge that goes up a flight of locks, each with two gates, two sluices and a level, and a windlass that wears out. */
export function canal({ seed = 1, locks = 10, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const flight = ids("lock", locks);
  const places = ["barge", ...flight.flatMap((id) => [id, ...ids(`${id}yard`, 5)])];
  const w = defineWorld({
    scenes: places,
    endings: ["won"],
    cast: { tam: { in: "lock0" } },
    items: table(
      flight.map((id) => `${id}pin`),
      (_, n) => ({ in: `lock${roll(n + 1)}yard${roll(5)}` }),
    ),
    vars: {
      reach: upTo(2 * locks),
      wear: upTo(8),
      ...table(
        flight.map((id) => `${id}level`),
        () => upTo(2, roll(3)),
      ),
      ...table(
        flight.flatMap((id) => ["low", "high", "fill", "drain", "mended"].map((own) => id + own)),
        () => false,
      ),
    },
  });
  const site = map(places);
  const { reach, wear } = w.v;
  const flip = (flag) => when(flag, flag.set(false)).else(flag.set(true));
  const [ahead, astern] = [[], []];
  for (const [n, id] of flight.entries()) {
    const [level, low, high, fill, drain, mended] = ["level", "low", "high", "fill", "drain", "mended"].map(
      (own) => w.v[id + own],
    );
    for (const [k, yard] of ids(`${id}yard`, 5).entries()) {
      site.join(k === 0 ? id : `${id}yard${roll(k)}`, yard);
      for (const pin of flight.slice(n).map((own) => `${own}pin`))
        site.thing(yard, pin, { if: w.lies(pin, yard), take: w.give(pin) });
    }
    if (n > 0) site.exit(flight[n - 1], id, { needs: reach.atLeast(2 * n - 1), else: "Not without the barge." });
    if (n > 0) site.exit(id, flight[n - 1]);
    site.exit(id, "barge", { needs: all(reach.atLeast(2 * n), reach.below(2 * n + 3)), else: "It is not here." });
    site.exit("barge", id, { needs: all(reach.atLeast(2 * n), reach.below(2 * n + 3)), else: "Too far." });
    const wind = (flag) => when(all(mended, wear.below(8)), flip(flag), wear.add(1)).else("It will not turn.");
    site.thing(id, "gear", { with: { [`${id}pin`]: [w.lose(`${id}pin`), mended.set(true)] } });
    site.thing(id, "fill", { use: wind(fill) });
    site.thing(id, "drain", { use: wind(drain) });
    site.thing(id, "low", { use: when(level.is(0), flip(low)) });
    site.thing(id, "high", { use: when(level.is(2), flip(high)) });
    site.thing(id, "bench", {
      use: [
        when(all(fill, not(drain), not(low)), level.add(1)),
        when(all(drain, not(fill), not(high)), level.subtract(1)),
      ],
    });
    if (n % 3 === 0 && !(deadEnd && n > 0))
      site.thing(`${id}yard4`, "forge", { use: deadEnd ? when(reach.below(8), wear.set(0)) : wear.set(0) });
    ahead.push(all(reach.is(2 * n), low), all(reach.is(2 * n + 1), high));
    astern.push(all(reach.is(2 * n + 1), low), all(reach.is(2 * n + 2), high));
  }
  const first = (tests, step) =>
    tests.length === 0 ? "A gate is shut." : when(tests[0], step).else(first(tests.slice(1), step));
  site.thing("barge", "ahead", { use: first(ahead, reach.add(1)) });
  site.thing("barge", "astern", { use: first(astern, reach.subtract(1)) });
  site.thing("barge", "horn", { use: when(reach.is(2 * locks), w.end("won")) });
  return w.game({ id: "canal", player: "tam", scenes: site.scenes(w.scene) });
}
