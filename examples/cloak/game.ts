// Cloak of Darkness, after Roger Firth's specification: the small game that adventure engines are compared by.
import { defineWorld, ladder, narrate, upTo, when } from "inkgate/adventure";

const { game, scene, v, has, lies, give, put, end } = defineWorld({
  scenes: ["foyer", "cloakroom", "bar"],
  endings: ["won", "lost"],
  cast: { guest: { name: "Guest", in: "foyer" } },
  items: { cloak: { name: "velvet cloak", in: "guest" } },
  vars: { scuffs: upTo(2) },
});

const foyer = scene("foyer", {
  title: "Opera house foyer",
  exits: { cloakroom: "left", bar: "near" },
  things: {
    doors: {
      name: "street doors",
      at: [136, 52, 48, 70],
      look: "Rain is streaming down the glass.",
      use: "I have only just come in out of that.",
    },
    poster: { at: [226, 58, 30, 40], look: ladder("Tonight's performance is cancelled.", "Still cancelled.") },
  },
});

const hang = [put("cloak", "cloakroom"), "There. The room seems brighter already."];

const cloakroom = scene("cloakroom", {
  title: "Cloakroom",
  exits: { foyer: "right" },
  things: {
    hook: {
      name: "brass hook",
      at: [112, 56, 16, 14],
      look: when(has("cloak"), "One small hook, and nothing on it.").else("My cloak is hanging on it."),
      use: when(has("cloak"), hang).else("It is doing its job."),
      with: { cloak: hang },
    },
    cloak: {
      at: [106, 70, 28, 44],
      if: lies("cloak", "cloakroom"),
      look: "It is dripping on the floor.",
      take: [give("cloak"), "It is still damp."],
    },
  },
});

const read = when(v.scuffs.below(2), end("won", "The sawdust spells out: YOU HAVE WON.")).else(
  end("lost", "You can just make out, in the trampled sawdust: YOU HAVE LOST."),
);

const bar = scene("bar", {
  title: "Foyer bar",
  exits: { foyer: "far" },
  dark: has("cloak"),
  enter: when(has("cloak"), "It is pitch dark in here. I had better not blunder about."),
  things: {
    counter: { at: [16, 86, 96, 40], look: "Nobody has been served here for years." },
    message: { name: "marks in the sawdust", at: [188, 140, 72, 20], look: read, use: read },
  },
  intercepts: {
    dark: {
      if: has("cloak"),
      do: [v.scuffs.add(1), ladder("Oops. I scuffed something on the floor.", "I keep treading on something.")],
    },
  },
});

export default game({
  id: "cloak",
  title: "Cloak of Darkness",
  player: "guest",
  scenes: { foyer, cloakroom, bar },
  goals: ["won"],
  intro: [narrate("A wet November night. The opera house is lit, and empty."), "Where is everybody?"],
  items: { cloak: { look: "Black velvet. So black that it seems to drink the light." } },
});
