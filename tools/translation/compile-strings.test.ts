import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { createApp, i18nPlugin, tr } from "inkgate";
import { expect, it, onTestFinished } from "vitest";
import { checkStrings, compileStrings } from "./index.ts";

function game(files) {
  const root = mkdtempSync(join(tmpdir(), "inkgate-strings-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(
      join(root, name),
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  }
  return [root, join(root, "generated")];
}

it("writes modules that the plugin reads, and the type of each key's params", async () => {
  const tricky = '"; `x` </script> \\ \u2028';
  const [root, out] = game({
    "features/hud/strings/en.json": { hud: { coins: "{n, plural, one {# coin} other {# coins}} for {who}" } },
    "features/hud/strings/de.json": { "hud.coins": "{n, plural, one {# Münze} other {# Münzen}} für {who}" },
    "strings/en.json": `{ "title": ${JSON.stringify(tricky)}, "__proto__": "odd" }`,
  });
  const report = await compileStrings(root, out);
  expect(report.warnings).toEqual(['"de" lacks 2 of 3 messages: title, __proto__']);
  expect(readFileSync(join(out, "strings.ts"), "utf8")).toContain('"hud.coins": { "n": number; "who": I18n.Param };');

  const { locales } = await import(join(out, "strings.ts"));
  const app = createApp({ plugins: [i18nPlugin], pluginConfigs: { i18n: { locale: "de", locales } } });
  await app.start();
  expect(app.i18n.plain(tr("hud.coins", { n: 2, who: "Ada" }))).toBe("2 Münzen für Ada");
  expect(app.i18n.plain(tr("title"))).toBe(tricky);
  expect(app.i18n.plain(tr("__proto__"))).toBe("odd");
});

it("tells what is out of date without writing, and removes the output of a locale that is gone", async () => {
  const [root, out] = game({ "strings/en.json": { a: "A" }, "strings/de.json": { a: "Ä" } });
  const stale = async () => (await checkStrings(root, out)).changed.map((file) => basename(file));
  expect([await stale(), existsSync(out)]).toEqual([["strings.de.ts", "strings.en.ts", "strings.ts"], false]);
  await compileStrings(root, out);
  expect(await stale()).toEqual([]);
  rmSync(join(root, "strings/de.json"));
  expect(await stale()).toEqual(["strings.de.ts", "strings.ts"]);
  await compileStrings(root, out);
  expect(existsSync(join(out, "strings.de.ts"))).toBe(false);
});

it("reads a file as editors save it", async () => {
  const [clean, messy] = [
    game({ "strings/pt-BR.json": { a: "Olá" } }),
    game({
      "strings/PT_br.JSON": '\ufeff\r\n{\r\n\t"a " : "Olá"\r\n}\r\n\r\n',
      "strings/._en.json": "\0",
      "features/notes.txt": "",
    }),
  ];
  await Promise.all([compileStrings(...clean), compileStrings(...messy)]);
  const [expected, got] = [clean, messy].map(([, out]) => readFileSync(join(out, "strings.pt-BR.ts"), "utf8"));
  expect(got).toBe(expected);
});

it("lists every problem with its place, and writes nothing", async () => {
  const [root, out] = game({
    "strings/en.json": {
      open: "{n",
      money: "{n, number, currency}",
      skeleton: "{n, date, ::yMd}",
      count: 3,
      hi: "Hi {name}",
      deep: "{".repeat(99),
    },
    "strings/de.json": { hi: "Hallo {nmae}", n: "{n, plural, eins {x} other {y}}" },
    "strings/fr.json": { hi: "Salut l'{name}" },
    "strings/es.json": '{ "hi": "a", "hi": "b" }',
    "strings/it.json": '{ "hi": "a", }',
    "strings/sv.json": Buffer.from('{ "hi": "Hallå" }', "latin1"),
    "strings/en copy.json": {},
    "features/hud/strings/en.json": { hi: "again" },
  });
  const { message } = await compileStrings(root, out).catch((error) => error);
  for (const part of [
    'strings/en.json, "open": It is not valid ICU near character 1',
    '"money": {n} uses the style "currency"',
    '"skeleton": {n} uses a skeleton',
    '"count": It is not text.',
    '"deep": Its braces nest more than',
    '{nmae} is not in the "en" message.\n  Did you mean "name"?',
    '{n} has a branch "eins"',
    "In l'{name} the apostrophe",
    'strings/es.json: The key "hi" is written twice.',
    "strings/it.json: It is not valid JSON",
    "strings/sv.json: Some of its letters are not UTF-8.",
    '"en copy" is not a language tag.',
    'features/hud/strings/en.json, "hi": It is in strings/en.json too.',
  ]) {
    expect(message).toContain(part);
  }
  expect(existsSync(out)).toBe(false);
});

it("leaves a maker's own file alone", async () => {
  const [root, out] = game({ "strings/en.json": { a: "A" }, "generated/strings.ts": "// mine" });
  await expect(compileStrings(root, out)).rejects.toThrow("was not written by the string compiler");
  expect(readFileSync(join(out, "strings.ts"), "utf8")).toBe("// mine");
});
