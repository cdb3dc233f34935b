import { defineWorld } from "inkgate/adventure";

const { game, scene, v, end } = defineWorld({
  scenes: ["yard", "vault"],
  endings: ["rich"],
  cast: { thief: { in: "yard" } },
  vars: { open: false },
});
const yard = scene("yard", {
  exits: { vault: { at: "right", needs: v.open } },
  things: { lever: { use: v.open.set(true) } },
});
const vault = scene("vault", { things: { gold: { take: end("rich", "All mine.") } } });

export default game({ id: "vault", player: "thief", scenes: { yard, vault } });
