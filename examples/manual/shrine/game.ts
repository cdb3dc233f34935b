// The smallest game with a dead end: the relic can go down the well.
import { defineWorld, ladder } from "inkgate/adventure";

const { game, scene, lies, give, lose, end } = defineWorld({
  scenes: ["yard"],
  endings: ["blessed"],
  cast: { ida: { name: "Ida", in: "yard" } },
  items: { relic: { in: "yard" } },
});

const yard = scene("yard", {
  things: {
    relic: { at: [60, 120, 14, 10], if: lies("relic", "yard"), take: [give("relic"), "It hums."] },
    well: { at: [140, 90, 40, 36], look: ladder("Deep.", "Still deep."), with: { relic: [lose("relic"), "Splash."] } },
    altar: { at: [240, 86, 44, 40], with: { relic: end("blessed", "The bells ring.") } },
  },
});

export default game({ id: "shrine", player: "ida", scenes: { yard } });
