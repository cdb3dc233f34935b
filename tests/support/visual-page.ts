import { mut, projection, Shape, system, Tappable, Transform } from "inkgate";
import { startScreen } from "./screen-app.ts";

/** A game for the tests of `runVisualTests`: a square of the player's colour that drifts to the right. */
const square = projection({
  name: "square",
  from: (player) => (player as { fill: number }).fill,
  view: (fill) => [Shape({ width: 20, height: 20, fill }), Transform(), Tappable({ intent: "go" })],
});
const drift = system({
  name: "drift",
  query: [mut(Transform)],
  run(rows, { time }) {
    for (const [, at] of rows) at.x += time.delta * 0.06;
  },
});
const game = await startScreen({
  feature: { projections: [square], systems: [drift] },
  model: { initialPlayer: { fill: 0xff0000 } },
  time: { frames: "auto" },
});
Object.assign(globalThis, { game });
