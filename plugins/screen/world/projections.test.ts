import fc from "fast-check";
import { component, Exiting, Layer, projection, resource, Transform, Tree } from "inkgate";
import { describe, expect, it } from "vitest";
import { startScreen } from "../../../tests/support/screen-app.ts";

const Data = component("Data", { value: null });
const start = (initialPlayer, ...projections) => startScreen({ model: { initialPlayer }, feature: { projections } });
const single = (from, name = "one") => projection({ name, from, view: (value) => [Data({ value })] });
const shown = ({ world }, name = "one") => world.get(world.resolve({ projection: name }), Data)?.value;
const list = (more = {}) =>
  projection({
    name: "list",
    from: (player) => Object.entries(player.items).map(([id, x]) => ({ id, x })),
    key: ({ id }) => id,
    view: ({ x }) => [Transform({ x })],
    ...more,
  });
const at = (key) => ({ projection: "list", key });

it("keeps an entity for each key, and runs the view only for items that changed", async () => {
  const { world, write } = await start({ items: { a: 1, b: 2 } }, list({ layer: "ui" }));
  world.flush();
  const [a, b] = ["a", "b"].map((key) => world.resolve(at(key)));
  world.set(a, Transform, { y: 9 });
  write(["items"], { a: 5, b: 2, c: 3 });
  expect(world.get(a, Transform)).toMatchObject({ x: 5, y: 9 });
  expect([world.get(a, Layer).name, world.addressOf(b)]).toEqual(["ui", at("b")]);
  write(["items", "b"]);
  expect(world.alive(b)).toBe(false);
  expect(world.projections()).toEqual([{ name: "list", entities: 2, runs: 3, views: 4 }]);
});

it("reruns only when a path that it read has changed", async () => {
  const lampOf = (player) => player.flags[1].lamp ?? "unset";
  const app = await start({ flags: [{ door: 0 }, { rope: 0 }], coins: 0 }, single(lampOf));
  app.write(["coins"], 1);
  app.write(["flags", 0, "door"], 1);
  app.write(["flags", 1, "rope"], 1);
  expect([shown(app), app.world.projections()[0].runs]).toEqual(["unset", 1]);
  app.write(["flags", 1, "lamp"], "lit");
  expect([shown(app), app.world.projections()[0].runs]).toEqual(["lit", 2]);
});

it("always shows what a fresh run would, however it reads", async () => {
  const readers = [
    (player) => player.a,
    (player) => Object.freeze({ deep: [{ er: [player.a, player.b?.x] }] }),
    (player) => Object.keys(player.a ?? {}),
    (player) => (typeof player.a === "object" && player.a ? ["x" in player.a, Object.hasOwn(player.a, "y")] : 0),
    (player) =>
      Array.isArray(player.b) ? player.b.filter((item) => item?.x).concat(player.b.length) : { ...player.b },
    (player) => JSON.stringify(player.a ? player.b : player.c),
    (player) => (Array.isArray(player.c) ? [...player.c].includes(1) : Object.values(player.c ?? {})),
  ];
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, 1, null),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom("x", "y"), tie("value"), { noNullPrototype: true }),
    ),
  }));
  const app = await start(
    { a: 0, b: 0, c: 0 },
    ...readers.map((read, n) => single((player) => [read(player)], `p${n}`)),
  );
  fc.assert(
    fc.property(fc.constantFrom("a", "b", "c"), value, (key, next) => {
      app.write([key], next);
      const { player } = app.model.store.snapshot();
      // structuredClone refuses a proxy, as the gate would.
      for (const [n, read] of readers.entries()) expect(structuredClone(shown(app, `p${n}`))).toEqual([read(player)]);
    }),
    { seed: 7, numRuns: 600 },
  );
});

it("follows resources by path, and other state through watch", async () => {
  const Camera = resource("Camera", { x: 0, y: 0 });
  let locale = "en";
  const app = await start(
    {},
    single((_, __, screen) => `${screen.resource(Camera).x} ${screen.watch(() => locale)}`),
  );
  const after = (change) => {
    change();
    app.time.step(16);
    return [shown(app), app.world.projections()[0].runs];
  };
  expect(after(() => {})).toEqual(["0 en", 1]);
  expect(after(() => app.world.setResource(Camera, { y: 1 }))).toEqual(["0 en", 1]);
  expect(after(() => app.world.setResource(Camera, { x: 1 }))).toEqual(["1 en", 2]);
  expect(after(() => (locale = "uk"))).toEqual(["1 uk", 3]);
});

