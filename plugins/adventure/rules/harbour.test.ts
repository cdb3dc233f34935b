import { createApp } from "inkgate";
import { adventurePlugin, check } from "inkgate/adventure";
import { createHeadless } from "inkgate/testing";
import { describe, expect, it } from "vitest";
import game from "./fixtures/harbour/game.ts";
import { startGame } from "./fixtures/small-game.ts";

describe("a game in four files", () => {
  it("has no problems", () => {
    expect(check(game)).toEqual([]);
  });

  it("is won by answers and by moves as text", async () => {
    const app = createApp({ plugins: [adventurePlugin], pluginConfigs: { adventure: { game }, model: { seed: 42 } } });
    const run = await createHeadless(app);
    const talking = await run.walk([{ at: "quay/idle", intent: "talk", payload: { target: "otto" } }]);
    expect(talking.path).toBe("quay.otto.talk/menu");
    const inside = await run.play("choose buy", "choose bye", "use key on padlock", "go shed");
    expect(inside.path).toBe("shed/idle");
    await run.play("take oar", "go quay", "use boat");

    expect(app.adventure.state()).toEqual({
      scene: "quay",
      player: "ida",
      ending: "sailed",
      inventory: ["oar"],
      vars: { shedOpen: true, nags: 0, tide: "low" },
      items: { oar: "ida", coin: null, key: null },
      cast: { ida: "quay", otto: "quay" },
      score: 0,
      now: 0,
    });
    expect(app.adventure.transcript().slice(0, 4)).toMatchObject([
      { type: "move", text: "talk otto" },
      { type: "move", text: "choose buy" },
      { type: "say", who: "ida", text: "Sell me that key." },
      { type: "say", who: "otto", text: "Done." },
    ]);
  });

  it("shows every scene, script and menu in describe()", async () => {
    const { main, flows } = (await startGame(game)).app.flow.describe();
    expect(flows[main].edges["@here"]).toEqual({ quay: "quay", shed: "shed" });
    expect(flows[main].edges.quay).toEqual({ done: "@here" });
    expect(flows.quay.nodes.idle).toMatchObject({ rest: true, checkpoint: true });
    expect(flows.quay.edges.idle["padlock.with.key"]).toBe("jump:@quay.things.padlock.with.key");
    expect(Object.keys(flows["@quay.things.padlock.with.key"].nodes)).toEqual(["write1", "line2"]);
    expect(flows["quay.otto.talk"].nodes.menu).toMatchObject({
      rest: true,
      checkpoint: false,
      outcomes: ["buy", "bye"],
    });
  });

  it("commits a run of writes as one beat, before the line that follows", async () => {
    const { app, play } = await startGame(game);
    await play("talk otto");
    const seen = [];
    app.on("model:committed", () => seen.push(app.adventure.state().inventory));
    app.on("adventure:transcript", ({ type, text }) => type === "say" && seen.push(text));
    await play("choose buy");
    expect(seen).toEqual([["coin"], "Sell me that key.", ["key"], "Done."]);
  });

  it("logs every input across checkpoints, and journals the edges since the last", async () => {
    const { app, run, play } = await startGame(game);
    await play("look padlock", "wait 50", "talk otto");
    expect(app.flow.inputs().map(({ at, name, payload, now }) => [at, name, payload, now])).toEqual([
      ["quay/idle", "look", { target: "padlock" }, 0],
      ["quay/idle", "wait", { ms: 50 }, 0],
      ["quay/idle", "talk", { target: "otto" }, 50],
    ]);
    expect(run.history()[0]).toMatchObject({ path: "quay/idle", outcome: "otto.talk" });
    expect(run.history().at(-1).next).toBe("quay.otto.talk/menu");
  });

  it("needs a game", () => {
    expect(() => createApp({ plugins: [adventurePlugin] })).toThrow(/has no game.*\n.*pluginConfigs/);
  });
});
