// A corridor of five rooms, with 30 unrelated chores. Each of its four doors opens and closes from both sides.
// Nothing can be lost.
import { all, defineWorld, when } from "inkgate/adventure";
import { ids, map, table } from "./kit.mjs";

export function doors({ chores = 30, doors = 4, close = 1, lock = 0 } = {}) {
  const [jobs, rooms] = [ids("job", chores), ids("room", doors + 1)];
  const { game, scene, v, end } = defineWorld({
    scenes: rooms,
    endings: ["won"],
    cast: { kid: { in: "room0" } },
    verbs: ["open", "close"],
    vars: table([...jobs, ...rooms.flatMap((id) => [`${id}ajar`, `${id}unlocked`])], () => false),
  });
  const { join, thing, scenes } = map(rooms);
  for (let n = 1; n <= doors; n++) {
    const [ajar, unlocked] = [v[`room${n}ajar`], v[`room${n}unlocked`]];
    join(rooms[n - 1], rooms[n], { needs: ajar });
    thing(rooms[n - 1], `key${n}`, { use: unlocked.set(true) });
    for (const side of [n - 1, n])
      thing(rooms[side], `door${n}`, {
        open: lock ? when(unlocked, ajar.set(true)) : ajar.set(true),
        close: close ? ajar.set(false) : "No.",
      });
  }
  for (const [n, id] of jobs.entries()) thing(rooms[n % rooms.length], id, { use: v[id].set(true) });
  thing(rooms.at(-1), "goal", { use: when(all(...jobs.map((id) => v[id])), end("won")) });
  return game({ id: "door", player: "kid", scenes: scenes(scene) });
}