it("hands a JSX node on as a Tree, and shows nothing for no item", async () => {
  const node = { type: "row", props: {} };
  const { world, write } = await start({}, projection({ name: "hud", from: (player) => player.hud, view: () => node }));
  write(["hud"], 0);
  expect(world.query(Tree)).toEqual([[world.resolve({ projection: "hud" }), { node }]]);
  write(["hud"], null);
  expect(world.entities()).toEqual([]);
});

it("finds a parent that comes later, outlives it, and can be hosted", async () => {
  const { world, write } = await start(
    { items: { a: 0 } },
    list({ parent: { projection: "one" } }),
    single((player) => player.room),
  );
  write(["room"], 1);
  const child = world.resolve(at("a"));
  expect(world.parentOf(child)).toBe(world.resolve({ projection: "one" }));
  write(["room"]);
  expect([world.alive(child), world.parentOf(child)]).toEqual([true, undefined]);
  const panel = world.spawn();
  world.host("list", panel);
  expect(world.childrenOf(panel)).toEqual([child]);
});

it("logs a failure once, keeps the last picture, and recovers", async () => {
  const { world, write, time, log } = await start({ items: { a: 1 } }, list({ key: ({ x }) => x }));
  world.flush();
  write(["items", "b"], 1);
  time.step(16);
  expect(log.trace().map(({ data }) => data.error.problem)).toEqual([
    'The projection "list" has two items with the key "1".',
  ]);
  expect(world.entities()).toHaveLength(1);
  write(["items", "b"], 2);
  expect(world.entities()).toHaveLength(2);
});

describe("motions", () => {
  const options = { ms: 100 };
  const motion = {
    enter(view) {
      view.set(Transform, { scale: 0 });
      view.toRest(Transform, options);
    },
    change: { Transform: (view) => view.toRest(Transform, options) },
    exit: (view) => view.tween(Transform, { scale: 0 }, options),
  };

  async function startMoving() {
    const app = await start({ items: { a: 1 } }, list({ motion }));
    const tweens = [];
    app.world.setTweenDriver((entity, type, to) => {
      const tween = { to, state: "running", active: () => tween.state === "running" };
      tween.cancel = () => Object.assign(tween, { state: "cancelled" });
      tween.finish = () => app.world.set(entity, type, to) ?? Object.assign(tween, { state: "finished" });
      tweens.push(tween);
      return tween;
    });
    app.world.flush();
    return { ...app, tweens, entity: app.world.resolve(at("a")) };
  }

  it("enter, give way to a change, and hold the entity until the exit has played", async () => {
    const { world, write, tweens, entity } = await startMoving();
    expect(world.get(entity, Transform).scale).toBe(0);
    write(["items", "a"], 2);
    write(["items", "a"], 3);
    expect(world.get(entity, Transform)).toMatchObject({ x: 1, scale: 1 });
    write(["items", "a"]);
    expect(tweens.map(({ to, state }) => [to, state])).toEqual([
      [{ scale: 1 }, "finished"],
      [{ x: 2 }, "cancelled"],
      [{ x: 3 }, "cancelled"],
      [{ scale: 0 }, "running"],
    ]);
    expect(world.has(entity, Exiting)).toBe(true);
    tweens[3].finish();
    world.flush();
    expect(world.alive(entity)).toBe(false);
  });

  it("land on the view's value when a change is cut short", async () => {
    const { world, write, tweens, entity } = await startMoving();
    write(["items", "a"], 2);
    tweens[1].cancel();
    world.flush();
    expect(world.get(entity, Transform).x).toBe(2);
  });

  it("leave one entity when a key comes back during its exit", async () => {
    const { world, write } = await startMoving();
    write(["items", "a"]);
    write(["items", "a"], 4);
    expect(world.entities().map(({ components }) => [components.Transform.x, components.Exiting])).toEqual([
      [4, undefined],
    ]);
  });

  it("are left out in fast mode", async () => {
    const { world, write, flow, tweens } = await startMoving();
    flow.setMode("fast");
    write(["items"], { b: 1 });
    expect([tweens.length, world.entities().length]).toEqual([1, 1]);
  });
});
