import { readFileSync } from "node:fs";
import { po } from "gettext-parser";
import { defineFeature } from "inkgate";
import { check, walkable } from "inkgate/adventure";
import { createAdventureApp, StageView } from "inkgate/adventure/screen";
import { memoryStorage } from "inkgate/saves";
import { createHeadless, hint, prove, stepFrames } from "inkgate/testing";
import { expect, it, vi } from "vitest";
import { dice } from "../bench/estate.ts";
import safe from "../examples/mechanics/lock/game.ts";
import { playRoute } from "../examples/mechanics/play-route.ts";
import game from "../examples/showcase/game.ts";
import screen from "../examples/showcase/screen.ts";

const MOVES = process.env.INKGATE_SOAK ? 100_000 : 1500;
const proof = await prove(game, { seconds: 120 });

it("has no problem and no dead end, and a route to each ending", async () => {
  expect(check(game)).toEqual([]);
  expect(proof.verdict).toBe("proved");
  for (const ending of ["risen", "company"])
    expect((await playRoute(game, ...proof.endings[ending])).ending).toBe(ending);
});

it("throws Wren out of the yard while the Sergeant is in it, but not the cat", async () => {
  expect((await playRoute(game, "go yard")).scene).toBe("square");
  expect((await playRoute(game, "switch bishop", "go yard")).scene).toBe("yard");
  expect((await playRoute(game, "wait 12000", "go yard")).scene).toBe("yard");
  expect((await playRoute(game, "wait 12000", "go yard", "wait 20000")).scene).toBe("square");
});

it("keeps everyone who walks wholly on the screen, and out of the cage", () => {
  const specs = Object.fromEntries(Object.entries(game.spec.scenes).map(([id, { spec }]) => [id, spec]));
  for (const [id, { floor, size = game.spec.view, closeUp }] of Object.entries(specs)) {
    if (closeUp) continue;
    const ground = walkable([floor]);
    for (const y of [460, 500, 560]) {
      expect(ground.nearest([0, y])[0], id).toBeGreaterThanOrEqual(85);
      expect(ground.nearest([size[0], y])[0], id).toBeLessThanOrEqual(size[0] - 85);
    }
  }
  const { floor, things } = specs.vault;
  const [x, y, width, height] = things.cage.at;
  for (const across of [0, 0.5, 1])
    expect(walkable([floor]).nearest([x + width * across, y])[1]).toBeGreaterThan(y + height);
});

it("lets the whole cage be clicked round the Moon, and turns the Sergeant to whom he shouts at", async () => {
  const { app, run } = await startWithMenus();
  await run.play("switch bishop", "go roofs", "go vault");
  stepFrames(app, 2);
  const idAt = (point) => app.stage.targetAt(app.stage.toView(point))?.id;
  expect(
    [
      [700, 160],
      [590, 300],
      [810, 440],
      [700, 340],
    ].map(idAt),
  ).toEqual(["cage", "cage", "cage", "moon"]);

  await run.play("switch wren", "wait 12000", "go yard", "wait 19000");
  app.flow.setMode("live");
  for (let frames = 0; app.stage.figure("sergeant")?.pose !== "cross-talk"; frames++) {
    expect(frames).toBeLessThan(200);
    await new Promise(setImmediate);
    app.time.step(200);
  }
  const [sergeant, wren] = [app.stage.figure("sergeant"), app.stage.figure("wren")];
  expect(sergeant.at).toEqual([560, 500]);
  expect(sergeant.facing).toMatch(sergeant.at[0] > wren.at[0] ? /left/i : /right/i);
  await run.stop();
});

it("takes the Moon along by the map, and does not let the lock be guessed", async () => {
  const route = proof.endings.company.slice(0, proof.endings.company.findIndex((move) => /^use key/.test(move)) + 1);
  expect((await playRoute(game, ...route, "use map", "go harbour")).cast.moon).toBe("harbour");

  const turns = Object.entries({ left: 2, middle: 4, right: 1 }).flatMap(([dial, n]) => Array(n).fill(`use ${dial}`));
  const guessed = await playRoute(game, "wait 12000", "go yard", "use lock", ...turns, "use handle");
  expect(guessed).toMatchObject({ scene: "dials", vars: { left: 2, vaultOpen: false } });
});

const flatten = (node) => [node, ...node.children.flatMap(flatten)];

async function answerOfHints(app) {
  void app.menus.open("hints");
  await app.menus.settled();
  const find = (key) =>
    app.ui
      .tree()
      .flatMap(flatten)
      .findLast((node) => node.key === key);
  for (app.time.step(0); find("more"); app.time.step(0)) app.ui.press("more");
  const lines = (find("hint:2") ?? find("hint:1")).text.split("\n");
  app.menus.closeAll();
  return lines;
}

async function startWithMenus() {
  const pluginConfigs = { ...screen.pluginConfigs, saves: { storage: memoryStorage() }, log: { print: "error" } };
  const app = createAdventureApp(game, { ...screen, pluginConfigs });
  return { app, run: await createHeadless(app), elements: () => app.ui.tree().flatMap(flatten) };
}

