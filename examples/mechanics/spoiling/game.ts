// An item that spoils on a timer. Taking the ice starts the timer, which runs on in every scene.
import { defineWorld, flash, when } from "inkgate/adventure";

const { game, scene, cast, timer, has, give, lose, end } = defineWorld({
  scenes: ["cellar", "kitchen", "terrace"],
  endings: ["served"],
  cast: { pip: { name: "Pip", in: "kitchen" }, duchess: { name: "Duchess", in: "terrace" } },
  items: { ice: { name: "lump of ice" } },
  timers: ["thaw"],
});

const cellar = scene("cellar", {
  title: "Ice cellar",
  exits: { kitchen: "right" },
  things: {
    block: {
      name: "block of ice",
      at: [70, 86, 56, 40],
      look: "Enough for the whole summer.",
      // The block never runs out, so a lump that melts is no dead end.
      take: when(has("ice"), "One lump is cold enough.").else(
        give("ice"),
        timer.thaw.start(),
        "It is dripping already.",
      ),
    },
  },
});

const kitchen = scene("kitchen", {
  title: "Kitchen",
  exits: { cellar: "left", terrace: "right" },
  things: {
    stove: {
      at: [136, 76, 48, 48],
      look: "Roaring, in this weather.",
      with: { ice: [lose("ice"), timer.thaw.stop(), "Well, that was quick."] },
    },
  },
});

const terrace = scene("terrace", {
  title: "Terrace",
  exits: { kitchen: "left" },
  people: {
    duchess: {
      at: [220, 140],
      talk: cast.duchess("My lemonade is warm."),
      with: { ice: [lose("ice"), cast.duchess("At last."), end("served", "Pip keeps his job.")] },
    },
  },
});

export default game({
  id: "spoiling",
  title: "Ice for the Duchess",
  player: "pip",
  scenes: { cellar, kitchen, terrace },
  intro: "The Duchess has rung for ice.",
  items: { ice: { look: "It will last twenty seconds, at a guess." } },
  timers: { thaw: { after: 20_000, do: [lose("ice"), flash("The ice has melted.")] } },
});
