import { createApp, defineFeature, i18nPlugin, tr } from "inkgate";
import { describe, expect, it, vi } from "vitest";
import { parseMessage } from "../../../src/messages/index.ts";

const icu = (source) => parseMessage(source).message;

async function start(i18n, features = []) {
  const app = createApp({ plugins: [i18nPlugin, ...features], pluginConfigs: { i18n, log: { print: "silent" } } });
  await app.start();
  return app;
}

describe("messages", () => {
  const doors = "{n, plural, one {# дверь} few {# двери} many {# дверей} other {# двери}}";
  const guests = "{n, plural, offset:1 =0 {nobody} =1 {{who}} one {{who} and # other} other {{who} and # others}}";
  it.each([
    ["ru", doors, { n: 21 }, "21 дверь"],
    ["ru", doors, { n: 3 }, "3 двери"],
    ["ru", doors, { n: 11 }, "11 дверей"],
    ["en", guests, { n: 0, who: "Ada" }, "nobody"],
    ["en", guests, { n: 2, who: "Ada" }, "Ada and 1 other"],
    ["en", guests, { n: 1201, who: "Ada" }, "Ada and 1,200 others"],
    ["en", "{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { n: 23 }, "23rd"],
    ["en", "{g, select, f {her} other {their}} key", { g: "f" }, "her key"],
    ["en", "{g, select, f {her} other {their}} key", { g: "constructor" }, "their key"],
    ["de", "{n, number} {n, number, integer}", { n: 1234.4 }, "1.234,4 1.234"],
    ["en", "{n, number, percent}", { n: 0.25 }, "25%"],
    [
      "en-GB",
      "{at, date, long}, {at, time, short}",
      { at: new Date(2001, 1, 3, 16, 5).getTime() },
      "3 February 2001, 16:05",
    ],
    ["fr", "l'<b>eau</b> d''{who} '{'", { who: "Ada" }, "l'<b>eau</b> d'Ada {"],
  ])("%s: %s", async (locale, source, params, expected) => {
    const app = await start({ locale, locales: { [locale]: { it: icu(source) } } });
    expect(app.i18n.plain(tr("it", params))).toBe(expected);
  });

  it("keeps a param apart from the translator's text, and translates a param that is a message", async () => {
    const app = await start({ locales: { en: { took: icu("<b>{who}</b> took {what}"), key: "the key" } } });
    expect(app.i18n.format(tr("took", { who: "<i>{x}", what: tr("key") }))).toEqual([
      { kind: "text", text: "<b>" },
      { kind: "value", text: "<i>{x}" },
      { kind: "text", text: "</b> took " },
      { kind: "text", text: "the key" },
    ]);
    expect(Object.isFrozen(tr("took", { who: "Ada" }).params)).toBe(true);
  });

  it("shows a missing key or param, and warns once of each", async () => {
    const app = await start({ locales: { en: { hello: icu("Hi {name}") } } });
    for (const _ of [1, 2])
      expect([tr("helo"), tr("hello")].map((m) => app.i18n.plain(m))).toEqual(["helo", "Hi {name}"]);
    expect(app.log.trace().map(({ data }) => data.fix)).toEqual([
      'Did you mean "hello"? Add it to the strings.',
      'Call tr("hello", { name }).',
    ]);
  });
});

describe("locales", () => {
  it("loads a locale only when it is chosen, and tells of the change", async () => {
    const uk = vi.fn(async () => ({ default: { yes: "так" } }));
    const app = await start({}, [defineFeature("hud", { strings: { en: { yes: "yes", no: "no" }, uk } })]);
    const changed = vi.fn();
    app.on("i18n:locale-changed", changed);
    expect([uk.mock.calls.length, app.i18n.locales()]).toEqual([0, ["en", "uk"]]);
    await app.i18n.setLocale("uk");
    await app.i18n.setLocale("UK");
    expect([app.i18n.plain(tr("yes")), app.i18n.plain(tr("no")), app.i18n.plain(tr("yes"), "en")]).toEqual([
      "так",
      "no",
      "yes",
    ]);
    expect([app.i18n.has("no"), app.i18n.has("maybe")]).toEqual([true, false]);
    expect(changed.mock.calls).toEqual([[{ locale: "uk", previous: "en" }]]);
  });

  it("falls back from a region to its language, and lets the config override a feature", async () => {
    const feature = defineFeature("hud", { strings: { pt: { bus: "autocarro", yes: "s", no: "não" } } });
    const app = await start({ locale: "pt_br", locales: { "pt-BR": { bus: "ônibus" }, pt: { yes: "sim" } } }, [
      feature,
    ]);
    expect(["bus", "yes", "no"].map((key) => app.i18n.plain(tr(key)))).toEqual(["ônibus", "sim", "não"]);
  });

  it("ends in the locale that was asked for last", async () => {
    let arrive;
    const app = await start({ locales: { de: () => new Promise((resolve) => (arrive = resolve)), fr: {} } });
    const slow = app.i18n.setLocale("de");
    await app.i18n.setLocale("fr");
    arrive({});
    await slow;
    expect(app.i18n.locale()).toBe("fr");
  });

  it("stays in its locale when another fails to load, and can try again", async () => {
    const de = vi.fn().mockRejectedValueOnce(new Error("offline")).mockResolvedValue({ yes: "ja" });
    const app = await start({ locales: { de } });
    await expect(app.i18n.setLocale("de")).rejects.toThrow('The strings of "de" did not load: offline');
    await expect(app.i18n.setLocale("sv")).rejects.toThrow("The locales are: de, en.");
    expect(app.i18n.locale()).toBe("en");
    await app.i18n.setLocale("de");
    expect(app.i18n.plain(tr("yes"))).toBe("ja");
  });

  it("starts on the fallback when the first locale fails to load", async () => {
    const app = await start({
      locale: "de",
      locales: { en: { yes: "yes" }, de: () => Promise.reject(new Error("404")) },
    });
    expect([app.i18n.plain(tr("yes")), app.log.trace()[0].level]).toEqual(["yes", "error"]);
  });
});
