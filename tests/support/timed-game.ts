import { all, ask, defineWorld, not, talk, when } from "inkgate/adventure";
import { dice } from "../../bench/estate.ts";
import { lockFlow } from "./untidy-game.ts";

const WIDTH = 48;

/** A small game with two or three timers, in scenes whose floor is a line. `stands` says where on it each move is made. */
export function timedGame(seed) {
  const below = dice(seed * 6151 + 7);
  for (let warm = 0; warm < 5; warm++) below(2);
  const chance = (percent) => below(100) < percent;
  const pick = (list) => list[below(list.length)];
  const ids = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
  const [scenes, flags, timers] = [ids("s", 1 + below(2)), ids("f", 3), ids("t", chance(70) ? 2 : 3)];
  const w = defineWorld({
    scenes,
    endings: ["won", "dead"],
    cast: { kit: { in: "s0" } },
    vars: Object.fromEntries(flags.map((id) => [id, false])),
    timers,
    flows: ["lock"],
  });
  const flag = () => w.v[pick(flags)];
  const condition = () => (chance(12) ? w.timer[pick(timers)].running : chance(25) ? not(flag()) : flag());
  const write = () => flag().set(chance(60));
  const span = () => 400 * (1 + below(timers.length === 2 ? 3 : 2));

  const fuses = [];
  const specs = timers.map((id) => {
    const own = flag();
    const fires = () =>
      pick([
        write,
        write,
        () => when(condition(), write()),
        () => when(condition(), w.end(pick(["won", "dead"]))),
        () => w.timer[pick(timers)].start(),
      ])();
    if (chance(35)) return [id, { rounds: [true, false].map((value) => ({ after: span(), do: own.set(value) })) }];
    if (chance(15)) return [id, { every: span(), do: fires() }];
    const kind = pick(["gate", "gate", "bomb", "other", "other"]);
    const start = [...(kind === "other" ? [] : [own.set(true)]), w.timer[id].start()];
    fuses.push(chance(25) ? when(not(own), start) : start);
    const thrown = chance(15) ? w.go(pick(scenes)) : fires();
    return [id, { after: span(), do: kind === "gate" ? own.set(false) : kind === "bomb" ? w.end("dead") : thrown }];
  });

  const deed = () => {
    const menu = () => talk({ yes: ask("Yes", write()).if(condition()), no: ask("No").leave() });
    const rare = [menu, () => w.timer[pick(timers)].stop(), () => w.runFlow("lock", { opened: write() })];
    const plain = chance(20) ? pick(rare)() : write();
    return chance(45) ? when(condition(), plain) : plain;
  };
  const goal = when(all(...ids("", 1 + below(2)).map(() => flag())), w.end("won"));
  const xs = {};
  const things = Object.fromEntries(scenes.map((id) => [id, {}]));
  for (const [index, use] of [...fuses, ...ids("", 1 + below(3)).map(deed), goal].entries()) {
    const x = chance(15) ? undefined : 16 * below(4);
    xs[`use k${index}`] = x;
    things[pick(scenes)][`k${index}`] = { stand: x === undefined ? false : [100 + x, 150], use };
  }
  const doors = Object.fromEntries(scenes.map((id) => [id, pick([0, WIDTH])]));
  const built = scenes.map((id) => {
    const exit = { at: "left", stand: [100 + doors[id], 150], ...(chance(25) && { needs: condition() }) };
    const exits = Object.fromEntries(scenes.filter((other) => other !== id).map((other) => [other, exit]));
    const spots = { start: [100, 150], end: [100 + WIDTH, 150] };
    return [id, w.scene(id, { floor: [100, 149, WIDTH, 2], spots, things: things[id], exits })];
  });
  const outcomes = { opened: { needs: flag(), route: [{ intent: "open" }] }, left: { route: [{ intent: "leave" }] } };
  const game = w.game({
    id: `timed${seed}`,
    player: "kit",
    goals: ["won"],
    scenes: Object.fromEntries(built),
    timers: Object.fromEntries(specs),
    flows: { lock: { flow: lockFlow, outcomes } },
  });
  const of = (scene, line) => (line.startsWith("go ") ? doors[scene] : xs[line]);
  return { game, stands: { start: 0, width: WIDTH, of, entry: (scene) => doors[scene] } };
}
