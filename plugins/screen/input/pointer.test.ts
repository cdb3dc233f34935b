import {
  Appearance,
  Clip,
  Cursor,
  Draggable,
  DropTarget,
  Exiting,
  Held,
  HitArea,
  Hovered,
  Layer,
  Order,
  Parent,
  Pointer,
  PointerOver,
  Pressable,
  Pressed,
  Shape,
  Swipeable,
  Tappable,
  Touchable,
  Transform,
} from "inkgate";
import { expect, it } from "vitest";
import { startScreen } from "../../../tests/support/screen-app.ts";

const box = (x, ...more) => [Shape({ width: 40, height: 40 }), Transform({ x }), ...more];
const go = (payload) => Tappable({ intent: "go", payload });
const spot = { x: 5, y: 5 };

/** The answers that the graph has taken, once it has had its turn. */
async function taken(app) {
  await Promise.resolve();
  return app.answers.splice(0);
}

function record(input, type, pick, consume = false) {
  const seen = [];
  input.on(type, (event) => seen.push(pick(event)) > 0 && consume);
  return seen;
}

it("gives a tap to the top layer alone", async () => {
  const app = await startScreen();
  const panel = app.world.spawn(box(0, Touchable(), Layer({ name: "ui" })));
  app.world.spawn(box(0, go("door"), Order({ value: 99 })));
  app.world.spawn(box(0, Layer({ name: "ui" })));
  expect(app.input.tap(spot)).toBe(false);
  app.world.despawn(panel);
  expect([app.input.tap(spot, { button: "secondary" }), app.input.tap(spot)]).toEqual([false, true]);
  expect(await taken(app)).toEqual([["go", "door"]]);
});

it("lets handlers consume a tap by priority, and survives one that throws", async () => {
  const app = await startScreen();
  const door = app.world.spawn(box(0, go()));
  const calls = [];
  app.input.on("tap", () => calls.push("last"), { priority: -1 });
  const remove = app.input.on("tap", ({ target }) => calls.push(target) > 0);
  app.input.on("tap", () => JSON.parse("{"));
  app.input.tap(door);
  expect([calls, await taken(app), app.logged("error").length]).toEqual([[door], [], 1]);
  remove();
  app.input.tap(door);
  expect([calls, await taken(app)]).toEqual([[door, "last"], [["go", null]]]);
});

it("hits polygons and ellipses by their outline, and aims inside one whose middle is hollow", async () => {
  const { world, input, ...app } = await startScreen();
  const points = [
    [0, 0],
    [20, 0],
    [20, 4],
    [4, 4],
    [4, 20],
    [0, 20],
  ];
  const bend = world.spawn([HitArea({ points }), Transform({ scale: 2 }), go("bend")]);
  const ball = world.spawn([Shape({ kind: "ellipse", width: 40, height: 20 }), Transform({ x: 100 }), Touchable()]);
  const hits = [
    [30, 6],
    [20, 20],
    [120, 2],
    [101, 2],
  ].map(([x, y]) => input.hit({ x, y }));
  expect(hits).toEqual([bend, undefined, ball, undefined]);
  input.tap(bend);
  expect(await taken(app)).toEqual([["go", "bend"]]);
  expect(() => input.tap({ projection: "hud", key: "gone" })).toThrow("is not on the screen");
});

it.each([
  ["hidden", Appearance({ visible: false })],
  ["clipped", Clip({ x: 10, width: 9, height: 9 })],
  ["leaving", Exiting()],
  ["scaled to nothing", Transform({ scale: 0 })],
  ["waiting for its own parent", Parent({ entity: { projection: "absent" } })],
])("takes no input inside a parent that is %s", async (_, value) => {
  const { world, input } = await startScreen();
  const parent = world.spawn();
  const child = world.spawn(box(0, go(), Parent({ entity: parent })));
  expect(input.hit(spot)).toBe(child);
  world.add(parent, value);
  expect(input.hit(spot)).toBeUndefined();
});

it("follows what is under a pointer that stands still, with its cursor", async () => {
  const { world, input, time } = await startScreen();
  const door = world.spawn(box(0, go(), Cursor({ css: "grab" })));
  const hovers = record(input, "hover", ({ target }) => target);
  input.setCursor("crosshair");
  input.hover(spot);
  expect([world.has(door, PointerOver), input.cursor()]).toEqual([true, "grab"]);
  input.setCursor("wait", { force: true });
  expect(input.cursor()).toBe("wait");
  world.set(door, Transform, { x: 50 });
  time.step(16);
  expect([world.has(door, PointerOver), hovers]).toEqual([false, [door, undefined]]);
  expect(world.resource(Pointer)).toMatchObject({ ...spot, inside: true, over: undefined });
});

