import { all, back, defineWorld, not, text, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** A crew that joins one by one, floors with a password and a keypad each, a flashback, and guards who throw one out. */
export function heist({ seed = 1, rooms = 60, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const floors = ids("floor", Math.ceil(rooms / 12));
  const crew = ["nell", "otis", "pia"];
  const each = (suffix, make = () => false) =>
    table(
      floors.map((floor) => `${floor}${suffix}`),
      make,
    );
  const sceneIds = ["van", ...ids("past", 4), ...floors.flatMap((floor) => [...ids(`${floor}r`, 12), `${floor}pad`])];
  const w = defineWorld({
    scenes: sceneIds,
    endings: ["won"],
    cast: {
      ...table(crew, () => ({ in: "van" })),
      child: { in: "past0" },
      ...each("guard", (_, n) => ({ in: `floor${n}r3` })),
    },
    items: { ...each("loot", (_, n) => ({ in: `floor${n}r11` })), drill: { in: "van" }, locket: { in: "past3" } },
    vars: { word: text(""), right: upTo(4), recalled: false, ...each("login"), ...each("open"), ...each("drilled") },
    timers: floors,
  });
  const site = map(sceneIds);
  const { word, right, recalled } = w.v;
  const lying = (room, id) => site.thing(room, id, { if: w.lies(id, room), take: w.give(id) });
  lying("van", "drill");
  lying("past3", "locket");
  for (let k = 1; k < 4; k++) site.join(`past${k - 1}`, `past${k}`);
  const cue = (who, can) => w.cast[who].playable(can);
  site.thing("floor1r2", "photo", {
    use: { if: not(recalled), do: [cue("child", true), w.playAs("child"), crew.map((id) => cue(id, false))] },
  });
  site.thing("past0", "mother", {
    with: { locket: [recalled.set(true), crew.map((id) => cue(id, true)), w.playAs("nell"), cue("child", false)] },
  });
  for (const [n, floor] of floors.entries()) {
    const room = (k) => `${floor}r${k}`;
    const [login, open, drilled] = ["login", "open", "drilled"].map((id) => w.v[`${floor}${id}`]);
    site.join(n === 0 ? "van" : `floor${n - 1}r10`, room(0));
    for (let k = 1; k < 10; k++) site.join(room(roll(k)), room(k));
    site.exit(room(9), room(10), { needs: open, else: "Locked." });
    site.exit(room(10), room(9));
    site.exit(room(10), room(11), { needs: drilled, else: "Steel." });
    site.exit(room(11), room(10));
    site.thing(room(roll(9)), "terminal", {
      use: [word.ask("Password?"), when(word.is(`secret${n}`), login.set(true)).else("Denied.")],
    });
    site.thing(room(9), "keypad", { use: when(login, w.go(`${floor}pad`)).else("It is dark.") });
    const code = [1, 2, 3, 4, 5, 6, 7, 8, 9].sort(() => roll(3) - 1).slice(0, 4);
    for (let digit = 1; digit <= 9; digit++) {
      const press = when(right.is(Math.max(0, code.indexOf(digit))), right.add(1)).else(right.set(0));
      site.thing(`${floor}pad`, `key${digit}`, {
        use: [code.includes(digit) ? press : right.set(0), when(right.is(4), open.set(true), back())],
      });
    }
    Object.assign(site.rooms[`${floor}pad`], { closeUp: true, enter: right.set(0), people: undefined });
    site.thing(room(10), "vault", {
      with: {
        drill: when(
          all(w.playing(n < 2 ? "nell" : crew[n % 3]), not(w.cast[`${floor}guard`].in(room(10)))),
          drilled.set(true),
        ),
      },
    });
    site.rooms[room(11)].triggers = { seen: { if: w.cast[`${floor}guard`].in(room(11)), do: ["Out!", w.go("van")] } };
    lying(room(11), `${floor}loot`);
  }
  if (deadEnd) site.thing("floor3r5", "chute", { with: { drill: w.lose("drill") } });
  site.thing("van", "wheel", {
    use: when(all(recalled, ...floors.map((floor) => w.has(`${floor}loot`))), w.end("won")),
  });
  const timers = table(floors, (floor) => ({
    rounds: [10, 11, 3].map((k) => ({
      after: 12_000 + 1000 * roll(9),
      do: w.cast[`${floor}guard`].moveTo(`${floor}r${k}`),
    })),
  }));
  const intro = ["otis", "pia", "child"].map((id) => cue(id, false));
  return w.game({
    id: "heist",
    player: "nell",
    playable: [...crew, "child"],
    intro,
    scenes: site.scenes(w.scene),
    timers,
  });
}
