import { all, any, ask, defineWorld, not, oneOf, random, talk, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** Two doctors, staff on three shifts by the clock, patients who are tested and then dosed, and one badge between them. */
export function hospital({ seed = 1, wards = 6, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const [floors, patients, staff, drugs] = [ids("ward", wards), ids("patient", 12), ids("nurse", 6), ids("drug", 4)];
  const places = ["lobby", "lab", "pharmacy", ...floors.flatMap((id) => [id, ...ids(`${id}bed`, 9)])];
  const beds = patients.map((_, n) => `ward${n >> 1}bed${(n % 2) * 4 + roll(4)}`);
  const shifts = ["day", "late", "night"];
  const w = defineWorld({
    scenes: places,
    endings: ["won", "sacked"],
    cast: {
      ann: { in: "lobby" },
      raj: { in: "lab" },
      ...table(staff, () => ({})),
      ...table(patients, (_, n) => ({ in: beds[n] })),
    },
    items: { badge: { in: "ann" }, ...table([...drugs, ...patients.map((id) => `${id}blood`)], () => ({})) },
    vars: {
      shift: oneOf(...shifts),
      cured: upTo(patients.length),
      slips: upTo(3),
      ...table(
        patients.map((id) => `${id}state`),
        () => oneOf("new", "tested", "well"),
      ),
      ...table(
        floors.map((id) => `${id}notes`),
        () => false,
      ),
    },
    timers: ["clock"],
  });
  const site = map(places);
  const { shift, cured, slips } = w.v;
  site.join("lobby", "lab");
  site.exit("lobby", "pharmacy", { needs: all(w.has("badge"), not(shift.is("night"))), else: "Closed." });
  site.exit("pharmacy", "lobby");
  const rota = shifts.map(() => []);
  for (const [n, id] of floors.entries()) {
    site.exit("lobby", id, {
      needs: all(cured.atLeast(2 * n - (n > 0 ? 1 : 0)), any(w.has("badge"), shift.is("day"))),
      else: "No entry.",
    });
    site.exit(id, "lobby");
    for (const bed of ids(`${id}bed`, 9)) site.join(id, bed);
    const on = roll(3);
    rota[on].push(w.cast[staff[n]].moveTo(id));
    rota[(on + 1) % 3].push(w.cast[staff[n]].moveTo(null));
    site.person(id, staff[n], {
      talk: talk({ notes: ask("The notes?", w.v[`${id}notes`].set(true)).once(), bye: ask("Bye.").leave() }),
    });
  }
  for (const id of drugs) site.thing("pharmacy", id, { take: w.give(id) });
  const tests = {};
  for (const [n, id] of patients.entries()) {
    const [state, blood, right] = [w.v[`${id}state`], `${id}blood`, drugs[roll(4)]];
    const wrong = when(slips.is(2), w.end("sacked")).else(slips.add(1));
    tests[blood] = when(w.playing("raj"), w.lose(blood), random("Spoilt.", when(state.is("new"), state.set("tested"))));
    site.person(beds[n], id, {
      use: when(all(w.playing("ann"), w.v[`ward${n >> 1}notes`], state.is("new")), w.give(blood)),
      with: table(drugs, (drug) => [
        w.lose(drug),
        drug === right ? when(state.is("tested"), state.set("well"), cured.add(1)) : wrong,
      ]),
    });
  }
  site.thing("lab", "analyser", { with: tests });
  site.thing("lobby", "desk", { use: when(cured.is(patients.length), w.end("won")) });
  if (deadEnd) site.thing("ward4bed8", "laundry", { with: { badge: w.lose("badge") } });
  const clock = { rounds: [1, 2, 0].map((n) => ({ after: 180_000, do: [shift.set(shifts[n]), rota[n]] })) };
  return w.game({
    id: "hospital",
    player: "ann",
    playable: ["ann", "raj"],
    goals: ["won"],
    timers: { clock },
    scenes: site.scenes(w.scene),
  });
}
