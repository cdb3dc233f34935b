import { defineWorld } from "inkgate/adventure";
import { expect, it, onTestFinished } from "vitest";
import { drive } from "../plugins/adventure/hud/fixtures/driver.ts";
import { ferry } from "./fixtures/menus/ferry.ts";

async function start(game) {
  const driver = await drive(game);
  const { app } = driver;
  onTestFinished(() => app.stop());
  await driver.settle();
  async function press(...keys) {
    for (const key of keys) app.input.key(key);
    await driver.settle();
  }
  /** The presses of arrows that lead from what has the focus to every element that they can reach. */
  function routes() {
    const found = new Map([[app.ui.focused().key, []]]);
    for (const [from, route] of found) {
      for (const arrow of ["Pad:Left", "Pad:Right", "Pad:Up", "Pad:Down"]) {
        app.ui.focus(from);
        app.input.key(arrow);
        const { key } = app.ui.focused();
        if (!found.has(key)) found.set(key, [...route, arrow]);
      }
    }
    app.ui.focus([...found.keys()][0]);
    return found;
  }
  async function use(key, button = "Pad:A") {
    if (!app.ui.focused()) await press("Pad:Down");
    const route = routes().get(key);
    expect(route, `a way to ${key}`).toBeDefined();
    await press(...route, button);
  }
  return { ...driver, press, routes, use };
}

it.for([
  ["classic", "spot:otto choice:buy choice:bye item:key spot:padlock spot:exit:shed spot:region:plate spot:boat"],
  [
    "coin",
    "spot:otto coin:talk choice:buy choice:bye item:key spot:padlock spot:exit:shed spot:region:plate spot:boat coin:use",
  ],
  ["rich", "spot:otto choice:buy choice:bye item:key spot:padlock spot:exit:shed spot:region:plate spot:boat"],
  ["modern", "spot:otto choice:buy choice:bye items item:key spot:padlock spot:exit:shed spot:region:plate spot:boat"],
])("%s is won with the direction pad and one button", async ([hud, route]) => {
  const { app, use } = await start({ ...ferry, spec: { ...ferry.spec, hud } });
  for (const key of route.split(" ")) await use(key);
  expect(app.adventure.state().ending).toBe("sailed");
});

it("looks with the other button, keeps the focus through the line, and shows no marks to a mouse", async () => {
  const { app, use, settle } = await start(ferry);
  expect(app.ui.find("spot:water")).toBeUndefined();
  await use("spot:padlock", "Pad:X");
  expect([app.adventure.transcript().at(-1).text, app.ui.focused().key]).toEqual(["Rusty.", "spot:padlock"]);
  app.input.hover({ x: 5, y: 5 });
  await settle();
  expect(app.ui.find("spot:water")).toBeUndefined();
});

it("reaches things that lie on one another, or beyond the view", async () => {
  const { game, scene } = defineWorld({ scenes: ["hall"], cast: { ida: { in: "hall" } } });
  const at = (x) => ({ at: [x, 80, 20, 20], look: `At ${x}.` });
  const things = { a: at(100), b: at(100), c: at(100), d: at(800), e: at(900), f: at(1000) };
  const { app, press, routes, use } = await start(
    game({
      id: "wide",
      player: "ida",
      scenes: { hall: scene("hall", { size: [1100, 180], spots: { start: [60, 150] }, things }) },
    }),
  );
  await press("Pad:Right");
  expect([...routes().keys()]).toEqual(expect.arrayContaining(Object.keys(things).map((id) => `spot:${id}`)));
  await use("spot:f");
  expect(app.adventure.transcript().at(-1).text).toBe("At 1000.");
});
