import { Glow } from "inkgate";
import { animate, defineWorld } from "inkgate/adventure";

const { game, scene, v } = defineWorld({
  scenes: ["street"],
  cast: { ida: { name: "Ida", in: "street" } },
  vars: { lit: false },
});

const street = scene("street", {
  size: [640, 180],
  background: "street.houses",
  layers: [
    { sprite: "street.sky", z: "sky", parallax: 0 },
    { sprite: "street.bushes", z: "front", at: [0, 150], parallax: 1.4 },
  ],
  walkBehinds: [{ at: [396, 60, 20, 92] }],
  floor: [0, 125, 640, 50],
  depth: [
    [125, 0.8],
    [175, 1.2],
  ],
  dark: v.lit.is(false),
  music: "music.evening",
  things: {
    lamp: {
      at: [500, 40, 16, 90],
      sprite: { image: "street.lamp", columns: 4, clips: { idle: [0], spark: [1, 0, 1], burning: [2, 3] } },
      states: [{ if: v.lit, clip: "burning", effects: [Glow({ color: 0xffe082 })] }],
      use: [animate("lamp", "spark"), v.lit.set(true), "That is better."],
    },
  },
});

export default game({ id: "street", player: "ida", scenes: { street }, pixelArt: true });
