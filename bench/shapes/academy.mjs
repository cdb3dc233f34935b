import { all, ask, between, defineWorld, oneOf, random, talk, upTo, when } from "inkgate/adventure";
import { dice, ids, map, table } from "./kit.mjs";

/** A school of magic: herbs that grow back, potions with one effect at a time, mana, rival houses, and lessons by a timetable. */
export function academy({ seed = 1, rooms = 72, deadEnd = 0, fountains = 1 } = {}) {
  const roll = dice(seed);
  const [places, herbs, spells, teachers] = [ids("room", rooms), ids("herb", 6), ids("spell", 8), ids("teacher", 8)];
  const [forms, periods] = [
    ["small", "light", "unseen"],
    ["morning", "noon", "evening", "night"],
  ];
  const w = defineWorld({
    scenes: places,
    endings: ["won", "expelled"],
    cast: { eve: { in: "room0" }, ...table(teachers, () => ({})) },
    items: { flask: { in: "eve" }, ...table([...herbs, ...forms.map((form) => `${form}potion`)], () => ({})) },
    vars: {
      mana: upTo(10, 10),
      favour: between(-5, 5, 0),
      marks: upTo(3),
      form: oneOf("own", ...forms),
      period: oneOf(...periods),
      ...table([...spells, ...spells.map((id) => `${id}cast`)], () => false),
    },
    timers: ["bell"],
  });
  const site = map(places);
  const { mana, favour, marks, form, period } = w.v;
  const size = rooms / 9;
  const inWing = (wing) => places[wing * size + roll(size)];
  // One potion can be drunk and one carried, so no way leads through more than two doors that need one.
  const potions = [0];
  for (let n = 1; n < rooms; n++) {
    const wing = Math.floor(n / size);
    if (n % size) site.join(places[wing * size + roll(n % size)], places[n]);
    else {
      const before = roll(wing);
      const from = inWing(before);
      const plain = wing % 2 === 1 || potions[before] === 2;
      potions[wing] = potions[before] + (plain ? 0 : 1);
      const [spell, cast] = [w.v[spells[wing - 1]], w.v[`${spells[wing - 1]}cast`]];
      site.exit(from, places[n], { needs: plain ? cast : all(cast, form.is(forms[wing % 3])), else: "No way." });
      site.exit(places[n], from);
      site.thing(from, `seal${wing}`, { use: when(all(spell, mana.atLeast(6)), mana.subtract(6), cast.set(true)) });
    }
  }
  for (const herb of herbs) site.thing(inWing(0), herb, { take: w.give(herb) });
  for (const [n, own] of forms.entries()) {
    const [a, b] = [herbs[2 * n], herbs[2 * n + 1]];
    const brewed = [
      w.lose(a),
      w.lose(b),
      w.lose("flask"),
      random(w.give(`${own}potion`), [w.give("flask"), "It fizzles."]),
    ];
    site.thing("room1", `${own}pot`, { use: when(all(w.has(a), w.has(b), w.has("flask")), brewed) });
  }
  const hours = periods.map(() => []);
  for (const [n, id] of teachers.entries()) {
    const [room, at] = [inWing(n), roll(4)];
    hours[at].push(w.cast[id].moveTo(room));
    hours[(at + 1) % 4].push(w.cast[id].moveTo(null));
    const liked = n % 2 ? favour.atLeast(3) : favour.below(-2);
    if (fountains) site.thing(inWing(n), "fountain", { use: form.set("own") });
    site.person(room, id, {
      talk: talk({
        learn: ask("Teach me.", w.v[spells[n]].set(true))
          .if(all(liked, form.is("own")))
          .once(),
        cheek: ask("You are dull.", when(marks.is(2), w.end("expelled")).else(marks.add(1))),
        bye: ask("Goodbye.").leave(),
      }),
    });
  }
  site.thing("room2", "owls", { use: when(mana.atLeast(1), mana.subtract(1), favour.add(1)) });
  site.thing("room3", "foxes", { use: when(mana.atLeast(1), mana.subtract(1), favour.subtract(1)) });
  site.thing("room0", "bed", { use: when(period.is("night"), mana.set(10), form.set("own"), marks.subtract(1)) });
  site.thing(inWing(8), "exam", { use: when(all(...spells.map((id) => w.v[id]), mana.atLeast(8)), w.end("won")) });
  if (deadEnd) site.thing(inWing(3), "well", { with: { flask: [w.lose("flask"), "Splash."] } });
  const drunk = (own) => ({ use: [w.lose(`${own}potion`), w.give("flask"), form.set(own)] });
  return w.game({
    id: "academy",
    player: "eve",
    goals: ["won"],
    scenes: site.scenes(w.scene),
    items: Object.fromEntries(forms.map((own) => [`${own}potion`, drunk(own)])),
    timers: { bell: { rounds: [1, 2, 3, 0].map((n) => ({ after: 120_000, do: [period.set(periods[n]), hours[n]] })) } },
  });
}
