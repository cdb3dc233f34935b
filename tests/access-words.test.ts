// The newer words of the vocabulary, for a player with no pointer or no picture.
import { afterEach, describe, expect, it } from "vitest";
import { sceneParts } from "../plugins/adventure/access/scene-parts.ts";
import { screenParts } from "../plugins/adventure/access/screen-parts.ts";
import { drive } from "../plugins/adventure/hud/fixtures/driver.ts";
import { StageFilm, StageTargets } from "../plugins/adventure/stage/index.ts";
import { parseMove } from "../src/adventure/index.ts";
import { playthroughs } from "./fixtures/staging/playthroughs.ts";
import { theatre } from "./fixtures/staging/theatre.ts";

const files = ["face", "red"].map((key) => ({ kind: "image", key, path: `${key}.png`, width: 20, height: 40 }));
const assets = { manifest: { version: 1, bundles: { main: { tier: "boot", files } } } };
const started = [];
afterEach(() => Promise.all(started.splice(0).map((app) => app.stop())));

async function start(game = theatre(), preset = "classic") {
  const driver = await drive(game, { assets, hud: { preset }, stage: { textSpeed: 9, fadeMs: 0 } });
  const { app, settle } = driver;
  started.push(app);
  const told = [];
  app.on("access:told", ({ text }) => told.push(text));
  await settle();
  const deps = { require: ({ name }) => app[name] };
  const flatten = (part) => [part, ...(part.parts ?? []).flatMap(flatten)];
  /** What the mirror holds. */
  function parts() {
    const { dialog, parts } = screenParts(deps);
    return [...(dialog === undefined ? sceneParts(deps) : []), ...parts].flatMap(flatten);
  }
  const names = () => parts().map(({ text }) => text);
  return {
    ...driver,
    parts,
    names,
    /** Presses the mirror's buttons by name, and gives what the log gained. */
    async use(...wanted) {
      told.length = 0;
      for (const name of wanted) {
        const [text, typed] = [name].flat();
        expect(names()).toContain(text);
        if (typed !== undefined) app.ui.fill("answer", typed);
        else
          parts()
            .find((part) => part.text === text && part.use)
            .use(0);
        await settle();
      }
      return [...told];
    },
  };
}

describe("a screen reader", () => {
  const buy = (price) => `One nail, for ${price} gold.`;
  const routes = {
    shop: [
      ...Array(5).fill("Use broom"),
      ...["Talk to The smith", buy(4), `${buy(6)} (heard before)`, `${buy(8)} (heard before)`, "Goodbye."],
      ...["Hold nails", "Use nails on broken cart"],
    ],
    travelMap: ["Use map", "Go to The mill", "Look at ledger", "Use map", "Go to The cove", "Use boat"],
    keypad: ["Use keypad", "Go to Back", "Use keypad", "Use 3", "Use 1", "Use 4", "Use safe"],
    notebook: [
      ...["Look at rug", "Talk to The butler", "Hold the muddy prints", "Use the muddy prints on the butler's alibi"],
      ...["Hold the contradiction", "Use the contradiction on The butler"],
    ],
    acts: [
      "Use window",
      "Take file",
      "Hold file",
      "Use file on window",
      "Play as Ida",
      "Hold file",
      "Use file on window",
    ],
    disguise: [
      "Take officer's coat",
      "Hold officer's coat",
      "Use officer's coat on Ida",
      "Go to The gate",
      "Talk to The guard",
    ],
    password: [["What is your name?", "Zo"], "OK", "Talk to The doorman", ["Password?", "swordfish"], "OK"],
  };
  it.each(Object.keys(routes))("wins %s", async (name) => {
    const { app, use } = await start(playthroughs[name][0]);
    await use(...routes[name]);
    expect(app.adventure.state().ending).not.toBeNull();
  });

  it("has a heading for each bag, and each item's count", async () => {
    const { parts } = await start();
    const outline = parts().flatMap(({ kind, text }) =>
      kind === "heading" ? `# ${text}` : kind === "group" ? text : [],
    );
    expect(outline.slice(outline.indexOf("# Carried")).join()).toBe(
      "# Carried,hat,nails (2),box,# Notebook,clue,# Spells,spell",
    );
  });

  it("is told of a count, and of the bag that an item is in", async () => {
    const { app, use, settle } = await start();
    expect(await use("Use hook")).toEqual(["Now carrying: nails (3) and key.", "Ida: Mine."]);
    const told = [];
    app.on("access:told", ({ text }) => told.push(text));
    await app.saves.rewind();
    await settle();
    expect(told.slice(-3)).toEqual(["Carrying: hat, nails (2), and box.", "Notebook: clue.", "Spells: spell."]);
    const study = await start(playthroughs.notebook[0]);
    expect(await study.use("Look at rug")).toContain("New in Notebook: the muddy prints.");
  });

  it("is told of a costume, and of an item that has changed", async () => {
    const { use } = await start();
    expect(await use("Hold hat", "Use hat on Ida")).toEqual([
      "hat is now worn hat.",
      "Ida is now Lady Ida.",
      "Lady Ida: Dressed.",
    ]);
  });

  it("is told of a close-up, and can use an item on the hero in it", async () => {
    const { app, use, names } = await start();
    expect(await use("Use letter")).toEqual(["A close-up opens.", "A note"]);
    expect(names()).not.toContain("Otto");
    await use("Hold hat", "Use hat on Ida");
    expect(app.adventure.state().vars.worn).toBe(true);
    expect(await use("Go to Back")).toEqual(["The hall", "Also here: Otto."]);
  });

  it("is told that a meanwhile is somewhere else", async () => {
    const { use } = await start(playthroughs.acts[0]);
    expect(await use("Use window")).toEqual([
      "Ida: Is anybody there?",
      "The view moves to another place.",
      "The tower",
      "Seen there: The duke.",
      "Meanwhile…",
      "The duke: She will never get out.",
      "The cell",
      "Ida: Otto! Up here!",
      "Playing as Otto.",
      "The yard",
      "Carrying nothing.",
      "Otto: That was Ida's voice.",
    ]);
  });

  it("has a question as a dialog, with its field and why an answer is refused", async () => {
    const { use, parts } = await start();
    await use("Use lock", ["Password?", "a\tb"]);
    expect(parts().map(({ kind, text, disabled }) => [kind, text, disabled])).toEqual([
      ["heading", "Password?", undefined],
      ["field", "Password?: a\tb", false],
      ["button", "OK", true],
      ["text", expect.stringMatching(/tab/), undefined],
    ]);
  });

  it("has a video as a dialog, with its subtitle and a way to skip it", async () => {
    const { app, names } = await start();
    app.world.setResource(StageFilm, { key: "intro", subtitle: "A night.", skippable: true });
    expect(names()).toEqual(["Film", "Skip", "A night."]);
  });
});

