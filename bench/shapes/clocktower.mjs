import { all, defineWorld, not, oneOf, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** Floors that turn, a lift moved by weights, mirrors that lead a beam, and breakers of which only three may be on. */
export function clocktower({ seed = 1, floors = 8, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const levels = ids("floor", floors);
  const sides = ["north", "east", "south", "west"];
  const places = [...levels.flatMap((id) => [id, ...sides.flatMap((side) => [id + side, `${id}${side}back`])]), "lift"];
  const mirrors = (id) => ids(`${id}mirror`, 4);
  const w = defineWorld({
    scenes: places,
    endings: ["won"],
    cast: { ivo: { in: "floor0" } },
    items: {
      crank: { in: "ivo" },
      ...table(
        levels.map((id) => `${id}weight`),
        () => ({}),
      ),
    },
    vars: {
      height: upTo(floors - 1),
      weights: upTo(floors),
      drawn: upTo(3),
      ...table(
        levels.map((id) => `${id}turn`),
        () => upTo(3),
      ),
      ...table(levels.flatMap(mirrors), () => oneOf("slash", "back", "flat")),
      ...table(
        levels.flatMap((id) => [`${id}power`, `${id}melted`]),
        () => false,
      ),
    },
  });
  const site = map(places);
  const { height, weights, drawn } = w.v;
  for (const [n, id] of levels.entries()) {
    const [turn, power, melted] = ["turn", "power", "melted"].map((own) => w.v[id + own]);
    site.join(id, "lift", { needs: height.is(n), else: "The lift is elsewhere." });
    site.thing(id, "capstan", { with: { crank: when(turn.is(3), turn.set(0)).else(turn.add(1)) } });
    const off = [power.set(false), drawn.subtract(1)];
    site.thing("floor0", `breaker${n}`, {
      use: when(power, off).else(when(drawn.below(3), power.set(true), drawn.add(1))),
    });
    const glass = mirrors(id).map((own) => w.v[own]);
    for (const [k, side] of sides.entries()) {
      site.exit(id, id + side, { needs: turn.is(k), else: "A wall." });
      site.exit(id + side, id);
      site.join(id + side, `${id}${side}back`);
      const mirror = glass[k];
      const next = when(mirror.is("slash"), mirror.set("back")).else(
        when(mirror.is("back"), mirror.set("flat")).else(mirror.set("slash")),
      );
      site.thing(`${id}${side}back`, "mirror", { use: next });
    }
    const beam = all(
      power,
      ...(n > 0 ? [w.v[`floor${roll(n)}power`], w.v[`floor${n - 1}turn`].is(roll(4))] : []),
      ...glass.map((own) => own.is(["slash", "back", "flat"][roll(3)])),
    );
    site.thing(id, "wax", { use: when(all(beam, not(melted)), melted.set(true), w.give(`${id}weight`)) });
  }
  site.thing("lift", "hook", {
    with: table(
      levels.map((id) => `${id}weight`),
      (id) => [w.lose(id), weights.add(1)],
    ),
  });
  site.thing("lift", "up", { use: when(height.below(weights), height.add(1)) });
  site.thing("lift", "down", { use: height.subtract(1) });
  site.thing(levels.at(-1), "bell", { use: when(all(weights.is(floors), drawn.is(0)), w.end("won")) });
  if (deadEnd) site.thing("floor4eastback", "gears", { with: { crank: [w.lose("crank"), "Crunch."] } });
  return w.game({ id: "clocktower", player: "ivo", scenes: site.scenes(w.scene) });
}
