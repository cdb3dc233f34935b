import * as v from "valibot";
import type { Flow } from "../plugins/logic/flow/index.ts";
import type { Input } from "../plugins/screen/input/index.ts";
import { checkCount, didYouMean, InkgateError, type Json } from "../src/kernel/index.ts";
import { defineCommand } from "./command.ts";
import { type DoorApp, entityOf, need } from "./door.ts";
import { showOutlines } from "./outlines.ts";

const MOST_FRAMES = 100_000;

/** Lets the graph take an answer, which it does in a microtask. */
async function taken(accepted: boolean): Promise<boolean> {
  await new Promise((resolve) => setTimeout(resolve));
  return accepted;
}

function whereOf(app: DoorApp, field: string, given: Json): Input.Where {
  const address = v.strictObject({ projection: v.string(), key: v.exactOptional(v.string()) });
  if (v.is(v.union([v.number(), address, v.strictObject({ x: v.number(), y: v.number() })]), given)) return given;
  if (typeof given !== "string") {
    const fix = "Give a key, an entity, { projection, key } or { x, y }.";
    throw new InkgateError(`"${field}" is ${JSON.stringify(given)}, which is no place on the screen.`, fix);
  }
  const entity = entityOf(app, given);
  if (entity !== undefined) return entity;
  const keys = need(app, "world")
    .entities()
    .flatMap(({ address }) => address?.key ?? []);
  throw new InkgateError(`Nothing on the screen has the key "${given}".`, `${didYouMean(given, keys)}See sources.ui.`);
}

export const answer = /* @__PURE__ */ defineCommand({
  id: "game.answer",
  title: "Answer the gate",
  input: { intent: "string", payload: "json?" },
  effect: "route",
  run: (app, given) => taken(app.flow.gate.answer(given as Flow.Answer)),
});

export const tap = /* @__PURE__ */ defineCommand({
  id: "game.tap",
  title: "Tap an element or an entity",
  input: { key: "string?", target: "json?" },
  effect: "route",
  run(app, { key, target }) {
    if ((key === undefined) === (target === undefined)) {
      throw new InkgateError("game.tap takes a key or a target.", "Give exactly one of them.");
    }
    return taken(need(app, "input").tap(whereOf(app, "target", key ?? (target as Json))));
  },
});

export const drag = /* @__PURE__ */ defineCommand({
  id: "game.drag",
  title: "Drag one thing onto another",
  input: { from: "json", to: "json" },
  effect: "route",
  run: (app, { from, to }) => taken(need(app, "input").drag(whereOf(app, "from", from), whereOf(app, "to", to))),
});

export const key = /* @__PURE__ */ defineCommand({
  id: "game.key",
  title: "Press a key",
  input: { key: "string", shift: "boolean?" },
  effect: "route",
  run: (app, { key, shift }) => taken(need(app, "input").key(shift ? `Shift+${key}` : key)),
});

export const fill = /* @__PURE__ */ defineCommand({
  id: "game.fill",
  title: "Type into a text field",
  input: { key: "string", value: "string" },
  effect: "route",
  run(app, { key, value }) {
    need(app, "ui").fill(key, value);
    return taken(true);
  },
});

export const walk = /* @__PURE__ */ defineCommand({
  id: "game.walk",
  title: "Play a route of answers at once",
  input: { route: "json" },
  effect: "route",
  run(app, { route }) {
    const step = v.union([
      v.looseObject({ intent: v.string() }),
      v.looseObject({ wait: v.number() }),
      v.looseObject({ at: v.string(), result: v.looseObject({ outcome: v.string() }) }),
    ]);
    if (v.is(v.array(step), route)) return app.flow.walk(route as readonly Flow.RouteStep[]);
    throw new InkgateError(
      '"route" is not a route.',
      "Give a list of { at, intent, payload }, { at, result } or { wait }.",
    );
  },
});

export const bookmark = /* @__PURE__ */ defineCommand({
  id: "game.bookmark",
  title: "Note the last rest point",
  input: {},
  effect: "read",
  run: (app) => app.flow.bookmark(),
});

export const restore = /* @__PURE__ */ defineCommand({
  id: "game.restore",
  title: "Go to a bookmark",
  input: { bookmark: "json" },
  effect: "raw",
  async run(app, { bookmark }) {
    await app.flow.restore(bookmark as Flow.Bookmark);
    return app.flow.state();
  },
});

export const step = /* @__PURE__ */ defineCommand({
  id: "game.step",
  title: "Run frames, also while paused",
  input: { frames: "number", deltaMs: "number?" },
  effect: "cosmetic",
  async run(app, { frames, deltaMs = 1000 / 60 }) {
    checkCount('"frames"', frames, MOST_FRAMES);
    for (let frame = 0; frame < frames; frame++) {
      app.time.step(deltaMs);
      await taken(true);
    }
    return app.time.snapshot();
  },
});

export const pause = /* @__PURE__ */ defineCommand({
  id: "game.pause",
  title: "Pause",
  input: {},
  effect: "cosmetic",
  run(app) {
    app.lifecycle.push("devtools");
    return app.lifecycle.isPaused();
  },
});

export const resume = /* @__PURE__ */ defineCommand({
  id: "game.resume",
  title: "Resume",
  input: {},
  effect: "cosmetic",
  run(app) {
    app.lifecycle.pop("devtools");
    return app.lifecycle.isPaused();
  },
});

export const capture = /* @__PURE__ */ defineCommand({
  id: "game.capture",
  title: "Take a picture, as a PNG data URL",
  input: {},
  effect: "read",
  run: async (app) => (await need(app, "renderer").capture()) ?? null,
});

export const debug = /* @__PURE__ */ defineCommand({
  id: "game.debug",
  title: "Outline whatever takes input",
  input: { on: "boolean" },
  effect: "cosmetic",
  run(app, { on }) {
    showOutlines(app, on);
    return on;
  },
});

export const reducedMotion = /* @__PURE__ */ defineCommand({
  id: "game.reducedMotion",
  title: "Turn reduced motion on or off",
  input: { on: "boolean" },
  effect: "cosmetic",
  run(app, { on }) {
    need(app, "anim").setReducedMotion(on);
    app.stage?.configure({ reducedMotion: on });
    return on;
  },
});
