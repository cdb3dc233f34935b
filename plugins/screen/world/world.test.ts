import { component, mut, Parent, resource, system, tag } from "inkgate";
import { expect, it } from "vitest";
import { startScreen } from "../../../tests/support/screen-app.ts";

const Place = component("Place", { x: 0, y: 0 });
const Speed = component("Speed", { x: 0 });
const Lit = tag("Lit");

it("stores components, and tells listeners of real changes only", async () => {
  const { world } = await startScreen();
  const heard = [];
  world.onChange(Place, (_, value, previous) => heard.push([previous?.x, value?.x]));
  const entity = world.spawn([Place({ x: 1 }), false, Lit()]);
  world.set(entity, Place, { x: 1, y: undefined });
  world.set(entity, Place, { x: 2 });
  world.spawn([Speed()]);
  expect(world.query(Lit, Place)).toEqual([[entity, {}, { x: 2, y: 0 }]]);
  expect(world.query(Place, Speed)).toEqual([]);

  world.despawn(entity);
  world.set(entity, Place, { x: 3 });
  expect(heard).toEqual([
    [undefined, 1],
    [1, 2],
    [2, undefined],
  ]);
  expect([world.alive(entity), world.query(Place)]).toEqual([false, []]);
});

it("names a misspelt field, and a type that was listed without a call", async () => {
  const { world } = await startScreen();
  expect(() => Place({ xx: 1 })).toThrow('Place has no field "xx".\n  Did you mean "x"?');
  expect(() => world.spawn([Lit])).toThrow("Call it: Lit().");
});

it("gives each app its own resources", async () => {
  const Camera = resource("Camera", { x: 0, zoom: 1 });
  const [one, other] = [await startScreen(), await startScreen()];
  one.world.setResource(Camera, { x: 5 });
  expect([one, other].map(({ world }) => world.resource(Camera))).toEqual([
    { x: 5, zoom: 1 },
    { x: 0, zoom: 1 },
  ]);
});

it("runs a feature's systems, and writes back only what they changed", async () => {
  const move = system({
    name: "move",
    query: [mut(Place), Speed],
    run(rows, { time }) {
      for (const [, place, speed] of rows) place.x += speed.x * time.delta;
    },
  });
  const { world, time } = await startScreen({ feature: { systems: [move] } });
  const [fast] = [2, 0].map((x) => world.spawn([Place(), Speed({ x })]));
  const changed = [];
  world.onChange(Place, (entity, { x }) => changed.push([entity, x]));
  time.step(10);
  expect(changed).toEqual([[fast, 20]]);
});

it("despawns children with their parent, and refuses a loop of parents", async () => {
  const { world } = await startScreen();
  const top = world.spawn();
  const middle = world.spawn([Parent({ entity: top })]);
  const bottom = world.spawn([Parent({ entity: middle })]);
  expect([world.childrenOf(top), world.parentOf(bottom)]).toEqual([[middle], middle]);
  expect(() => world.set(top, Parent, { entity: bottom })).toThrow("inside itself");
  world.despawn(top);
  expect(world.entities()).toEqual([]);
});

it("keeps layers between world and ui, and takes an override back", async () => {
  const { world } = await startScreen({ world: { layers: { cast: { sort: "y" }, top: { z: 2000 } } } });
  const undo = [world.addLayer("front"), world.addLayer("world", { sort: "y" })];
  const list = () => world.layers().map(({ name, sort }) => `${name} ${sort}`);
  expect(list()).toEqual(["world y", "cast y", "front order", "ui order", "top order"]);
  for (const remove of undo) remove();
  expect(list()).toEqual(["world order", "cast y", "ui order", "top order"]);
});
