import { defineWorld, flash, when } from "inkgate/adventure";

const { game, scene, cast, timer, end } = defineWorld({
  scenes: ["vault", "corridor"],
  endings: ["rich", "caught"],
  cast: { kit: { in: "vault" }, guard: { in: "corridor" } },
  timers: ["fuse", "patrol"],
});

const vault = scene("vault", {
  exits: { corridor: "left" },
  things: { fuse: { use: when(timer.fuse.running, "It is lit.").else(timer.fuse.start(), flash("Five seconds.")) } },
});
const corridor = scene("corridor", { exits: { vault: "right" } });

export default game({
  id: "vault",
  player: "kit",
  scenes: { vault, corridor },
  timers: {
    fuse: { after: 5000, do: when(cast.guard.in("corridor"), end("caught")).else(end("rich")) },
    patrol: {
      rounds: [
        { after: 8000, do: cast.guard.moveTo(null) },
        { after: 8000, do: cast.guard.moveTo("corridor") },
      ],
    },
  },
});
