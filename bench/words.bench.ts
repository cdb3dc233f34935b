// The words beyond flags and keys, each played with autosave in a bazaar of 100 stalls and of 1,000.
import { deepStrictEqual, strictEqual } from "node:assert";
import { createApp } from "inkgate";
import * as api from "inkgate/adventure";
import { savesPlugin } from "inkgate/saves";
import { createHeadless } from "inkgate/testing";
import { type Row, race, timed } from "./measure.ts";

const SIZES = [100, 1000];
const PLAYS = 200;

/** Moves that come back to where they began. */
const ROUTES = {
  "counters as operands, and a plural": ["use till", "look till"],
  'a "*" handler that shows {item}': ["use coin on till"],
  "into a close-up and out": ["use map", "use fold"],
  "typing into a text variable": ["use door", "type swordfish"],
  "a meanwhile": ["look door"],
  "a change of costume, and of an item's state": ["use coin"],
};

function bazaar(size: number): api.Game {
  const { back, narrate, text, upTo, when } = api;
  const stalls = Array.from({ length: size }, (_, n) => `stall${n}` as const);
  const { game, scene, v, go, end, meanwhile } = api.defineWorld({
    scenes: [...stalls, "chart"],
    endings: ["left"],
    cast: { hero: { in: "stall0" } },
    items: { coin: { in: "hero" }, map: { in: "hero" } },
    vars: { gold: upTo(30, 9), price: upTo(5, 3), dressed: false, word: text("") },
  });
  const stall = (id: (typeof stalls)[number], n: number): ReturnType<typeof scene> =>
    scene(id, {
      exits: { onward: { at: "right", to: `stall${(n + 1) % size}` } },
      things: {
        till: {
          at: [40, 80, 20, 20],
          use: when(
            v.gold.atLeast(v.price),
            v.gold.subtract(v.price),
            narrate("{gold, plural, one {# coin} other {# coins}}."),
          ),
          look: v.gold.add(v.price),
          with: { "*": `No use for {item} at stall ${n}.` },
        },
        door: {
          at: [140, 80, 20, 20],
          use: [v.word.ask("Password?"), when(v.word.is("goodbye"), end("left", "Gone.")).else("{word}? No.")],
          look: meanwhile(`stall${(n + 1) % size}`, narrate("Meanwhile…")),
        },
      },
    });
  const chart = scene("chart", { closeUp: true, things: { fold: { at: [0, 0, 40, 40], use: back() } } });
  const dress = when(v.dressed, v.dressed.set(false)).else(v.dressed.set(true));
  return game({
    id: "bazaar",
    player: "hero",
    cast: { hero: { states: [{ if: v.dressed, name: "Merchant" }] } },
    items: { map: { use: go("chart") }, coin: { use: dress, states: [{ if: v.dressed, name: "badge" }] } },
    scenes: { ...Object.fromEntries(stalls.map((id, n) => [id, stall(id, n)])), chart } as never,
  });
}

async function rowsOf(size: number): Promise<Row[]> {
  const game = bazaar(size);
  const checking = await timed(() =>
    deepStrictEqual(
      api.check(game).filter(({ severity }) => severity === "error"),
      [],
    ),
  );
  const app = createApp({ plugins: [api.adventurePlugin, savesPlugin], pluginConfigs: { adventure: { game } } });
  await createHeadless(app);
  const playing = Object.entries(ROUTES).map(([name, route]): [string, () => Promise<void>] => [
    name,
    async () => {
      for (let play = 0; play < PLAYS; play++) await app.adventure.play(route);
    },
  ]);
  const ms = await race(Object.fromEntries(playing));
  strictEqual(app.adventure.state().vars.word, "swordfish");
  await app.stop();
  const rooms = `${size.toLocaleString("en")} rooms`;
  return [
    { name: `compile and check, ${rooms}`, value: checking, unit: "ms" },
    ...Object.entries(ms).map(([name, all]) => ({
      name: `${name}, ${rooms}`,
      value: (all / PLAYS) * 1000,
      unit: "µs",
    })),
  ];
}

export default async function words(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const size of SIZES) rows.push(...(await rowsOf(size)));
  return rows;
}
