import { all, ask, defineWorld, not, oneOf, talk, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** A day that repeats. Searching and talking take an hour, guests keep hours, and at midnight only what was learnt is kept. */
export function hotel({ seed = 1, floors = 6, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const [halls, guests, keys] = [ids("hall", floors), ids("guest", 12), ids("key", 12)];
  const rooms = ids("room", floors * 9);
  const lounges = ["lobby", "bar", "garden", "library", "baths", "kitchen"];
  const places = [...lounges, ...halls, ...rooms];
  const w = defineWorld({
    scenes: places,
    endings: ["won"],
    cast: { max: { in: "lobby" }, ...table(guests, () => ({})) },
    items: table(keys, () => ({})),
    vars: {
      hour: upTo(12),
      dress: oneOf("own", "porter", "cook"),
      ...table(
        guests.flatMap((id) => [`${id}secret`, `${id}cross`]),
        () => false,
      ),
    },
    scripts: ["pass", "midnight"],
  });
  const site = map(places);
  const { hour, dress } = w.v;
  for (const place of [...lounges.slice(1), halls[0]]) site.join("lobby", place);
  for (let n = 1; n < floors; n++) site.join(halls[n - 1], halls[n]);
  const owners = new Map(guests.map((_, n) => [rooms[n * 4 + roll(4)], n]));
  for (const [n, room] of rooms.entries()) {
    const hall = halls[Math.floor(n / 9)];
    site.exit(hall, room, owners.has(room) ? { needs: w.has(keys[owners.get(room)]), else: "Locked." } : {});
    site.exit(room, hall);
    const secret = owners.has(room) ? [w.v[`guest${owners.get(room)}secret`].set(true)] : ["Nothing."];
    site.thing(room, "desk", { use: [secret, w.run("pass")] });
  }
  const rounds = [];
  for (const [n, id] of guests.entries()) {
    const [lounge, from, cross] = [lounges[roll(6)], 1 + roll(7), w.v[`${id}cross`]];
    const known = n < 2 ? [] : [w.v[`guest${roll(n)}secret`]];
    rounds.push(
      when(all(hour.atLeast(from), hour.below(from + 3)), w.cast[id].moveTo(lounge)).else(w.cast[id].moveTo(null)),
    );
    const askKey = ask("Your key, please.", w.give(keys[n]), w.run("pass"));
    site.person(lounge, id, {
      talk: talk({
        key: askKey.if(all(not(cross), dress.is(["own", "porter", "cook"][n % 3]), ...known)).leave(),
        accuse: ask("It was you!", cross.set(true), w.run("pass")).leave(),
        bye: ask("Excuse me.").leave(),
      }),
    });
  }
  site.thing("baths", "locker", { use: dress.set("porter") });
  site.thing("kitchen", "apron", { use: dress.set("cook") });
  site.thing("lobby", "sofa", { use: w.run("pass") });
  const solved = all(...guests.map((id) => w.v[`${id}secret`]));
  site.thing("library", "telephone", { use: when(all(solved, hour.atLeast(10)), w.end("won")) });
  const forgiven = guests.filter((_, n) => !(deadEnd && n === 7));
  return w.game({
    id: "hotel",
    player: "max",
    scenes: site.scenes(w.scene),
    scripts: {
      pass: when(hour.is(12), w.run("midnight")).else(hour.add(1), rounds),
      midnight: [
        hour.set(0),
        dress.set("own"),
        keys.map((id) => w.lose(id)),
        forgiven.map((id) => w.v[`${id}cross`].set(false)),
        guests.map((id) => w.cast[id].moveTo(null)),
        w.go("lobby"),
      ],
    },
  });
}
