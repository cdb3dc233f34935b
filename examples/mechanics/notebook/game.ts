// A detective's notebook: clues are items in a bag of their own, and are put to people as items are.
import { defineWorld } from "inkgate/adventure";

const { game, scene, cast, give, end } = defineWorld({
  scenes: ["study"],
  endings: ["solved"],
  cast: {
    ida: { name: "Inspector Ida", in: "study" },
    cook: { name: "The cook", in: "study" },
    butler: { name: "The butler", in: "study" },
  },
  items: {
    mud: { name: "the muddy prints", bag: "notebook" },
    alibi: { name: "the butler's alibi", bag: "notebook" },
    lie: { name: "the contradiction", bag: "notebook" },
  },
});

const study = scene("study", {
  title: "The study",
  things: { rug: { at: [130, 150, 60, 14], look: [give("mud"), "Someone came in from the rain."] } },
  people: {
    cook: { at: [60, 140], with: { "*": cast.cook("I know nothing about {item}.") } },
    butler: {
      at: [250, 140],
      talk: [cast.butler("Nobody went out all night."), give("alibi")],
      with: {
        lie: [cast.butler("Very well. It was I."), end("solved", "The butler did it.")],
        "*": cast.butler("And what of {item}?"),
      },
    },
  },
});

export default game({
  id: "notebook",
  title: "The Muddy Rug",
  player: "ida",
  scenes: { study },
  items: { mud: { with: { alibi: [give("lie"), "Nobody went out, yet somebody came in."] } } },
  intro: "One of these two is lying. Two clues together may show which.",
});
