import {
  ask,
  award,
  defineWorld,
  dialogue,
  ladder,
  on,
  parallel,
  random,
  talk,
  topic,
  upTo,
  walkTo,
  when,
} from "inkgate/adventure";

const { game, scene, v, cast, give, lose, need, run, visits } = defineWorld({
  scenes: ["inn"],
  cast: { jo: { in: "inn" }, host: { name: "Host", in: "inn" } },
  items: { coin: { in: "jo" }, ale: {} },
  vars: { rings: upTo(9) },
  verbs: ["push"],
  scripts: ["serve"],
});

const chat = dialogue({
  start: talk({
    ale: ask("An ale, please.", run("serve")),
    news: ask("Any news?", topic("news")),
    bye: ask("Good night.").leave(),
  }),
  news: [
    cast.host("The ferry has sunk."),
    talk({ who: ask("Who was aboard?", cast.host("Nobody.")).once() }),
    topic("start"),
  ],
});

const inn = scene("inn", {
  enter: when(visits("inn").is(1), "So this is the Anchor."),
  things: {
    bell: on(["use", "push"], v.rings.add(1), cast.host("That makes {n}.", { n: v.rings })),
    die: { use: random("A one.", "A six."), look: ladder("Bone.", "Loaded, I think.") },
  },
  people: { host: { talk: [parallel(walkTo("host"), cast.host("Evening.")), chat] } },
});

export default game({
  id: "inn",
  player: "jo",
  scenes: { inn },
  scripts: { serve: [need("coin", cast.host("No credit.")), lose("coin"), give("ale"), award(5)] },
});