it("gives hints that say all that a step needs, and no idle walk", async () => {
  const { app, run } = await startWithMenus();
  const [answers, idle] = [new Map(), []];
  for (let step = hint(app); step.kind === "step"; step = hint(app)) {
    if (!answers.has(step.move)) answers.set(step.move, await answerOfHints(app));
    const items = JSON.stringify(app.adventure.state().items);
    await run.play(step.next);
    // A walk or a switch is a step of its own only where it sets something off, as when Crumb hands Wren her croissant.
    const wanders = step.next === step.move && /^(switch|go square|go yard)/.test(step.move);
    if (wanders && JSON.stringify(app.adventure.state().items) === items) idle.push(step.move);
  }
  await run.stop();

  expect(answers.get("give boot to mouse")).toEqual([
    "Wren: Give old boot to Bishop",
    "Bishop: Give old boot to Mouse",
  ]);
  expect(answers.get("look chalk").at(-1)).toMatch(/Look at chalk marks$/);
  expect(answers.get("choose alone")).toEqual(["Give Grandmother's yeast to The Moon", "Say “Up you go, then.”"]);
  expect(idle).toEqual([]);
});

it("words the hint for a hand-written flow with the maker's own message", async () => {
  const own = defineFeature("own", { strings: { en: { "inkgate.hint.lock.opened": "Set the wheels" } } });
  const app = createAdventureApp(safe, { plugins: [own], pluginConfigs: { saves: { storage: memoryStorage() } } });
  const run = await createHeadless(app);
  await run.play("go hall", "look blackboard", "go study");
  expect(await answerOfHints(app)).toEqual(["Use safe", "Set the wheels"]);
  await run.stop();
});

it("names each move to rewind as it was where it was made", async () => {
  const { app, run, elements } = await startWithMenus();
  await run.play(proof.endings.company);
  void app.menus.open("rewind");
  await app.menus.settled();
  for (app.time.step(0); app.ui.find("more"); app.time.step(0)) app.ui.press("more");
  const moves = elements().flatMap(({ text }) => text ?? []);
  await run.stop();

  expect(moves).toEqual(expect.arrayContaining(["Go to vault", "Use handle", "Say “Good night, Mrs Crumb.”"]));
  expect(moves.filter((text) => /“bye”|[{}]/.test(text))).toEqual([]);
});

it("has every line and name in German", () => {
  const read = (name) => po.parse(readFileSync(new URL(`../examples/showcase/strings/${name}`, import.meta.url)));
  const german = read("de.po").translations;
  const ids = Object.keys(read("template.pot").translations);
  expect(ids.length).toBeGreaterThan(400);
  expect(ids.filter((id) => !Object.values(german[id] ?? {})[0]?.msgstr[0])).toEqual([]);
});

it(`takes ${MOVES} random moves, with saves, loads, skips and rewinds among them`, {
  timeout: MOVES * 60,
}, async () => {
  const pluginConfigs = { model: { seed: 1 }, saves: { storage: memoryStorage() }, log: { print: "error" } };
  const logged = vi.spyOn(console, "error");
  const app = createAdventureApp(game, { ...screen, pluginConfigs });
  const errors = [];
  app.on("flow:error", (error) => errors.push(error));
  const run = await createHeadless(app);
  const { adventure, saves, stage } = app;
  const below = dice(7);
  const pick = (list) => list[below(list.length)];
  const done = { save: 0, load: 0, skip: 0, rewind: 0, ending: 0 };
  const [scenes, slots] = [new Set(), new Map()];
  const frame = async (ms) => {
    await new Promise(setImmediate);
    app.time.step(ms);
  };

  /** Makes the move on the stage, watches some of it, and skips the rest. */
  async function watchAndSkip(move) {
    app.flow.setMode("live");
    await frame(300);
    stage.perform(move, { hurry: true });
    for (let [count, watched, calm] = [0, below(4), 0]; calm < 2; count++) {
      if (count > 500) throw new Error(`"${move}" never ended.`);
      await frame(300);
      const { phase, errand } = app.world.resource(StageView);
      if (phase === "script" && watched-- <= 0) {
        stage.skip();
        done.skip++;
      }
      calm = phase !== "script" && !errand && adventure.waiting() ? calm + 1 : 0;
    }
  }

  /** Chance alone would seldom see the last scenes, so each life starts some way along the proof's route. */
  async function startAnew() {
    await saves.newGame({ seed: 1 });
    const route = proof.endings.company;
    await run.play(route.slice(0, below(2) ? route.length - below(4) : below(route.length)));
  }

  for (let turn = 0; turn < MOVES; turn++) {
    if (adventure.state().ending) done.ending++;
    while (adventure.state().ending) await startAnew();
    if (turn % 150 === 0) await startAnew();
    const [roll, idle] = [below(100), adventure.waiting()?.kind === "idle"];
    const move = idle && roll < 8 ? `wait ${1 + below(15_000)}` : pick(adventure.moves());
    if (move && roll >= 95) await watchAndSkip(move);
    else if (move) await run.play(move);
    scenes.add(adventure.state().scene);

    const [extra, slot] = [below(100), `slot${below(3)}`];
    if (extra < 2) {
      slots.set(slot, adventure.state());
      await saves.save(slot);
      done.save++;
    } else if (extra < 4 && slots.has(slot)) {
      await saves.load(slot);
      expect({ ...adventure.state(), now: 0 }).toEqual({ ...slots.get(slot), now: 0 });
      done.load++;
    } else if (extra < 6) done.rewind += await saves.rewind(1 + below(3));
  }

  expect([...errors, ...logged.mock.calls]).toEqual([]);
  expect(scenes.size).toBe(12);
  expect(Math.min(...Object.values(done))).toBeGreaterThan(0);
  if (process.env.INKGATE_SOAK) console.log(done);
  await run.stop();
});
