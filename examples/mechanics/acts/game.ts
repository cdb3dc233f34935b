// Three acts: Ida alone, then Otto alone, and then both. Scripts decide who is played and who can be switched to.
import { defineWorld, narrate, not, when } from "inkgate/adventure";

const { game, scene, v, cast, give, lies, playAs, meanwhile, end } = defineWorld({
  scenes: ["cell", "yard", "tower"],
  endings: ["free"],
  cast: {
    ida: { name: "Ida", in: "cell" },
    otto: { name: "Otto", in: "yard" },
    duke: { name: "The duke", in: "tower" },
  },
  items: { file: { in: "yard" } },
  vars: { called: false },
});

const actTwo = [
  v.called.set(true),
  "Is anybody there?",
  meanwhile("tower", narrate("Meanwhile…"), cast.duke("She will never get out.")),
  "Otto! Up here!",
  cast.ida.playable(false),
  playAs("otto"),
  "That was Ida's voice.",
];
const actThree = [give("file", "ida"), "Catch!", cast.ida.playable(true), cast.otto.playable(true)];

const cell = scene("cell", {
  title: "The cell",
  things: {
    window: {
      at: [150, 50, 30, 30],
      use: { if: not(v.called), do: actTwo },
      with: { file: end("free", "Three bars later, Ida is free.") },
    },
  },
});

const yard = scene("yard", {
  title: "The yard",
  things: {
    file: { at: [60, 120, 20, 8], if: lies("file", "yard"), take: give("file") },
    window: { at: [220, 30, 24, 24], look: when(v.called, "She is in there."), with: { file: actThree } },
  },
});

export default game({
  id: "acts",
  title: "The Duke's Prisoner",
  player: "ida",
  playable: ["ida", "otto"],
  scenes: { cell, yard, tower: scene("tower", { title: "The tower", people: { duke: { at: [160, 140] } } }) },
  intro: [cast.otto.playable(false), "Locked in. Perhaps someone is in the yard."],
});
