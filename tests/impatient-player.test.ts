import { ask, defineWorld, talk, upTo, wait } from "inkgate/adventure";
import { StageTargets, StageView } from "inkgate/adventure/screen";
import { afterEach, describe, expect, it, vi } from "vitest";
import cloak from "../examples/cloak/game.ts";
import { drive } from "../plugins/adventure/hud/fixtures/driver.ts";
import { startCrowded } from "./fixtures/phone/tour.ts";

const BURSTS = Number(process.env.INKGATE_BURSTS ?? 14);

function inn(hud = "classic") {
  const { game, scene, v, cast, end, give } = defineWorld({
    scenes: ["bar", "yard"],
    endings: ["asleep"],
    cast: { ida: { in: "bar" }, host: { in: "bar" } },
    items: { mug: {}, comb: { in: "ida" } },
    vars: { rung: upTo(99) },
  });
  const topic = (n) => [`t${n}`, ask(`About ${n}?`, cast.host("Well."), cast.host("Yes."))];
  const host = {
    at: [160, 170],
    talk: talk({ ...Object.fromEntries([1, 2, 3].map(topic)), bye: ask("Bye.").leave() }),
  };
  const bar = scene("bar", {
    exits: { yard: "right" },
    things: {
      bell: { at: [4, 100, 20, 20], use: [v.rung.add(1), "Ding.", wait(300), "Dong."] },
      bed: { at: [130, 96, 60, 30], use: ["Good night.", end("asleep", "Morning.")] },
      mug: { at: [60, 110, 6, 6], take: [wait(1500), give("mug")] },
    },
    people: { host },
  });
  const yard = scene("yard", {
    size: [900, 180],
    exits: { bar: "left" },
    things: { pump: { at: [290, 80, 30, 80], use: "Dry." } },
  });
  return game({ id: "inn", player: "ida", scenes: { bar, yard }, items: { comb: { use: "Neat." } }, hud });
}

const started = [];
afterEach(async () => {
  vi.unstubAllGlobals();
  await Promise.all(started.splice(0).map((app) => app.stop()));
});

/** A player whose events carry timestamps, and fall between the frames of a screen with this rate. */
async function sitDown(starting, fps) {
  const driver = await starting;
  const { app } = driver;
  started.push(app);
  await driver.settle();
  let [now, drawn, at] = [0, 0, undefined];
  const send = (type, kind = "mouse") => app.input.pointer({ ...at, type, kind, time: now });
  async function pass(ms) {
    for (const until = now + ms; now < until; ) {
      now = Math.min(until, drawn + 1000 / fps);
      await new Promise(setImmediate);
      if (now < drawn + 1000 / fps) break;
      app.time.step(now - drawn);
      drawn = now;
    }
  }
  async function click(ms = 30, kind = "mouse") {
    send("down", kind);
    await pass(ms);
    send("up", kind);
  }
  function point(key) {
    at = typeof key === "string" ? driver.pointOf(key) : key;
    send("move");
  }
  async function burst(gaps) {
    await click();
    for (const gap of gaps) await pass(gap - 30).then(click);
  }
  async function rest() {
    await app.menus.settled();
    for (let calm = 0; calm < 5; ) {
      await new Promise(setImmediate);
      app.time.step(200);
      const { phase, errand } = app.world.resource(StageView);
      calm = !app.time.isPaused() && (phase === "script" || errand) ? 0 : calm + 1;
    }
    await app.menus.settled();
  }
  const moves = [];
  app.on(
    "flow:input",
    ({ name, payload }) => payload?.target && name !== "step" && moves.push(`${name} ${payload.target}`),
  );
  return { ...driver, send, pass, click, point, burst, rest, moves };
}