it("counts quick taps at one place", async () => {
  const { input } = await startScreen();
  const counts = record(input, "tap", ({ count }) => count);
  for (const [time, x] of [
    [0, 5],
    [200, 6],
    [1000, 6],
    [1100, 90],
  ]) {
    for (const type of ["down", "up"]) input.pointer({ type, x, y: 5, time });
  }
  expect(counts).toEqual([1, 2, 1, 1]);
});

it("makes a long press of a hold, also while paused, and a tap of one that nobody wants", async () => {
  const { world, input, time, lifecycle, ...app } = await startScreen();
  const door = world.spawn(box(0, go(), Pressable({ intent: "hold" })));
  const hold = async () => {
    input.pointer({ type: "down", ...spot, kind: "touch" });
    time.step(499);
    expect([world.has(door, Pressed), await taken(app)]).toEqual([true, []]);
    time.step(1);
    await Promise.resolve();
    input.pointer({ type: "up", ...spot, kind: "touch" });
    return (await taken(app)).map(([intent]) => intent);
  };
  lifecycle.push("menu");
  expect(await hold()).toEqual(["hold"]);
  expect([input.press(door), await taken(app)]).toEqual([true, [["hold", null]]]);
  world.remove(door, Pressable);
  expect(await hold()).toEqual(["go"]);
  expect([world.has(door, Pressed), world.has(door, PointerOver)]).toEqual([false, false]);
});

it("forgives a click that slides on its target, but not one that leaves it", async () => {
  const app = await startScreen();
  app.world.spawn(box(0, go()));
  expect([app.input.drag(spot, { x: 60, y: 5 }), app.input.drag(spot, { x: 30, y: 5 })]).toEqual([false, true]);
});

it("carries a draggable to a drop target, and puts it back", async () => {
  const { world, input, ...app } = await startScreen();
  const key = world.spawn(box(0, Draggable({ payload: { item: "key" } }), go()));
  const lock = world.spawn(box(100, DropTarget({ intent: "drop", payload: { on: "lock" } })));
  const carry = (end) => {
    input.pointer({ type: "down", ...spot });
    input.pointer({ type: "move", x: 110, y: 5 });
    expect([world.get(key, Transform).x, world.has(key, Held), world.has(lock, Hovered)]).toEqual([105, true, true]);
    input.pointer({ type: end, x: 110, y: 5 });
    expect([world.get(key, Transform).x, world.has(key, Held), world.has(key, Order)]).toEqual([0, false, false]);
    return taken(app);
  };
  expect(await carry("cancel")).toEqual([]);
  expect(await carry("up")).toEqual([["drop", { item: "key", on: "lock" }]]);
});

it("hands a drag to the handler that takes it, and then sends no tap", async () => {
  const { world, input, ...app } = await startScreen();
  world.spawn(box(0, go()));
  record(input, "dragStart", () => {}, true);
  const moves = record(input, "drag", ({ dy }) => dy);
  for (const [type, y] of [
    ["down", 5],
    ["move", 8],
    ["move", 25],
    ["move", 30],
    ["up", 30],
  ])
    input.pointer({ type, x: 5, y });
  expect([moves, await taken(app)]).toEqual([[20, 5], []]);
});

it("answers a swipe with its direction, and not a slow drag", async () => {
  const app = await startScreen();
  const card = app.world.spawn(box(60, Swipeable({ intent: "swipe", payload: { card: 1 } })));
  app.input.drag(card, spot);
  app.input.swipe(card, "left");
  expect(await taken(app)).toEqual([["swipe", { card: 1, direction: "left" }]]);
});

it("finds a child at its new place once its parent has scrolled", async () => {
  const { world, input } = await startScreen();
  const room = world.spawn();
  const door = world.spawn(box(100, go(), Parent({ entity: world.spawn([Parent({ entity: room })]) })));
  expect(input.hit(spot)).toBeUndefined();
  world.set(room, Transform, { x: -100 });
  expect(input.hit(spot)).toBe(door);
});
