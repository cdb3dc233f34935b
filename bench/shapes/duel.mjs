// One room. A pirate teaches a random reply; the master asks `rounds` random insults. Nothing can be lost.
import { ask, defineWorld, random, talk, upTo, when } from "inkgate/adventure";
import { ids, table } from "./kit.mjs";

export function duel({ insults = 16, rounds = 3, learn = 1 } = {}) {
  const jibes = ids("jibe", insults);
  const { game, scene, v, end } = defineWorld({
    scenes: ["road"],
    endings: ["won"],
    cast: { hero: { in: "road" } },
    vars: { hits: upTo(rounds), ...table(jibes, () => false) },
  });
  const answer = (round, right) =>
    talk({
      ...table(jibes, (id) =>
        ask(id, id === right ? v.hits.add(1) : "Ouch.")
          .if(v[id])
          .leave(),
      ),
      shrug: ask("Oh yeah?").leave(),
    }).id(round + right);
  const bout = ids("round", rounds).map((round) => random(...jibes.map((id) => answer(round, id))).id(round));
  return game({
    id: "duel",
    player: "hero",
    scenes: {
      road: scene("road", {
        things: {
          ...(learn
            ? { pirate: { talk: random(...jibes.map((id) => v[id].set(true))) } }
            : table(jibes, (id) => ({ look: v[id].set(true) }))),
          master: { talk: [bout, when(v.hits.is(rounds), end("won")), v.hits.set(0)] },
        },
      }),
    },
  });
}
