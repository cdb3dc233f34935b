import { readFileSync } from "node:fs";
import fc from "fast-check";
import { createApp, defineFeature, defineTextStyles, Glyphs, label, literal, Painted, screen, Text, tr } from "inkgate";
import { LineBreaker } from "linebreak";
import { describe, expect, it } from "vitest";
import { parseBitmapFont } from "./bmfont.ts";
import { LineBreaks } from "./line-breaks.ts";

const fontFile = (name) => readFileSync(new URL(`../../../fonts/font-${name}.fnt`, import.meta.url), "utf8");

async function start(pluginConfigs = {}, textStyles = {}) {
  const app = createApp({
    plugins: [...screen, defineFeature("look", { textStyles })],
    pluginConfigs: { log: { print: "silent" }, ...pluginConfigs },
  });
  await app.start();
  return app;
}

/** A font of the game's own, in which every letter is 10 wide at size 20 and "AV" is kerned. */
const OWN = `info size=20\ncommon lineHeight=24 base=20\ndistanceField fieldType=msdf distanceRange=4\n${[..."AVb0"]
  .map(
    (char, at) =>
      `char id=${char.charCodeAt(0)} x=${at * 10} y=0 width=10 height=20 xoffset=0 yoffset=0 xadvance=10 page=0\n`,
  )
  .join("")}kerning first=65 second=86 amount=-3\n`;
const withFont = (source) => ({
  assets: {
    manifest: {
      version: 1,
      bundles: { ui: { tier: "lazy", files: [{ kind: "font", key: "ui.own", path: "own.fnt", pages: ["own.png"] }] } },
    },
    read: async () => new TextEncoder().encode(source),
  },
});
const own = { own: { font: "ui.own", size: 20 } };

describe("measuring", () => {
  it.each(["body", "pixel"])("agrees with the %s font's file, for Latin Extended and Cyrillic", async (font) => {
    const { text } = await start();
    const { advances } = parseBitmapFont(fontFile(font), font);
    for (const char of "AZaz09?“…ñßŁőžșțЖёїґ") expect(advances.has(char), char).toBe(true);
    advances.delete("\u00ad");
    for (const [char, advance] of advances)
      expect(text.measure(literal(char), { font, size: 128 }).width, char).toBe(advance * 4);
  });

  it("counts the outline, the spacing, the line height and equal digits", async () => {
    const narrowOne = "char id=49 x=0 y=0 width=4 height=20 xoffset=0 yoffset=0 xadvance=4 page=0";
    const { text } = await start(withFont(OWN + narrowOne), own);
    expect(text.measure("AA\nA", "pixel")).toEqual({ width: 10, height: 18 });
    expect(text.measure("AA\r\nA", { base: "pixel", strokeWidth: 1, letterSpacing: 2, lineHeight: 2 })).toEqual({
      width: 16,
      height: 34,
    });
    expect([false, true].map((digits) => text.measure("110", { base: "own", digits }).width)).toEqual([18, 30]);
    expect(text.measure("e\u0301")).toEqual(text.measure("é"));
  });

  it.each([
    ["text", OWN],
    ["text with a BOM and CRLF", `\ufeff${OWN.replaceAll("\n", "\r\n")}`],
    ["XML", `<?xml version="1.0"?><font>${OWN.replace(/=(\S+)/g, '="$1"').replace(/(.+)\n/g, "<$1/>")}</font>`],
  ])("reads a font of the game's own as %s", async (_, source) => {
    const { text } = await start(withFont(source), own);
    expect([text.measure("AVA", "own"), text.measure("AAA", "own").width]).toEqual([{ width: 27, height: 24 }, 30]);
  });

  it("falls back to the body font, with one line in the log, when a font is broken", async () => {
    const { text, log } = await start(withFont("<html>Not found</html>"), own);
    expect(text.measure("AVA", "own")).toEqual(text.measure("AVA", { size: 20 }));
    expect(log.trace().map(({ event }) => event)).toEqual([expect.stringContaining('The font "ui.own" has no number')]);
  });
});

