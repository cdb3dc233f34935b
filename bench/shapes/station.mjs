import { all, any, ask, defineWorld, not, talk, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** A station of decks with a lift, power for only two decks at once, doors that shut by themselves, and a last dash. */
export function station({ seed = 1, rooms = 66, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const decks = ids("deck", Math.ceil(rooms / 11));
  const sceneIds = ["lift", ...decks.flatMap((deck) => ids(`${deck}r`, 11))];
  const w = defineWorld({
    scenes: sceneIds,
    endings: ["won", "burnt"],
    cast: { rae: { in: "deck0r0" } },
    items: table(
      decks.map((deck) => `${deck}card`),
      () => ({}),
    ),
    vars: {
      level: upTo(decks.length - 1),
      drawn: upTo(2),
      armed: false,
      ...table(
        decks.flatMap((deck) => [`${deck}on`, `${deck}ajar`, `${deck}fixed`]),
        () => false,
      ),
    },
    timers: [...decks, "core"],
  });
  const site = map(sceneIds);
  const drawn = w.v.drawn;
  const ride = (deck, n) =>
    ask(deck, w.v.level.set(n))
      .if(n === 0 ? all() : w.has(`deck${n - 1}card`))
      .leave();
  site.thing("lift", "panel", { use: talk(table(decks, ride)) });
  for (const [n, deck] of decks.entries()) {
    const room = (k) => `${deck}r${k}`;
    const on = w.v[`${deck}on`];
    site.exit("lift", room(0), { if: w.v.level.is(n) });
    site.exit(room(0), "lift");
    for (let k = 1; k < 10; k++) site.join(room(k < 9 ? roll(k) : 8), room(k));
    site.exit(room(9), room(10), { needs: w.v[`${deck}ajar`], else: "Sealed." });
    site.exit(room(10), room(9));
    site.thing("deck0r1", `${deck}switch`, {
      use: when(on, on.set(false), drawn.add(-1)).else(
        when(drawn.below(2), on.set(true), drawn.add(1)).else("Overload."),
      ),
    });
    site.thing(room(8), "button", { use: when(on, w.v[`${deck}ajar`].set(true), w.timer[deck].start()).else("Dead.") });
    site.thing(room(10), "locker", { take: w.give(`${deck}card`) });
    site.thing(room(1 + roll(7)), "fault", {
      use: when(all(on, any(w.has(`${deck}card`), w.v[`${deck}fixed`])), w.v[`${deck}fixed`].set(true)),
    });
  }
  const ready = all(not(w.v.armed), ...(deadEnd ? [] : decks.map((deck) => w.v[`${deck}fixed`])));
  site.thing("deck0r1", "core", { use: when(ready, w.v.armed.set(true), w.timer.core.start()) });
  site.thing("deck0r0", "pod", {
    use: when(all(w.v.armed, ...decks.map((deck) => w.v[`${deck}fixed`])), w.end("won")),
  });
  const timers = {
    ...table(decks, (deck) => ({ after: 15_000, do: w.v[`${deck}ajar`].set(false) })),
    core: { after: 30_000, do: w.end("burnt") },
  };
  return w.game({ id: "station", player: "rae", goals: ["won"], scenes: site.scenes(w.scene), timers });
}
