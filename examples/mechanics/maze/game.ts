// A maze in one scene. A counter holds how much of the right way has been walked, and any other turn starts it over.
import { any, type Condition, defineWorld, fade, flash, type Script, upTo, when } from "inkgate/adventure";

const { game, scene, v, has, lies, give, go, end } = defineWorld({
  scenes: ["gate", "hedges", "centre"],
  endings: ["found"],
  cast: { tam: { name: "Tam", in: "gate" } },
  items: { note: { name: "gardener's note", in: "gate" } },
  vars: { depth: upTo(4) },
});

const WAY = ["left", "ahead", "ahead", "right"] as const;
const LOST = [v.depth.set(0), flash("This looks like the first crossing again.")];

/** An exit that never opens: its `else` is the walk to the next crossing. */
function turn(way: (typeof WAY)[number]): { to: "hedges"; name: string; needs: Condition; else: Script } {
  const right = any(...WAY.flatMap((step, depth) => (step === way ? [v.depth.is(depth)] : [])));
  const onward = when(v.depth.is(WAY.length), go("centre")).else(fade("in", 200));
  return {
    to: "hedges",
    name: `path ${way}`,
    needs: any(),
    else: [fade("out", 200), when(right, v.depth.add(1)).else(LOST), onward],
  };
}

const gate = scene("gate", {
  title: "The maze gate",
  exits: { hedges: "far" },
  things: {
    note: { at: [96, 92, 14, 16], if: lies("note", "gate"), take: [give("note"), "Someone has dropped this."] },
  },
});

const hedges = scene("hedges", {
  title: "Among the hedges",
  enter: [v.depth.set(0), when(has("note"), "Now, what did the note say?").else("Every path looks the same.")],
  exits: {
    left: { at: "left", ...turn("left") },
    ahead: { at: "far", ...turn("ahead") },
    right: { at: "right", ...turn("right") },
    gate: "near",
  },
});

const centre = scene("centre", {
  title: "The centre",
  exits: { gate: "near" },
  things: { bell: { at: [148, 70, 24, 30], use: end("found", "The bell rings out over the hedges.") } },
});

export default game({
  id: "maze",
  title: "The Hedge Maze",
  player: "tam",
  scenes: { gate, hedges, centre },
  intro: "There is a bell at the centre, and nobody has rung it for years.",
  items: { note: { look: `It says: ${WAY.join(", ")}.` } },
});
