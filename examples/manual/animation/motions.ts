import { defineMotion, Glow } from "inkgate";

export const card = defineMotion({
  states: { away: { Transform: { dy: 40, scale: 0.8 }, Appearance: { alpha: 0 } } },
  transition: { ms: 200, ease: "outBack" },
  on: { enter: "away", exit: "away", change: ["Transform", "Glow"] },
  components: [Glow],
});
