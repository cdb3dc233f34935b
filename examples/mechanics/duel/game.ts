// A duel of learnt replies. Each reply is a flag, and a choice is offered once its flag is set.
import { ask, defineWorld, not, type Script, talk, upTo, when } from "inkgate/adventure";

const { game, scene, v, cast, end } = defineWorld({
  scenes: ["tavern", "pier"],
  endings: ["champion"],
  cast: {
    wren: { name: "Wren", in: "tavern" },
    cook: { name: "Cook", in: "tavern" },
    captain: { name: "Captain Mott", in: "pier" },
  },
  vars: { heardAnchor: false, heardGull: false, knowsAnchor: false, knowsGull: false, hits: upTo(2) },
});

const JIBES = [
  {
    id: "anchor",
    jibe: "You fence like a dropped anchor.",
    reply: "Then I shall be the one who stops you.",
    heard: v.heardAnchor,
    known: v.knowsAnchor,
  },
  {
    id: "gull",
    jibe: "I have met gulls with more wit.",
    reply: "And did they beat you too?",
    heard: v.heardGull,
    known: v.knowsGull,
  },
];
type Jibe = (typeof JIBES)[number];

/** The captain throws a jibe, and Wren picks from every reply that she has learnt. */
function bout({ id, jibe, heard }: Jibe): Script {
  const replies = JIBES.map((other) => {
    const result = other.id === id ? [v.hits.add(1), cast.captain("Ouch.")] : cast.captain("That makes no sense.");
    return [other.id, ask(other.reply, result).if(other.known).leave()];
  });
  const stammer = ask("Er. So do you.", cast.captain("Feeble.")).leave();
  return [cast.captain(jibe), heard.set(true), talk({ ...Object.fromEntries(replies), stammer }).id(id)];
}

const lessons = JIBES.map(({ id, jibe, reply, heard, known }) => [
  id,
  ask(jibe, cast.cook(reply), known.set(true), "I must remember that.").if(heard).if(not(known)),
]);

const tavern = scene("tavern", {
  title: "The Leaky Bucket",
  exits: { pier: "right" },
  people: {
    cook: {
      at: [96, 140],
      talk: [cast.cook("Go on, insult me."), talk({ ...Object.fromEntries(lessons), bye: ask("Later.").leave() })],
    },
  },
});

const pier = scene("pier", {
  title: "The pier",
  exits: { tavern: "left" },
  people: {
    captain: {
      at: [230, 140],
      talk: [
        v.hits.set(0),
        JIBES.map(bout),
        when(v.hits.is(2), end("champion", "The captain hands over her hat.")).else(
          cast.captain("Come back when somebody has taught you."),
        ),
      ],
    },
  },
});

export default game({
  id: "duel",
  title: "A Duel of Words",
  player: "wren",
  scenes: { tavern, pier },
  intro: "Captain Mott has never lost an argument. Today she will.",
});
