import { act, defineWorld, face } from "inkgate/adventure";

const { game, scene, cast } = defineWorld({
  scenes: ["inn"],
  cast: {
    ida: { name: "Ida", in: "inn", sprite: { image: "cast.ida", aseprite: "cast.ida-tags" }, color: 0xffe082 },
    otto: {
      name: "Otto",
      in: "inn",
      portrait: "cast.otto-face",
      sprite: {
        image: "cast.otto",
        columns: 4,
        rows: 3,
        clips: {
          idle: [0],
          talk: [0, 1],
          sit: [2],
          "sit-talk": [2, 3],
          "walk-right": [4, 5, 6, 7],
          "walk-up": [8, 9, 10, 11],
        },
      },
    },
    rex: { name: "Rex", in: "inn", size: [26, 18] },
    radio: { name: "Radio" },
  },
});

const inn = scene("inn", {
  spots: { bench: { at: [60, 130], face: "right" } },
  people: {
    otto: {
      at: [200, 150],
      talk: [cast.otto.walkTo("bench"), cast.otto.pose("sit"), face("otto"), cast.otto("My feet.")],
    },
    rex: { at: [260, 160], talk: [act("whistle"), cast.rex.follow("ida"), cast.radio("Gales are expected.")] },
  },
});

export default game({ id: "inn", player: "ida", scenes: { inn } });
