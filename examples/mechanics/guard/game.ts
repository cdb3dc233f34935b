// A guard on rounds. A timer moves him, and a trigger throws out whoever he finds in the gallery.
import { defineWorld, ladder, when } from "inkgate/adventure";

const { game, scene, cast, has, lies, give, put, go, end } = defineWorld({
  scenes: ["street", "lobby", "gallery"],
  endings: ["escaped"],
  cast: { fen: { name: "Fen", in: "lobby" }, guard: { name: "Guard", in: "gallery" } },
  items: { painting: { name: "small painting", in: "gallery" } },
  timers: ["rounds"],
});

const street = scene("street", {
  title: "Museum steps",
  exits: { lobby: "far" },
  enter: when(has("painting"), end("escaped", "Grandmother's portrait is going home.")),
});

const lobby = scene("lobby", {
  title: "Lobby",
  exits: { street: "near", gallery: "right" },
  things: { rota: { at: [60, 60, 28, 34], look: "Gallery, ten seconds. Lobby, fifteen. He never varies." } },
  people: { guard: { at: [120, 140], talk: cast.guard("The gallery is closed.") } },
});

const gallery = scene("gallery", {
  title: "Gallery",
  exits: { lobby: "left" },
  things: {
    painting: {
      at: [200, 56, 30, 38],
      if: lies("painting", "gallery"),
      look: "That is my grandmother. They never paid for her.",
      take: [give("painting"), "Under the coat."],
    },
  },
  people: { guard: { at: [150, 140] } },
  triggers: {
    caught: {
      if: cast.guard.in("gallery"),
      do: [
        ladder(cast.guard("We are closed. Out!"), cast.guard("You again. Out!")),
        // The painting goes back on its wall, so being caught is no dead end.
        when(has("painting"), put("painting", "gallery"), cast.guard("And that stays here.")),
        go("street"),
      ],
    },
  },
});

export default game({
  id: "guard",
  title: "The Night Rota",
  player: "fen",
  scenes: { street, lobby, gallery },
  intro: "One guard, one painting. I only have to be patient.",
  timers: {
    rounds: {
      rounds: [
        { after: 10_000, do: cast.guard.moveTo("lobby") },
        { after: 15_000, do: cast.guard.moveTo("gallery") },
      ],
    },
  },
});