describe("styles", () => {
  it("fills a style in from its base, and follows a change while playing", async () => {
    const { text } = await start(
      {},
      defineTextStyles({ body: { fill: 0x111111 }, title: { size: 64 }, warning: { base: "title", bold: true } }),
    );
    expect(text.style("warning")).toMatchObject({ font: "body", fill: 0x111111, size: 64, bold: true });
    text.setStyles({ title: { base: "pixel" } });
    expect(text.style("warning")).toMatchObject({ font: "pixel", size: 8, bold: true });
  });

  it("names what is wrong", async () => {
    const { text } = await start();
    expect(() => defineTextStyles({ a: { sise: 3 } })).toThrow(
      'The text style "a" has no key "sise".\n  Did you mean "size"?',
    );
    expect(() => defineTextStyles({ a: { fill: "#fff" } })).toThrow("Use a colour such as 0xffe082.");
    expect(() => text.measure("a", "pixle")).toThrow('Did you mean "pixel"?');
    expect(() => text.measure(3)).toThrow("Pass a string");
    expect(() => text.measure("a".repeat(50_001))).toThrow("over 50000 characters");
  });
});

describe("tags", () => {
  it("reads the known ones and shows the rest", async () => {
    const { text } = await start();
    expect(text.plain("<b>a<I>b</b></i><color=#FF0000>c</color><icon=x> \\<b> 1<2 <u>d C:\\dir")).toBe(
      "abc <b> 1<2 <u>d C:\\dir",
    );
  });

  it("shows any literal string, and any param, as it is", async () => {
    const said = ["<b>\\", { type: "value", name: "it" }, "</b>"];
    const { text } = await start({ i18n: { locales: { en: { said } } } });
    const piece = fc.constantFrom("<", ">", "\\", "b", "/", "<b>", "<icon=a>", "{n}", "'", " ");
    fc.assert(
      fc.property(fc.string({ unit: piece }), (given) => {
        expect([text.plain(literal(given)), text.plain(tr("said", { it: given }))]).toEqual([given, `\\${given}`]);
      }),
      { seed: 1 },
    );
  });
});

