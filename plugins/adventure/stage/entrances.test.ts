import { defineWorld, fade, parallel, wait } from "inkgate/adventure";
import { savesPlugin } from "inkgate/saves";
import { describe, expect, it } from "vitest";
import { savesScreenPlugin } from "../saves-screen/index.ts";
import { startStage } from "./fixtures/start-stage.ts";

const { game, scene, cast } = defineWorld({
  scenes: ["hall", "yard", "cell"],
  cast: { ida: { in: "hall", speed: 200 }, guard: { in: "hall", speed: 200 } },
  timers: ["round"],
});
const { ida, guard } = cast;

function start(use, round = [], background = true) {
  const scenes = {
    hall: scene("hall", {
      exits: { yard: "right" },
      spots: { start: [100, 150] },
      people: { guard: { at: [40, 130] } },
      things: { bell: { at: [90, 60, 20, 20], stand: false, use } },
    }),
    yard: scene("yard", { exits: { hall: "left" }, spots: { well: [200, 160] } }),
    cell: scene("cell", {}),
  };
  const timers = { round: { after: 100, background, running: round.length > 0, do: round } };
  return startStage(game({ id: "doors", player: "ida", scenes, timers }), {
    plugins: [savesPlugin, savesScreenPlugin],
  });
}

const seen = (app, who) => [app.view().scene, app.stage.figure(who)?.at.map(Math.round)];

describe("moveTo of the one who is played", () => {
  const trip = [ida.moveTo("yard", "well"), "Here."];

  it("walks out by the exit and in by the one that leads back", async () => {
    const app = await start(trip);
    const frames = [];
    app.stage.perform("use bell");
    await app.finish(50, () => frames.push(seen(app)));
    const xsIn = (id) => frames.filter(([scene]) => scene === id).map(([, [x]]) => x);
    const [hall, yard] = [xsIn("hall"), xsIn("yard")];
    expect([hall[0], hall.at(-1) > 290, yard[0] < 40, yard.at(-1)]).toEqual([100, true, true, 200]);
    expect(Math.min(new Set(hall).size, new Set(yard).size)).toBeGreaterThan(10);
  });

  it("ends alike if it is skipped, or saved and loaded, at any point", async () => {
    const unbroken = await start(trip);
    const frames = [];
    unbroken.stage.perform("use bell");
    await unbroken.finish(250, () => frames.push([unbroken.saves.capture(), seen(unbroken)]));
    const app = await start(trip);
    for (const [text, then] of frames.slice(0, 12)) {
      for (const skips of [false, true]) {
        await app.saves.restore(text);
        await app.frame(0);
        expect(seen(app)).toEqual(then);
        if (skips) app.stage.skip();
        await app.finish(250);
        expect([app.view().scene, app.stage.capture().cast.ida]).toEqual(["yard", unbroken.stage.capture().cast.ida]);
      }
    }
  });

  it.each([
    ["with no exit between the scenes", [ida.moveTo("cell"), "Here."], "cell"],
    ["in the dark", [fade("out", 0), ...trip], "yard"],
  ])("is a cut %s", async (_, script, to) => {
    const app = await start(script);
    app.stage.perform("use bell");
    await app.run(32, 16);
    expect([app.view().scene, app.said()]).toEqual([to, ["Here."]]);
  });

  it("keeps its spot in a lane that is ahead of the others", async () => {
    const app = await start(parallel(wait(4000), ida.moveTo("yard", "well")));
    const scenes = [];
    app.on("stage:scene", ({ scene }) => scenes.push(scene));
    app.stage.perform("use bell");
    await app.finish(100);
    expect([scenes, seen(app)]).toEqual([["yard"], ["yard", [200, 160]]]);
  });
});

describe.each([true, false])("a timer whose background is %s", (background) => {
  it.each([
    ["leaves", [guard("Time."), guard.moveTo("yard")]],
    ["leaves and comes back", [guard.moveTo("yard"), wait(500), guard.moveTo("hall")]],
    ["comes out of nowhere", [guard.moveTo(null), wait(1000), guard.moveTo("hall")]],
  ])("shows a guard who %s where he was, after a load on any frame", async (_, round) => {
    const [unbroken, app] = [await start("Ding.", round, background), await start("Ding.", round, background)];
    const frames = [];
    while (frames.length < 18) {
      await unbroken.frame(250);
      frames.push([unbroken.saves.capture(), seen(unbroken, "guard")]);
    }
    for (const [text, then] of frames) {
      await app.saves.restore(text);
      await app.frame(0);
      expect(seen(app, "guard")).toEqual(then);
      await app.run(5000, 500);
      expect(seen(app, "guard")).toEqual(frames.at(-1)[1]);
    }
  });
});
