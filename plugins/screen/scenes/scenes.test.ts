import { defineGame, defineScene, projection, type } from "inkgate";
import { expect, it } from "vitest";
import { startScreen } from "../../../tests/support/screen-app.ts";

const { defineFlow, defineNode } = defineGame();
const [hud, sky, barrel, always] = ["hud", "sky", "barrel", "always"].map((name) =>
  projection({ name, from: () => 1, view: () => [] }),
);
const scenes = [
  defineScene("yard", { projections: [hud, sky], music: "birds" }),
  defineScene("cellar", { bundle: "cellar", layers: { props: { sort: "y" } }, projections: [hud, barrel] }),
];
const rest = (flags) => defineNode({ outcomes: { go: type(), trip: type() }, rest: true, ...flags });
const trip = defineNode({ outcomes: { go: type() }, scene: "cellar", run: () => JSON.parse("{") });
const mainFlow = defineFlow("main", {
  start: "yard",
  nodes: {
    yard: rest({ scene: "yard", checkpoint: true }),
    gate: rest(),
    cellar: rest({ scene: "cellar", over: true }),
    trip,
  },
  edges: {
    yard: { go: "gate", trip: "yard" },
    gate: { go: "cellar", trip: "trip" },
    cellar: { go: "yard", trip: "yard" },
    trip: { go: "yard" },
  },
});

async function start() {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = () => resolve(new Uint8Array(1))));
  const manifest = {
    version: 1,
    bundles: { cellar: { tier: "scene", files: [{ kind: "data", key: "map", path: "map" }] } },
  };
  const app = await startScreen({
    flow: { mainFlow },
    assets: { manifest, read: () => arrived },
    feature: { scenes, projections: [always, barrel] },
  });
  const rested = () => new Promise((resolve) => app.on("flow:rest", resolve));
  const shown = () => app.world.flush() ?? app.world.entities().map(({ address }) => address.projection);
  return { ...app, arrive, rested, shown };
}

it("waits for the pointer and the bundle, then swaps layers and projections, keeping those that stay", async () => {
  const { flow, input, scenes, world, assets, on, arrive, rested, shown } = await start();
  expect(shown()).toEqual(["always", "hud", "sky"]);
  const kept = world.resolve({ projection: "hud" });
  const changes = [];
  on("scenes:changed", (change) => changes.push(change));
  await flow.walk([{ intent: "go" }]);

  input.pointer({ type: "down", x: 1, y: 1 });
  flow.gate.answer({ intent: "go" });
  await new Promise(setImmediate);
  expect(assets.status("map")).toBe("idle");
  input.pointer({ type: "up", x: 1, y: 1 });
  await new Promise(setImmediate);
  expect([assets.status("map"), scenes.current()]).toEqual(["loading", "yard"]);

  arrive();
  await rested();
  assets.unload("cellar");
  expect([shown(), world.resolve({ projection: "hud" })]).toEqual([["always", "hud", "barrel"], kept]);
  expect([world.layers()[1].name, assets.status("map")]).toEqual(["props", "ready"]);

  await flow.walk([{ intent: "go" }]);
  assets.unload("cellar");
  expect([world.layers().length, assets.status("map")]).toEqual([2, "idle"]);
  expect(changes).toEqual([
    { from: "yard", to: "cellar", music: undefined },
    { from: "cellar", to: "yard", music: "birds" },
  ]);
});

it("loads nothing on a fast walk, and goes back to a rest node's scene after a restore or a failure", async () => {
  const { flow, scenes, assets, arrive, rested } = await start();
  await flow.walk([{ intent: "go" }]);
  const atGate = flow.bookmark();
  await flow.walk([{ intent: "go" }]);
  expect([scenes.current(), assets.status("map")]).toEqual(["cellar", "idle"]);
  await flow.restore(atGate);
  expect(scenes.current()).toBe("yard");

  arrive();
  flow.gate.answer({ intent: "trip" });
  await rested();
  expect([flow.state().path, scenes.current()]).toEqual(["gate", "yard"]);
});

it("lets the latest request win over one that is still loading, and names mistakes", async () => {
  const { scenes, arrive } = await start();
  const both = Promise.all([scenes.show("cellar"), scenes.show("yard")]);
  arrive();
  await both;
  expect(scenes.current()).toBe("yard");
  await expect(scenes.show("celar")).rejects.toThrow('Did you mean "cellar"?');
  expect(() => defineScene("attic", { projection: [] })).toThrow('Did you mean "projections"?');
});