function dice(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

describe.for([10, 60])("at %i frames a second", (fps) => {
  it.for(["classic", "coin", "rich", "modern"])("a burst of clicks in %s does what one click does", async (hud) => {
    const below = dice(fps + hud.length);
    const [calm, hasty] = [await sitDown(drive(inn(hud)), fps), await sitDown(drive(inn(hud)), fps)];
    const outcome = ({ app, moves }) => [
      moves,
      app.menus.stack(),
      app.hud.state().coin?.name,
      app.adventure.state().ending,
    ];
    let effective = 0;
    for (let turn = 0; turn < BURSTS; turn++) {
      const before = JSON.stringify(outcome(calm));
      const nodes = calm.elements();
      const front = nodes.findLastIndex(({ modal }) => modal);
      const buttons = nodes
        .slice(front)
        .filter(({ key }) => /^(choice:|coin:|again$|back$|menu:(resume|load|history)$)/.test(key));
      const keys = (front < 0 ? calm.app.world.resource(StageTargets).all : buttons).map(({ key }) => key);
      const choices = [...keys.filter((key) => key !== "mug"), ...(front < 0 ? ["menu"] : [])];
      const key = choices[below(choices.length)];
      const gaps = Array.from({ length: 1 + below(9) }, () => 60 + below(560));
      for (const player of [calm, hasty]) {
        player.point(key);
        await player.burst(player === hasty ? gaps : []);
        await player.rest();
      }
      expect(outcome(hasty), `${key} after ${gaps}`).toEqual(outcome(calm));
      if (JSON.stringify(outcome(calm)) !== before) effective += 1;
    }
    expect(calm.moves.length).toBeGreaterThan(2);
    expect(effective).toBeGreaterThan(BURSTS / 2);
  });

  it("scuffs the message once for three clicks in the dark, and again after a pause", async () => {
    const { app, point, burst, rest } = await sitDown(drive(cloak), fps);
    app.stage.perform("go bar");
    await rest();
    point("counter");
    await burst([450, 450]);
    await rest();
    const once = app.adventure.state().vars.scuffs;
    await burst([]);
    await rest();
    expect([once, app.adventure.state().vars.scuffs]).toEqual([1, 2]);
  });

  it("only hurries speech by clicks or keys that began on a line", async () => {
    const { app, point, burst, rest, pass, moves } = await sitDown(
      drive(inn(), { stage: { autoAdvance: false } }),
      fps,
    );
    app.flow.gate.answer({ intent: "talk", payload: { target: "host" } });
    await rest();
    point("choice:t1");
    await burst(Array(12).fill(250));
    expect([moves, app.world.resource(StageView).phase]).toEqual([["talk host", "choose t1"], "menu"]);

    const pad = { axes: [], buttons: [{ pressed: false }] };
    vi.stubGlobal("navigator", { getGamepads: () => [pad] });
    for (let half = 0; half < 24; half++) {
      pad.buttons[0].pressed = half % 2 === 0;
      await pass(200);
    }
    expect([moves.length, app.world.resource(StageView).phase]).toEqual([3, "menu"]);
  });

  it("does not give a reply the last click of a slow and steady reader, but does the next", async () => {
    const { app, point, burst, rest, pass, moves } = await sitDown(
      drive(inn(), { stage: { autoAdvance: false } }),
      fps,
    );
    app.flow.gate.answer({ intent: "talk", payload: { target: "host" } });
    await rest();
    point("choice:t1");
    // The reply and two answers are three lines.
    await burst([1000, 1100, 1000, 1050]);
    expect([moves.length, app.world.resource(StageView).phase]).toEqual([2, "menu"]);
    await pass(400);
    await burst([]);
    expect(moves.length).toBe(3);
  });

  it("does not give a reply the click that came just as the last line went", async () => {
    const { app, point, click, pass, rest, moves } = await sitDown(drive(inn()), fps);
    app.flow.gate.answer({ intent: "talk", payload: { target: "host" } });
    await rest();
    point("choice:t1");
    await click();
    do await pass(100);
    while (app.world.resource(StageView).phase !== "menu");
    await click();
    await rest();
    expect(moves).toEqual(["talk host", "choose t1"]);
  });

  it("keeps a click made while the hero reaches for something, or while a scene fades in", async () => {
    const { app, point, click, pass, rest, moves } = await sitDown(drive(inn()), fps);
    const view = () => app.world.resource(StageView);
    point("mug");
    await click();
    while (view().phase !== "script") await pass(100);
    await pass(800);
    await click();
    point("exit:yard");
    await click();
    while (view().scene !== "yard") await pass(20);
    expect(view().phase).toBe("script");
    await pass(1000 / fps);
    point("exit:bar");
    await click(5);
    await rest();
    expect(moves).toEqual(["take mug", "go yard", "go bar"]);
  });

  it("counts four quick clicks on a dial, and tells a hold from a tap by the events' times", async () => {
    const { app, point, burst, pass, elements, moves } = await sitDown(startCrowded({}), fps);
    app.flow.gate.answer({ intent: "open", payload: { target: "trunk" } });
    await pass(1000);
    point("wheel0");
    await burst([40, 40, 40]);
    expect(elements().find(({ local }) => local?.digits).local.digits).toEqual([4, 0, 0]);

    app.ui.press("leave");
    do await pass(300);
    while (app.stage.skip());
    const at = app.stage.toView([60, 115]);
    app.input.pointer({ ...at, type: "down", time: 50_000 });
    app.input.pointer({ ...at, type: "up", time: 51_300 });
    await pass(5000);
    expect(moves.at(-1)).toBe("look trunk");
  });
});

it("takes a click that comes between the end of a line and the next frame", async () => {
  const { app, settle, pointOf, moves } = await sitDown(drive(inn()), 60);
  app.stage.perform("use comb");
  await settle(() => app.world.resource(StageView).phase === "script");
  app.input.tap(app.stage.toView([250, 20]));
  await new Promise(setImmediate);
  app.input.tap(pointOf("mug"));
  await settle();
  expect(moves).toEqual(["use comb", "take mug"]);
});

it("does not take the click that ends a line and the next for a double click", async () => {
  const { app, settle, point, click, pass } = await sitDown(drive(inn()), 60);
  app.stage.perform("use comb");
  await pass(1000);
  for (const x of [250, 265]) {
    point(app.stage.toView([x, 170]));
    await click();
    await pass(200);
  }
  await settle();
  expect(app.stage.figure().at).toEqual([265, 170]);
});

it("keeps an item in hand through a walk, and uses it at a second click", async () => {
  const { app, settle, pointOf, moves } = await sitDown(drive(inn()), 60);
  app.input.tap(pointOf("item:comb"));
  app.input.tap(app.stage.toView([250, 170]));
  await settle();
  expect([app.hud.state().held, app.stage.figure().at]).toEqual(["comb", [250, 170]]);
  app.input.tap(pointOf("item:comb"));
  await settle();
  expect([app.hud.state().held, moves]).toEqual([undefined, ["use comb"]]);
});

it("lets a finger, and no mouse, reach a small thing from beside it", async () => {
  const { app, settle, moves } = await sitDown(drive(inn()), 60);
  app.renderer.resize({ width: 390, height: 844 });
  await settle();
  for (const [kind, x] of [
    ["mouse", 76],
    ["touch", 96],
    ["touch", 76],
  ]) {
    expect(moves).toEqual([]);
    app.input.tap(app.stage.toView([x, 113]), { kind });
    await settle();
  }
  expect(moves).toEqual(["take mug"]);
});
