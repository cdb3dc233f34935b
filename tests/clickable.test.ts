import fc from "fast-check";
import { check, defineWorld, pan } from "inkgate/adventure";
import { StageTargets } from "inkgate/adventure/screen";
import { describe, expect, it } from "vitest";
import { drive } from "../plugins/adventure/hud/fixtures/driver.ts";
import { parseMove } from "../src/adventure/index.ts";
import { tapOut } from "./fixtures/staging/playthroughs.ts";
import { theatre } from "./fixtures/staging/theatre.ts";

const { game, scene } = defineWorld({ scenes: ["room"], cast: { kit: { in: "room" }, bob: { in: "room" } } });
const gameOf = (room, hud = "classic") =>
  game({ id: "room", player: "kit", hud, scenes: { room: scene("room", room) } });

/** Clicks the scene until a move is made on `id`, and says whether one was. */
async function clickOn({ app, settle, elements, pointOf }, id) {
  const { rect } = app.world.resource(StageTargets).all.find((target) => target.id === id);
  const grid = Array.from({ length: 144 }, (_, n) => ({
    x: rect.x + (rect.width * ((n % 12) + 0.5)) / 12,
    y: rect.y + (rect.height * (Math.floor(n / 12) + 0.5)) / 12,
  }));
  const named = grid.find((point) => app.stage.targetAt(point)?.id === id);
  for (const point of named ? [named] : grid.filter((point) => app.stage.targetAt(point))) {
    app.adventure.clearTranscript();
    app.input.tap(point);
    await settle();
    if (elements().some(({ key }) => key === `which:${id}`)) app.input.tap(pointOf(`which:${id}`));
    else app.hud.cancel();
    await settle();
    if (app.adventure.transcript().some(({ text }) => text === `take ${id}`)) return true;
  }
  return false;
}

describe("a target that lies under another", () => {
  const key = { at: [200, 130, 6, 6], take: "Mine." };
  it.each([
    ["of the same shape", { things: { key, rug: { at: key.at, look: "A rug." } } }],
    ["with a baseline in front", { things: { key, rug: { at: [180, 110, 60, 40], baseline: 150 } } }],
    ["that is a person", { things: { key }, people: { bob: { at: [203, 150], talk: "Hi." } } }],
    [
      "and its twin, both smaller",
      { things: { key, left: { at: [200, 130, 3, 6] }, right: { at: [203, 130, 3, 6] } } },
    ],
  ])("%s can be clicked", async (_, room) => {
    for (const hud of ["classic", "modern"]) {
      const driver = await drive(gameOf(room, hud));
      await driver.settle();
      expect(await clickOn(driver, "key"), hud).toBe(true);
      await driver.app.stop();
    }
  });

  it("can be clicked in random scenes, as can every other", async () => {
    // A coarse grid makes equal shapes, and shapes that tile another, common.
    const cell = (most) => fc.integer({ min: 1, max: most }).map((n) => n * 16);
    const shape = fc.tuple(cell(4), cell(4), cell(3), cell(3), fc.nat(3)).map(([x, y, w, h, kind]) => {
      const triangle = [
        [x, y],
        [x + w, y],
        [x, y + h],
      ];
      return { at: kind === 0 ? triangle : [x, y, w, h], take: "Mine.", ...(kind === 1 && { baseline: 170 }) };
    });
    const scenes = fc.tuple(fc.array(shape, { minLength: 4, maxLength: 9 }), cell(6));
    await fc.assert(
      fc.asyncProperty(scenes, async ([shapes, x]) => {
        const things = Object.fromEntries(shapes.map((thing, n) => [`thing${n}`, { ...thing, stand: false }]));
        const driver = await drive(gameOf({ things, people: { bob: { at: [x, 90], take: "No.", stand: false } } }));
        await driver.settle();
        const moves = driver.app.adventure.moves();
        expect(moves).toHaveLength(shapes.length + 1);
        for (const move of moves) expect(await clickOn(driver, move.split(" ")[1]), move).toBe(true);
        await driver.app.stop();
      }),
      { seed: 13, numRuns: Number(process.env.INKGATE_SCENES ?? 15) },
    );
  }, 600_000);
});

describe("a target that no pointer can reach", () => {
  const found = (room) =>
    check(gameOf(room)).flatMap(({ code, severity, where }) => (code === "out-of-sight" ? `${severity} ${where}` : []));
  const far = { things: { key: { at: [900, 110, 6, 6], take: "Mine." } } };

  it("is an error if it has a move", () => {
    expect(found(far)).toEqual(["error room.things.key.at"]);
    expect(found({ things: { key: { at: far.things.key.at } } })).toEqual(["warning room.things.key.at"]);
    expect(found({ people: { bob: { at: [600, 150], talk: "Hi." } } })).toEqual(["error room.people.bob.at"]);
    expect(found({ people: { bob: { at: [100, 200], talk: "Hi." } } })).toEqual([]);
  });

  it("is found where the floor ends before the scene has scrolled to it", () => {
    const wide = { ...far, size: [960, 180] };
    expect(found(wide)).toEqual([]);
    expect(found({ ...wide, floor: [0, 120, 400, 60] })).toEqual(["error room.things.key.at"]);
    expect(found({ ...wide, floor: [0, 120, 400, 60], enter: pan("key") })).toEqual(["warning room.things.key.at"]);
  });
});

describe.each(["classic", "coin", "rich", "modern"])("every move on offer, in %s", (preset) => {
  it.each([[[]], [["use hat on ida"]], [["use letter"]]])("is made by taps after %j", async (before) => {
    const driver = await drive(theatre(preset), { log: { print: "silent" }, stage: { reducedMotion: true } });
    const { app, settle } = driver;
    await settle();
    await app.adventure.play(before);
    const { referee, program, facts, state } = app.adventure;
    const outcomeOf = (move) => referee.caseOf(state().scene, facts(), move).outcome;
    const made = [];
    // The moves are only noted, so that each is tried in the same state.
    app.stage.perform = (move) => made.push(move) > 0;
    await settle();
    const moves = app.adventure.moves();
    expect(moves).toEqual(expect.arrayContaining(["use hat on ida", "use clue on spell", "use nails on clue"]));
    for (const text of moves) {
      const wanted = parseMove(text, program, () => []);
      await tapOut(driver, text);
      const [move] = made.splice(0);
      // To give a thing that has only `with` is to use it, so one of the two is enough.
      expect([move?.payload, move && outcomeOf(move)], text).toEqual([wanted.payload, outcomeOf(wanted)]);
    }
    await app.stop();
  });
});