describe.each(["classic", "modern"])("Tab and Enter, in %s", (preset) => {
  it.each(Object.keys(playthroughs))("win %s", async (name) => {
    const [game, route] = playthroughs[name];
    const { app, settle } = await start(game, preset);
    const shown = (key) => app.ui.find(key) !== undefined;
    async function press(key, button = "Enter") {
      for (let tries = 0; app.ui.focused()?.key !== key; tries++) {
        expect(tries, `presses to reach ${key}`).toBeLessThan(40);
        app.input.key("Tab");
      }
      app.input.key(button);
      await settle();
    }
    async function choose(id, button) {
      const item = app.hud.inventory().items.find((one) => one.id === id);
      if (item && !shown(`item:${id}`)) await press(item.bag ? `bag:${item.bag}` : "items");
      await press(`${item ? "item" : "spot"}:${id}`, button);
    }
    for (const text of route) {
      const { intent, payload } = parseMove(text, app.adventure.program, () => []);
      const key = { choose: "choice:", switch: "hero:", go: "spot:exit:" }[intent];
      if (key) await press(key + payload.target);
      else if (intent === "type") {
        app.ui.fill("answer", payload.target);
        await press("answer");
      } else {
        if (payload.item) await choose(payload.item);
        await choose(payload.target, intent === "look" ? "Shift+Enter" : "Enter");
        if (app.hud.state().held === payload.target) await choose(payload.target);
      }
    }
    expect(app.adventure.state().ending).not.toBeNull();
  });
});

it("keeps the keys' marks off the digits of a keypad, and off the names on placeholders", async () => {
  const { app, use, elements, pointOf } = await start(playthroughs.keypad[0]);
  const covered = () => {
    app.input.key("Tab");
    const dots = elements().flatMap(({ key, children }) => (key?.startsWith("spot:") ? children[0].rect : []));
    const meet = (a, b) =>
      a.x < b.x + b.width - 1 && b.x < a.x + a.width - 1 && a.y < b.y + b.height - 1 && b.y < a.y + a.height - 1;
    return [dots.length, dots.filter((dot) => app.hud.captions().some((caption) => meet(dot, caption)))];
  };
  expect(covered()).toEqual([3, []]);
  await use("Use keypad");
  expect(covered()).toEqual([7, []]);
  expect(pointOf("spot:key1").y).toBe(app.world.resource(StageTargets).all[0].rect.y);
});