describe("line breaks", () => {
  const box = { size: 16, wrap: 160 };

  it("keeps 40 kana in a box 10 wide, and starts no line with closing punctuation", async () => {
    const { text } = await start();
    const kana =
      "あいうえおかきくけこ。さしすせそたち「つてと」、なにぬねのは！ひふへほまみむめも、やゆよらりるれろわを。";
    const lines = text.lines(kana, box);
    expect(lines.join("")).toBe(kana);
    for (const line of lines) expect(line).toMatch(/^[^。、」！].{0,9}(?<!「)$/);
    expect(lines[0]).toBe("あいうえおかきくけ");
    expect(text.measure(kana, box).width).toBeLessThanOrEqual(160);
  });

  it("with `words`, is rather too wide than cut a word, unless that is very long", async () => {
    const { text } = await start();
    const [style, narrow] = [{ size: 16, wrap: "words" }, { width: 50 }];
    expect(text.lines("Datei exportieren", style, narrow)).toEqual(["Datei", "exportieren"]);
    expect(text.measure("Datei exportieren", style, narrow).width).toBe(text.measure("exportieren", style).width);
    expect(text.lines("Datei exportieren", { size: 16 }, narrow).length).toBeGreaterThan(2);
    expect(text.measure("x".repeat(17), style, narrow).width).toBeLessThanOrEqual(50);
  });

  it("cuts 55 letters with no space, and not before their punctuation", async () => {
    const { text } = await start();
    for (let length = 45; length <= 65; length++) {
      const word = `${"m".repeat(length)}!`;
      const lines = text.lines(word, box);
      expect([lines.join(""), lines.includes("!")]).toEqual([word, false]);
      expect(text.measure(word, box).width).toBeLessThanOrEqual(160);
    }
  });

  it("loses nothing, overflows nothing, and breaks the same in the box that it measured", async () => {
    const { text } = await start();
    const word = fc.constantFrom(
      "a",
      "ferry",
      "well-known",
      "(yes)",
      "Жук",
      "日本語。",
      "שלום",
      "x".repeat(30),
      "!",
      " ",
      "\n",
      "👩‍🚀",
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 20 }), fc.integer({ min: 30, max: 200 }), (words, width) => {
        const [given, style] = [words.join(" "), { size: 13, strokeWidth: 1 }];
        const size = text.measure(given, style, { width });
        expect(size.width).toBeLessThanOrEqual(width);
        expect(text.lines(given, style, { width }).join("").replace(/\s/g, "")).toBe(given.replace(/\s/g, ""));
        expect(text.measure(given, style, { width: size.width }).height).toBe(size.height);
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it.each([
    "Er sagte »Hallo« und ›ja‹ und „nein“ oder ‚doch‘, dann ging er.",
    "Hon sa ”hej” och »hej» igen.",
    "Donau\u00addampf\u00adschiff, 1914–1918, wait—no!—yes — ¿ qué ? ¡Sí! a / b",
  ])("breaks %s as Unicode says, without its tables", (prose) => {
    const { find } = new LineBreaks(expect.unreachable, expect.unreachable);
    expect([...find(prose), prose.length]).toEqual(Array.from(new LineBreaker(prose), ({ position }) => position));
  });

  it("breaks Thai between its words", async () => {
    const { text } = await start();
    const { width } = text.measure("ภาษาไทยง่");
    expect(text.lines("ภาษาไทยง่ายมาก", "body", { width })).toEqual(["ภาษาไทย", "ง่ายมาก"]);
  });

  it("shows a soft hyphen only where it breaks a word, within the width", async () => {
    const { text } = await start();
    const word = "Donau\u00addampf\u00adschiff";
    const { width } = text.measure("Donaudampf-");
    expect(text.measure(word)).toEqual(text.measure("Donaudampfschiff"));
    expect(text.lines(word, "body", { width })).toEqual(["Donau\u00addampf-", "schiff"]);
    expect(text.lines(word, "body", { width: width - 2 })[0]).toBe("Donau-");
  });

  it("breaks Latin and Cyrillic prose where the Unicode algorithm does, without its tables", () => {
    const { find } = new LineBreaks(expect.unreachable, expect.unreachable);
    const prose =
      'A well-known (and “odd”) key, 3.5 kg, and/or -5°. Quoi ? « Oui » ! Кто-то сказал: "да"… Wait...no, 10\u00a0km.';
    expect([...find(prose), prose.length]).toEqual(Array.from(new LineBreaker(prose), ({ position }) => position));
  });
});

describe("labels", () => {
  it("lays glyphs out around the anchor, in their colours, as far as they are revealed", async () => {
    const { world, renderer } = await start(withFont(OWN), own);
    const entity = world.spawn(
      label({
        text: "A<color=#ff0000>b</color><icon=ui.key>",
        style: "own",
        at: { x: 100, y: 50 },
        anchor: { x: 1, y: 0 },
      }),
    );
    const drawn = () =>
      world.get(entity, Glyphs).runs.flatMap(({ texture, quads }) => quads.map(({ x, color }) => [texture, x, color]));
    expect(drawn()).toEqual([
      ["ui.own#0", -40, 0xffffff],
      ["ui.own#0", -30, 0xff0000],
      ["ui.key", -20, 0xffffff],
    ]);
    expect(renderer.bounds(entity)).toMatchObject({ x: 60, y: 50, width: 40 });
    world.set(entity, Text, { reveal: 1 });
    expect(drawn()).toEqual([["ui.own#0", -40, 0xffffff]]);
    world.set(entity, Text, { style: { base: "own", align: "right" }, width: 100, anchor: { x: 0, y: 0 } });
    expect(drawn()).toEqual([["ui.own#0", 60, 0xffffff]]);
    world.remove(entity, Text);
    expect(world.has(entity, Glyphs)).toBe(false);
  });

  it("follows the locale, and hands the browser only what the font lacks", async () => {
    const { world, i18n } = await start({ i18n: { locales: { en: { hi: "Hi" }, ja: { hi: "こんにちは" } } } });
    const entity = world.spawn(label({ text: tr("hi") }));
    expect(world.has(entity, Painted)).toBe(false);
    await i18n.setLocale("ja");
    expect(world.get(entity, Painted).width).toBeGreaterThanOrEqual(5 * 32);
  });
});
