import { defineWorld, knot, upTo, when } from "inkgate/adventure";
import { compileInk } from "../../tools/ink/compile-ink.ts";
import { dice, ids, map, table } from "./kit.mjs";

/** A palace whose 24 courtiers talk in ink, with read counts, trust that is won and lost, and letters to pass on. */
export function court({ seed = 1, rooms = 64, deadEnd = 0 } = {}) {
  const roll = dice(seed);
  const [halls, folk, letters] = [ids("hall", rooms), ids("lord", 24), ids("letter", 24)];
  const homes = table(folk, (_, n) => halls[Math.floor(n / 6) * (rooms / 4) + roll(rooms / 4)]);
  const knots = folk.map(
    (id, n) => `VAR ${id}_trust = 0
=== ${id} ===
${id}: {Who are you?|You again.|Well?}
- (topics)
* (family) [Ask about the family] {${id}_trust > 0: We are all well.|That is my affair.}
* (rumour) {${n === 0 ? "family" : `lord${roll(n)}.family`}} [Pass on a rumour]
  ** [Be kind]
    ~ ${id}_trust = MIN(${id}_trust + 1, 3)
  ** [Be cruel]
    ~ ${id}_trust = MAX(${id}_trust - 1, -2)
  -- ${id}: I see.
+ {${id}_trust < 3${deadEnd && n === 14 ? ` and ${id}_trust > -2` : ""}} [Flatter] {&How kind.|Go on.|Really?}
  ~ ${id}_trust++
+ {${id}_trust > -2} [Mock]
  ~ ${id}_trust--
* (favour) {rumour and ${id}_trust >= 2${n % 6 === 0 ? "" : ` and has("letter${n - 1}")`}} [Ask for support]
  ${n % 6 === 0 ? "" : `~ lose("letter${n - 1}")`}
  ~ give("letter${n}")
  ~ votes++
+ {topics > 3} [Talk of the weather] -> weather ->
+ [Leave] -> DONE
- -> topics`,
  );
  const source = `EXTERNAL give(item)\nEXTERNAL lose(item)\nEXTERNAL has(item)\nVAR votes = 0\n${knots.join("\n")}
=== weather ===\n{~Rain.|Sun.|Fog.}\n->->`;
  const w = defineWorld({
    scenes: halls,
    endings: ["won"],
    cast: { anne: { in: "hall0" }, ...table(folk, (id) => ({ in: homes[id] })) },
    items: table(letters, () => ({})),
    vars: { votes: upTo(24) },
  });
  const site = map(halls);
  const span = rooms / 4;
  for (let n = 1; n < rooms; n++) {
    const before = halls[n % span === 0 ? n - 1 : n - 1 - roll(n % span)];
    site.exit(
      before,
      halls[n],
      n % span === 0 ? { needs: w.v.votes.atLeast((6 * n) / span - 1), else: "Not you." } : {},
    );
    site.exit(halls[n], before);
  }
  for (const id of folk) site.person(homes[id], id, { talk: knot(id) });
  site.thing(halls.at(-1), "throne", { use: when(w.v.votes.is(24), w.end("won")) });
  const story = compileInk({ file: "court.ink", base: ".", read: () => source }, true);
  return w.game({ id: "court", player: "anne", story, scenes: site.scenes(w.scene) });
}
