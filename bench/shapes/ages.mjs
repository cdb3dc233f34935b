import { all, ask, defineWorld, not, talk, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** Three friends in one house, in three ages. They post things to each other, and what one changes, a later one finds. */
export function ages({ seed = 1, rooms = 63, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const [heroes, size, tools] = [["past", "now", "future"], Math.ceil(rooms / 3), ids("tool", 30)];
  const houses = heroes.map((hero) => ids(`${hero}r`, size));
  const sceneIds = houses.flat();
  const w = defineWorld({
    scenes: sceneIds,
    endings: ["won"],
    cast: table(heroes, (hero) => ({ in: `${hero}r0` })),
    items: table(tools, () => ({})),
    vars: table(
      tools.flatMap((id) => [`${id}got`, `${id}done`]),
      () => false,
    ),
  });
  const site = map(sceneIds);
  const open = (step) => 2 + Math.floor((step * (size - 2)) / tools.length);
  for (const [age, house] of houses.entries()) {
    for (let n = 1; n < size; n++) {
      const step = tools.findLastIndex((_, k) => open(k) <= n);
      site.join(
        house[Math.max(0, n - 1 - roll(4))],
        house[n],
        step >= 0 && roll(2) ? { needs: w.v[`tool${step}done`] } : {},
      );
    }
    const post = (id) =>
      talk(
        table(
          heroes.filter((_, other) => other !== age),
          (hero) => ask(`To ${hero}.`, w.give(id, hero)).leave(),
        ),
      );
    site.thing(house[0], "chute", { with: table(tools, post) });
  }
  for (const [step, id] of tools.entries()) {
    const room = () => houses[roll(3)]?.[roll(open(step))];
    const earlier = step > 0 && roll(2) ? [w.v[`tool${roll(step)}done`]] : [];
    site.thing(room(), id, {
      if: all(not(w.v[`${id}got`]), ...earlier),
      take: [w.v[`${id}got`].set(true), w.give(id)],
    });
    site.thing(room(), `${id}spot`, { with: { [id]: [w.lose(id), w.v[`${id}done`].set(true)] } });
  }
  if (deadEnd) site.thing("nowr1", "shredder", { with: { tool20: w.lose("tool20") } });
  site.thing("nowr0", "machine", { use: when(all(...tools.map((id) => w.v[`${id}done`])), w.end("won")) });
  return w.game({ id: "ages", player: "now", playable: heroes, scenes: site.scenes(w.scene) });
}
