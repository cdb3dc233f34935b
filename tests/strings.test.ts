import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { expect, it } from "vitest";
import { throughGettext } from "./support/gettext.ts";
import { projectOf as plainProjectOf } from "./support/project.ts";

/** With INKGATE_GETTEXT, `de.po` goes through gettext whenever the translator or `strings` has written it. */
function projectOf(files) {
  const project = plainProjectOf(files);
  if (!process.env.INKGATE_GETTEXT) return project;
  const file = join(project.folder, "strings/de.po");
  return {
    ...project,
    write(more) {
      project.write(more);
      // gettext itself refuses a byte order mark.
      if (more["strings/de.po"] && !project.read("strings/de.po").startsWith("\ufeff")) throughGettext(file);
    },
    async inkgate(...args) {
      const report = await project.inkgate(...args);
      if (!args.includes("--check") && report.changed?.some((path) => path.endsWith("de.po"))) throughGettext(file);
      return report;
    },
  };
}

const gameWith = (things) => `import { defineWorld, oneOf, say, upTo } from "inkgate/adventure";
const { game, scene, v, cast } = defineWorld({
  scenes: ["quay", "shed"],
  cast: { ida: { name: "Ida", in: "quay" }, otto: { name: "Otto", in: "quay" } },
  items: { oar: { name: "oar", in: "ida" } },
  vars: { coins: upTo(9), mood: oneOf("calm", "cross"), wet: false },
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

/** What a build gives players: the German texts, and how many voice clips. */
async function shipped(project) {
  const { code, warnings } = await project.inkgate("build", "game.ts");
  expect(code).toBe(0);
  const { files } = JSON.parse(project.read("dist/inkgate-build.json"));
  const read = (path) => readFileSync(join(project.folder, "dist", path), "utf8");
  const takes = files.filter((path) => path.endsWith(".mp3")).map(read);
  return {
    german: Object.values(JSON.parse(read(files.find((path) => /^strings.de/.test(path))))),
    takes: takes.sort(),
    warnings,
  };
}

it("ships neither the translation nor the clips of a reworded line until they are confirmed", async () => {
  const project = await translated(boat('"The code is 314"'), { "The code is 314": "Der Code ist 314" });
  project.write({ "assets/voice/quay-boat-look-1.mp3": "en 314", "assets/voice/de/quay-boat-look-1.mp3": "de 314" });
  const all = { german: ["Der Code ist 314"], takes: ["de 314", "en 314"] };

  project.write({ "game.ts": boat('"The code is... 314!"', "dinghy") });
  expect(await shipped(project)).toMatchObject(all);
  expect((await project.extract(boat('"The code is... 314!"'))).locales).toMatchObject([{ translated: 1, stale: 0 }]);

  project.write({ "game.ts": boat('"The code is 271"') });
  expect(await shipped(project)).toMatchObject({ german: [], takes: [] });
  await project.inkgate("strings", "game.ts");
  const { german, takes, warnings } = await shipped(project);
  expect([german, takes, warnings.join()]).toEqual([[], [], expect.stringMatching(/look-1.mp3 is left out.*1 of its/)]);

  const confirmed = project.read("strings/de.po").replace("#, fuzzy\n", "").replace("ist 314", "ist 271");
  project.write({ "strings/de.po": confirmed, "assets/voice/quay-boat-look-1.mp3": "en 271" });
  expect(await shipped(project)).toMatchObject({ german: ["Der Code ist 271"], takes: ["en 271"] });
});

it("takes a clip back when its line gets its words back", async () => {
  const project = await translated();
  project.write({ "assets/voice/quay-boat-look-1.mp3": "take" });
  expect((await project.extract(THREE.replace("A boat.", "A raft."))).voice.reworded).toBe(1);
  expect((await project.extract(THREE)).voice).toMatchObject({ recorded: 1, reworded: 0 });
});

it("says what each placeholder can be, and knows ICU from plain braces without the flag", async () => {
  const game = boat('[say("{n} {mood} {wet}", { n: v.coins, mood: v.mood, wet: v.wet }), "A { b } c"]');
  const project = await translated(game, { "{n} {mood} {wet}": "{wet}{mood}{n}", "A { b } c": "Ein { b } c" });
  expect(project.read("strings/de.po")).toContain(
    '#. {n}: a whole number from 0 to 9\n#. {mood}: one of "calm", "cross"\n#. {wet}: true or false\n',
  );
  project.write({ "strings/de.po": project.read("strings/de.po").replaceAll("#, icu-message-format\n", "") });

  expect((await project.extract(game)).changed).toEqual([]);
  project.write({ "strings/de.po": project.read("strings/de.po").replaceAll("\n", " \n") });
  const served = await (await fetch(`${(await project.dev()).url}strings/de.json`)).json();
  expect(Object.values(served)).toEqual([["wet", "mood", "n"].map((name) => ({ type: "value", name })), "Ein { b } c"]);
});

it("reads gettext's escapes and its names of languages", async () => {
  const entry = (text) => `# A "note" \\q\nmsgctxt "quay.title"\nmsgid "The quay"\nmsgstr "${text}"\n`;
  const text = String.raw`Kr\303\274mel \xc4\x8d \42a\" \\303`;
  const project = projectOf({ "game.ts": THREE, "strings/sr@latin.po": entry(text) });
  const served = await (await fetch(`${(await project.dev()).url}strings/sr-Latn.json`)).json();
  expect(served).toEqual({ "quay.title": 'Krümel č "a" \\303' });

  for (const [slip, cause] of [
    ["Kr\\374mel", /line 4, the bytes .374 are not UTF-8/],
    ["Kr\\u00fcmel", /line 4, .u is no escape/],
  ]) {
    project.write({ "strings/sr@latin.po": entry(slip) });
    expect((await project.inkgate("strings", "game.ts")).error).toMatch(cause);
  }
});

it("follows each line of a long script in which every line is reworded", async () => {
  const lines = (name) =>
    Array.from({ length: 300 }, (_, n) => `${name} has ${(n * 7919) % 1000}, ${n ** 3} and ${n}.`);
  const project = await translated(
    boat(JSON.stringify(lines("Tom"))),
    Object.fromEntries(lines("Tom").map((line, n) => [line, `${n}`])),
  );
  await project.extract(boat(JSON.stringify(["Hello.", ...lines("Tim")])));
  expect(looks(project).map(([, german]) => german)).toEqual(["", ...lines("").map((_, n) => `${n}`)]);
});

it("gives each hero a take of their own of a line that any of them may say", async () => {
  const project = await translated(THREE.replace('intro: "Morning."', 'playable: ["otto", "ida"]'));
  project.write({ "assets/voice/quay-boat-look-1--Otto.mp3": "his" });
  await project.inkgate("strings", "game.ts");

  expect(project.read("strings/recording/ida.csv")).toContain("quay-boat-look-1,The quay,,A boat.,to record");
  expect(project.read("strings/recording/otto.csv")).toContain("quay-boat-look-1--otto,The quay,,A boat.,recorded");
  const { bundles } = await (await fetch(`${(await project.dev()).url}assets.json`)).json();
  expect(bundles.voice.files[0].key).toMatch(/^voice.quay.boat.look:\w+\.otto$/);
});
