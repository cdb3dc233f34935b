import fc from "fast-check";
import { defineWorld, walkable, walkTo } from "inkgate/adventure";
import { expect, it } from "vitest";
import { startStage } from "./fixtures/start-stage.ts";
import { StageCast } from "./picture.ts";

const FLOOR = { outline: [0, 110, 320, 65], holes: [[230, 135, 20, 12]] } as const;

function square(patrols = false) {
  const { game, scene, cast } = defineWorld({
    scenes: ["square", "lane"],
    cast: { ida: { in: "square" }, rex: { in: "square" }, otto: { in: "square" }, guard: { in: "square" } },
    timers: ["rounds"],
  });
  const thing = (x, use) => ({ at: [x - 5, 90, 10, 10], stand: [x, 150], use });
  const scenes = {
    square: scene("square", {
      floor: FLOOR,
      spots: { start: [20, 150], bench: [100, 150], west: [10, 150], east: [300, 150] },
      exits: { lane: "right" },
      people: { otto: { at: [170, 150], talk: "Hm." }, guard: { at: [290, 125] } },
      things: {
        bell: thing(100, [cast.otto.walkTo("bench"), cast.otto("Mine.")]),
        pump: thing(76, "Dry."),
        sign: thing(124, walkTo([170, 150])),
        horn: thing(200, [cast.guard.moveTo("square", "horn"), cast.guard.walkTo("west")]),
      },
    }),
    lane: scene("lane", { floor: FLOOR, exits: { square: "left" } }),
  };
  const rounds = ["west", "east"].map((spot) => ({ after: 4000, do: cast.guard.walkTo(spot) }));
  const timers = { rounds: { running: patrols, rounds } };
  return startStage(game({ id: "square", player: "ida", scenes, timers, intro: cast.rex.follow("ida") }));
}

const feet = (s) => s.world.resource(StageCast).figures.map(({ at }) => at);
/** How near the nearest two are, where 1 is 18 units sideways or 10 in depth. */
const nearest = (s) =>
  Math.min(
    ...feet(s).flatMap((a, at, all) => all.slice(0, at).map((b) => Math.hypot((a[0] - b[0]) / 18, (a[1] - b[1]) / 10))),
  );

it("has a follower make room at two things that are a follower's gap apart", async () => {
  const s = await square();
  for (const move of ["take bell", "use pump", "take bell"]) {
    s.stage.perform(move);
    await s.finish();
    await s.run(1000);
    expect(s.stage.figure().at).toEqual([move === "use pump" ? 76 : 100, 150]);
    expect(Math.abs(s.stage.figure("rex").at[0] - s.stage.figure().at[0])).toBeGreaterThanOrEqual(18);
  }
});

it("gives a script's walker the spot that the hero stood on", async () => {
  const s = await square();
  s.stage.perform("use bell");
  await s.finish();
  expect([s.stage.figure("otto").at, nearest(s) >= 1]).toEqual([[100, 150], true]);
});

it("takes a walker round someone in a curve, in the time of the straight way", async () => {
  const s = await square();
  const way = [];
  s.stage.walkTo([220, 150]);
  const frames = await s.finish(20, () => way.push(s.world.resource(StageCast).figures[0].at));
  expect(frames).toBe(125);
  expect(Math.max(...way.map(([, y]) => Math.abs(y - 150)))).toBeGreaterThanOrEqual(10);
  expect(Math.max(...way.slice(1).map(([, y], at) => Math.abs(y - way[at][1])))).toBeLessThan(2);
});

it.each([14, 8, 1])("passes someone at an even pace on a floor %i deep, as far off as that allows", async (deep) => {
  const floor = [0, 150 - deep / 2, 320, deep] as const;
  const { game, scene } = defineWorld({ scenes: ["ledge"], cast: { ida: { in: "ledge" }, otto: { in: "ledge" } } });
  const ledge = scene("ledge", { floor, spots: { start: [60, 150] }, people: { otto: { at: [120, 150] } } });
  const s = await startStage(game({ id: "ledge", player: "ida", scenes: { ledge } }));
  const way = [];
  s.stage.walkTo([180, 150]);
  await s.finish(20, () => way.push(s.stage.figure().at));
  const strides = way.slice(1).map(([x], at) => x - way[at][0]);
  expect(Math.max(...strides) - Math.min(...strides)).toBeLessThan(0.1);
  expect(way.filter((at) => !walkable([floor]).contains(at))).toEqual([]);
  expect(Math.abs(way.find(([x]) => x >= 120)[1] - 150)).toBeGreaterThanOrEqual(Math.floor(deep / 4));
});

it("keeps everyone apart and on the floor on every frame, whoever sends them where", async () => {
  const floor = walkable([FLOOR]);
  const order = fc.oneof(
    fc.constantFrom("use bell", "use pump", "use sign", "use horn", "talk otto", "go lane", "go square"),
    fc.tuple(fc.integer({ min: 0, max: 320 }), fc.integer({ min: 110, max: 175 })),
  );
  const orders = fc.array(fc.tuple(order, fc.integer({ min: 5, max: 45 })), { minLength: 5, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(orders, fc.constantFrom(30, 100, 250), async (route, ms) => {
      const s = await square(true);
      for (const [one, frames] of route) {
        if (typeof one === "string") s.stage.perform(one);
        else s.stage.walkTo(one);
        for (let frame = 0; frame < frames; frame++) {
          await s.frame(ms);
          expect(nearest(s)).toBeGreaterThan(0.99);
          expect(feet(s).filter((at) => !floor.contains(at))).toEqual([]);
        }
      }
      await s.stop();
    }),
    { seed: 3, numRuns: Number(process.env.INKGATE_RUNS ?? 15), endOnFailure: true },
  );
});
