import { createApp, screen } from "inkgate";
import { expect, it } from "vitest";
import { pictureOf, useBrowser } from "../../../tests/support/browser.ts";

const browser = useBrowser(new URL("./fixtures/page.ts", import.meta.url), { webgpu: true });
const SCALE = 3;
const viewport = { width: 160 * SCALE, height: 60 * SCALE };
const write = async (page, options) => pictureOf(await page.evaluate((given) => window.write(given), options));
const near = (a, b) => [16, 8, 0].every((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) < 48);

/** The box, in view units, around the pixels that pass the test. */
function extent({ width, height, at }, test) {
  const [xs, ys] = [[], []];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) if (test(at(x, y))) xs.push(x / SCALE) && ys.push(y / SCALE);
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

it.each(["webgl", "webgpu"])("draws the pixel font and its outline on whole pixels with %s", async (query) => {
  const page = await browser.open({ viewport, query });
  const { at } = await write(page, { text: "H", style: { base: "pixel", strokeWidth: 1 } });
  const colours = { "#": 0xffffff, o: 0x000000, ".": 0x008000 };
  const expected = [
    ".......",
    ".......",
    "oooooo.",
    "o#oo#o.",
    "o#oo#o.",
    "o####o.",
    "o#oo#o.",
    "o#oo#o.",
    "oooooo.",
    ".......",
  ];
  for (const within of [0, SCALE - 1]) {
    const sign = (x, y) =>
      Object.keys(colours).find((key) => near(colours[key], at(x * SCALE + within, y * SCALE + within)));
    expect(expected.map((row, y) => Array.from(row, (_, x) => sign(x, y) ?? "?").join(""))).toEqual(expected);
  }
  expect(await page.evaluate(() => app.renderer.stats().backend)).toBe(query);
});

it.each(["webgl", "webgpu"])("draws a text that was rewritten as it draws a new one, with %s", async (query) => {
  const page = await browser.open({ viewport, query });
  const same = await page.evaluate(async () => {
    const texts = ["Hi", "A longer one", "Aж и b", "ж", "Ho"];
    const pictures = [];
    for (const rewrite of [false, true]) for (const text of texts) pictures.push(await write({ text }, rewrite));
    return texts.map((_, at) => pictures.lastIndexOf(pictures[at]));
  });
  expect(same).toEqual([5, 6, 7, 8, 9]);
});

it("downloads only the font and the letters that it shows", async () => {
  const { requests } = await browser.site();
  requests.length = 0;
  const page = await browser.open({ viewport });
  const fetched = () => requests.flatMap((path) => /^font-[a-z.]+/.exec(path) ?? []).sort();
  expect(fetched()).toEqual([]);
  await write(page, { text: "Hello", style: "pixel" });
  expect(fetched()).toEqual(["font-pixel", "font-pixel.latin"]);
  await write(page, { text: "Привет", style: "pixel" });
  expect(fetched()).toEqual(["font-pixel", "font-pixel.cyrillic", "font-pixel.latin"]);
});

it("measures as it does headless, and draws inside that measure", async () => {
  const [page, headless] = [await browser.open({ viewport }), createApp({ plugins: [...screen] })];
  await headless.start();
  const style = { size: 12, strokeWidth: 1, wrap: 100 };
  for (const text of [
    "The <b>ferry</b> leaves at dawn, Zażółć. Съешь ещё.",
    "あいうえおかきく。けこ「さし」すせそ。",
    "مرحبا بالعالم هذا نص عربي طويل",
    "שלום עולם, מה שלומך היום?",
    "W".repeat(20),
  ]) {
    const ink = extent(await write(page, { text, style }), (colour) => !near(colour, 0x008000));
    const size = headless.text.measure(text, style);
    expect(
      await page.evaluate((asked) => [app.text.measure(...asked), app.text.lines(...asked)], [text, style]),
    ).toEqual([size, headless.text.lines(text, style)]);
    expect([ink.right <= size.width + 1, ink.bottom <= size.height + 1, ink.right > size.width / 2], text).toEqual([
      true,
      true,
      true,
    ]);
  }
});

it("reads Hebrew from the right, with its full stop on the left", async () => {
  const page = await browser.open({ viewport });
  const text = "<color=#ff0000>שלום</color> <color=#0000ff>עולם</color>.";
  const picture = await write(page, { text, style: { size: 24 }, width: 160 });
  const [first, second, stop] = [0xff0000, 0x0000ff, 0xffffff].map((ink) =>
    extent(picture, (colour) => near(colour, ink)),
  );
  expect([stop.right < second.left, second.right < first.left, first.right > 150]).toEqual([true, true, true]);
  const begun = await write(page, { text, style: { size: 24 }, width: 160, reveal: 4 });
  expect(extent(begun, (colour) => near(colour, 0xff0000))).toEqual(first);
  expect(extent(begun, (colour) => near(colour, 0x0000ff)).left).toBe(Number.POSITIVE_INFINITY);
});
