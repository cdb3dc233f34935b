import { defineWorld, walkTo } from "inkgate/adventure";

const { game, scene, v } = defineWorld({
  scenes: ["gorge"],
  cast: { ida: { name: "Ida", in: "gorge" } },
  vars: { lowered: false },
});

const gorge = scene("gorge", {
  floor: [
    {
      outline: [
        [0, 110],
        [130, 110],
        [120, 175],
        [0, 175],
      ],
      holes: [[50, 130, 30, 16]],
    },
    [200, 110, 120, 65],
  ],
  floors: { bridge: { at: [110, 135, 100, 16], if: v.lowered } },
  spots: { start: [20, 160], safety: { at: [215, 143], face: "right" } },
  regions: { nest: { at: [270, 150, 40, 25], step: ["Wasps!", walkTo("safety")] } },
  things: {
    winch: { at: [96, 84, 20, 26], stand: [86, 114], face: "right", use: v.lowered.set(true) },
    sign: { at: [240, 70, 30, 40], use: "It comes off in my hand." },
  },
});

export default game({ id: "gorge", player: "ida", scenes: { gorge } });
