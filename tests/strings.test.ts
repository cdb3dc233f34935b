import { existsSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { expect, it } from "vitest";
import { projectOf } from "./support/project.ts";

const gameWith = (things) => `import { defineWorld, say, upTo } from "inkgate/adventure";
const { game, scene, v, cast } = defineWorld({
  scenes: ["quay", "shed"],
  cast: { ida: { name: "Ida", in: "quay" }, otto: { name: "Otto", in: "quay" } },
  items: { oar: { name: "oar", in: "ida" } },
  vars: { coins: upTo(9) },
  verbs: { kick: { label: "Kick" } },
});
const quay = scene("quay", { title: "The quay", exits: { shed: "left" }, things: { ${things} } });
const shed = scene("shed", { title: "The shed", exits: { quay: "right" }, enter: "Dusty." });
export default game({ id: "harbour", player: "ida", scenes: { quay, shed }, intro: "Morning." });`;
const boat = (script, id = "boat") => gameWith(`${id}: { at: [0, 0, 9, 9], look: ${script} }`);
const THREE = boat('["A boat.", "It leaks.", cast.otto("It does not.")]');
const GERMAN = { "A boat.": "Ein Boot.", "It leaks.": "Es leckt.", "It does not.": "Tut es nicht." };

const messagesIn = (section = {}) =>
  Object.values(section)
    .flatMap(Object.values)
    .filter(({ msgid }) => msgid);
const looks = (project) =>
  messagesIn(po.parse(project.read("strings/de.po")).translations)
    .filter(({ msgctxt }) => /^quay\.\w+\.look:/.test(msgctxt))
    .map(({ msgid, msgstr, comments }) => [msgid, msgstr[0], ...(/fuzzy/.test(comments.flag) ? ["stale"] : [])]);

async function translated(game = THREE, words = GERMAN) {
  const project = projectOf({ "game.ts": game });
  await project.inkgate("strings", "game.ts", "--add", "de");
  const table = po.parse(project.read("strings/de.po"));
  for (const message of messagesIn(table.translations)) message.msgstr = [words[message.msgid] ?? ""];
  project.write({ "strings/de.po": po.compile(table) });
  const extract = (next) => {
    project.write({ "game.ts": next });
    return project.inkgate("strings", "game.ts");
  };
  return { ...project, extract };
}

it("extracts lines, names and the engine's words in script order, with scene and speaker", async () => {
  const project = await translated();

  const messages = messagesIn(po.parse(project.read("strings/de.po")).translations);
  const sources = messages.map(({ msgid }) => msgid);
  const wanted = [
    "Morning.",
    "The quay",
    "boat",
    "A boat.",
    "It leaks.",
    "It does not.",
    "Dusty.",
    "Otto",
    "oar",
    "Kick",
  ];
  expect([...new Set(sources)].filter((source) => wanted.includes(source))).toEqual(wanted);
  expect(sources).toEqual(expect.arrayContaining(["Use {item} on {target}", "I can't get there."]));
  expect(messages[sources.indexOf("It does not.")].comments.extracted).toMatch(/Scene: The quay\nSpeaker: Otto/);
  expect(await project.inkgate("strings", "game.ts", "--check")).toMatchObject({
    code: 0,
    messages: messages.length,
    locales: [{ locale: "de", translated: 3, stale: 0, missing: messages.length - 3 }],
  });
});

it("marks a reworded line stale, and leaves its neighbours and their order alone", async () => {
  const project = await translated();

  const report = await project.extract(THREE.replace("A boat.", "What a wreck!"));

  expect(report.locales).toMatchObject([{ translated: 2, stale: 1 }]);
  expect(looks(project)).toEqual([
    ["What a wreck!", "Ein Boot.", "stale"],
    ["It leaks.", "Es leckt."],
    ["It does not.", "Tut es nicht."],
  ]);
  expect(project.read("strings/de.po")).toMatch(/Scene: The quay\n(#.*\n)+#\| msgid "A boat."\n.*\nmsgid "What a/);
  await project.extract(THREE);
  expect(looks(project)).toEqual(Object.entries(GERMAN));
});

it("follows lines that are inserted, moved, cut and brought back", async () => {
  const project = await translated();

  await project.extract(boat('["Hm.", "A boat.", "It does not."]', "dinghy"));
  expect(looks(project)).toEqual([
    ["Hm.", ""],
    ["A boat.", "Ein Boot."],
    ["It does not.", "Tut es nicht.", "stale"],
  ]);
  await project.extract(boat('["New.", "Hm.", "A small boat.", "It leaks."]', "dinghy"));
  expect(looks(project)).toEqual([
    ["New.", ""],
    ["Hm.", ""],
    ["A small boat.", "Ein Boot.", "stale"],
    ["It leaks.", "Es leckt."],
  ]);
  expect(project.read("strings/de.po")).toContain('#~ msgstr "Tut es nicht."');
});

it("reads a file as Windows saves it, and keeps the translator's notes", async () => {
  const project = await translated();
  const noted = `# By Kim\n${project.read("strings/de.po").replace(/\n\n(?=(#.*\n)+.*\nmsgid "A boat)/, "\n\n# Or Kahn?\n")}`;
  project.write({ "strings/de.po": `\ufeff${noted.replaceAll("\n", "\r\n")}` });

  expect((await project.extract(THREE)).changed).toEqual([]);
  await project.extract(THREE.replace("A boat.", "A raft."));
  expect(project.read("strings/de.po")).toMatch(
    /^# By Kim\n[\s\S]*# Or Kahn\?\n(#.*\n)+.*\nmsgid "A raft."\nmsgstr "Ein Boot."/,
  );
});

it("reports broken placeholders, and takes plurals and plain braces", async () => {
  const lines = ["A {n}.", "B {n}.", "C {n}.", "D {n}."].map((text) => `say("${text}", { n: v.coins })`);
  const game = boat(`[${lines}, "E {"]`);
  const project = await translated(game, {
    "A {n}.": "{n, plural, one {# Münze} other {# Münzen}}",
    "B {n}.": "B {m}.",
    "C {n}.": "C.",
    "D {n}.": "D {n.",
    "E {": "E {{",
  });

  const { code, locales } = await project.extract(game);

  expect([code, locales[0].translated]).toEqual([1, 2]);
  expect(locales[0].broken.map(({ problem }) => problem)).toEqual(
    [/\{m\} is not in the original/, /leaves out \{n\}/, /not valid ICU/].map((fault) => expect.stringMatching(fault)),
  );
});

it("writes nothing when a file cannot be read, or with --check", async () => {
  const project = await translated();
  const before = [project.read("strings/de.po"), project.read("strings/template.pot")];
  project.write({ "game.ts": boat('"Other words."') });

  expect(await project.inkgate("strings", "game.ts", "--check")).toMatchObject({ code: 1, changed: { length: 2 } });
  project.write({ "strings/fr.po": 'msgid "A boat."\nmsgstr "Un "bateau"."\n' });
  expect(await project.inkgate("strings", "game.ts")).toMatchObject({
    code: 2,
    error: expect.stringMatching(/fr.po.*line 2/),
  });
  expect([project.read("strings/de.po"), project.read("strings/template.pot")]).toEqual(before);
});

it("writes a script for each speaker, in which a reworded line keeps its clip", async () => {
  const game = boat('["A boat.", cast.otto(\'=It "leaks", no?\')]');
  const project = await translated(game);
  const row = (speaker, clip) =>
    project
      .read(`strings/recording/${speaker}.csv`)
      .split("\r\n")
      .find((line) => line.startsWith(clip));
  expect(row("otto", "quay")).toBe(`quay-boat-look-2,The quay,Ida: A boat.,"'=It ""leaks"", no?",to record`);
  project.write({
    "assets/voice/Quay-Boat-Look-1.ogg": "first take",
    "strings/recording/otto.csv": "the actor's notes",
  });

  const report = await project.extract(game.replace('"A boat."', '"Hello.", "A red boat."'));

  expect(row("ida", "quay-boat-look-1")).toMatch(/A red boat.,reworded$/);
  expect(report).toMatchObject({
    voice: { recorded: 1, reworded: 1 },
    warnings: [expect.stringMatching(/otto.csv has been edited/)],
  });
  expect(project.read("strings/recording/otto.csv")).toBe("the actor's notes");
  project.write({ "assets/voice/Quay-Boat-Look-1.ogg": "second take" });
  expect((await project.inkgate("strings", "game.ts", "--record", "de")).voice.reworded).toBe(0);
  expect(row("de/ida", "quay-boat-look-1")).toMatch(/Ein Boot.,to record$/);

  const { url } = await project.dev();
  const { bundles } = await (await fetch(`${url}assets.json`)).json();
  const { msgctxt } = messagesIn(po.parse(project.read("strings/de.po")).translations).find(
    ({ msgid }) => msgid === "A red boat.",
  );
  expect(bundles.voice.files.map(({ key }) => key)).toEqual([`voice.${msgctxt}`]);
  expect(existsSync(join(project.folder, "generated"))).toBe(false);
});
