import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, describe, expect, it } from "vitest";

const WORDS = 'import { ask, defineWorld } from "inkgate/adventure"; const { v, cast } = defineWorld({});';
const ROOT = resolve(import.meta.dirname, "..");
const HARBOUR = join(ROOT, "plugins/adventure/rules/fixtures/harbour/game.ts");
const WIN = [
  "talk otto",
  "choose buy",
  "choose bye",
  "use key on padlock",
  "go shed",
  "take oar",
  "go quay",
  "use boat",
];

// Games lie inside the checkout, where "inkgate" resolves.
mkdirSync(join(ROOT, "scratch"), { recursive: true });
const folder = mkdtempSync(join(ROOT, "scratch", "cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

function inkgate(args, input = "") {
  const command = [join(ROOT, "tools/cli/main.ts"), ...args];
  const { status, stdout, stderr } = spawnSync(join(ROOT, "node_modules/.bin/bun"), command, {
    cwd: folder,
    input,
    encoding: "utf8",
  });
  return { status, stdout, stderr, json: args.includes("--json") ? JSON.parse(stdout) : undefined };
}

const gameFile = (name, hall, more = "") =>
  file(
    name,
    `import { defineWorld, random, when } from "inkgate/adventure";
     const { game, scene, v, give, run } = defineWorld({ scenes: ["hall"], cast: { ida: { in: "hall" } }, vars: { lit: false }, scripts: ["spin"] });
     ${more}
     export default game({ id: "x", player: "ida", scenes: { hall: scene("hall", ${hall}) }, scripts: { spin: when(v.lit.is(false), run("spin")) } });`,
  );

describe("inkgate", () => {
  it("shows its commands, their options and its version", () => {
    expect(inkgate(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("check <game>") });
    expect(inkgate(["check", "--help"]).stdout).toContain("--strict");
    expect(inkgate(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+/);
    expect(inkgate([]).status).toBe(2);
  });

  it.each([
    [["chek", HARBOUR], 'Did you mean "check"?'],
    [["check"], "Call it as: inkgate check <game>"],
    [["check", HARBOUR, "--strcit"], 'Did you mean "--strict"?'],
    [["play", HARBOUR, "-seed", "2"], 'no option -seed.\n  Did you mean "--seed"?'],
    [["check", file("lighthouse.ts", "").replace("gh", "hg")], 'Did you mean "lighthouse.ts"?'],
    [["prove", HARBOUR, "--from", "lighthouse.ts"], "lighthouse.ts: The save is damaged"],
    [["new", "lighthouse.ts/a/b", "--inkgate", "x"], "lighthouse.ts is there already"],
    [["play", HARBOUR, "--route"], "--route needs a value"],
    [["play", HARBOUR, "--seed", "1.5"], "Give a whole number"],
    [["play", HARBOUR, "--route", "none.txt"], 'There is no file "none.txt"'],
    [["play", HARBOUR, "--route", file("wide.txt", Buffer.from("\uFEFFgo shed", "utf16le"))], "is not UTF-8"],
    [["chart", HARBOUR, "--out", file("taken.txt", "")], 'cannot be written into "taken.txt"'],
    [["strings", HARBOUR, "--add", "German"], '"German" is not a language tag'],
    [["check", "none.ts"], 'There is no file "none.ts"'],
    [["check", "."], "is not a game file"],
    [["check", file("empty.ts", "")], "export default game"],
    [["check", file("syntax.ts", "\nconst = ;")], "(syntax.ts:2"],
    [["check", file("throws.mjs", "\n\nnull.boom;")], "throws.mjs:3"],
    [["check", file("word.ts", 'import { put } from "inkgate/adventure"; put();')], "defineWorld returns put"],
    [
      ["check", file("plus.ts", `${WORDS} v.coins.plus(4);`)],
      "There is no plus(). Use is(), below(), atLeast(), set(), add()",
    ],
    [["check", file("says.ts", `${WORDS} cast.otto.say("Hi.");`)], 'call them: cast.otto("Hello.")'],
    [["check", file("choice.ts", `${WORDS} ask("Why?").once().when(v.a);`)], "There is no when(). Use if(), once()"],
    [["check", file("unimported.ts", 'ladder("One.");')], 'Import ladder from "inkgate/adventure"'],
  ])("exits with 2 on a bad call, and still prints JSON (%#)", (args, message) => {
    const { status, stderr, json } = inkgate([args[0], "--json", ...args.slice(1)]);
    expect([status, stderr, json.error]).toEqual([
      2,
      expect.stringContaining(message),
      expect.stringContaining(message),
    ]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it("says why a game with no endings cannot be won", () => {
    const game = gameFile("endless.js", "{}");
    expect(inkgate(["prove", game])).toMatchObject({ status: 1, stdout: expect.stringContaining("no ending yet") });
    expect(inkgate(["prove", HARBOUR]).stdout).not.toContain("no ending yet");
  });

  it.each(["play", "prove", "chart", "strings"])("%s refuses a game that check rejects", (command) => {
    const game = file(
      "loops.js",
      `import { defineWorld } from "inkgate/adventure";
       const { game, scene, run } = defineWorld({ scenes: ["hall"], cast: { ida: { in: "hall" } }, scripts: ["spin"] });
       export default game({ id: "x", player: "ida", scenes: { hall: scene("hall", {}) }, scripts: { spin: run("spin") } });`,
    );
    const { status, json } = inkgate([command, game, "--json"]);
    expect([status, json.problems]).toMatchObject([1, [{ code: "endless-script" }]]);
  });

  it("keeps a game's text from steering the terminal", () => {
    const game = gameFile("escape.js", '{ enter: "\\x1b[2J" }');
    const broken = gameFile("escape-id.js", '{ things: { "a\\x1b[2J": { lok: 1 } } }');
    for (const { stdout, stderr } of [inkgate(["play", game]), inkgate(["play", broken])]) {
      expect(stdout + stderr).toContain("\uFFFD[2J");
      expect(stdout + stderr).not.toContain("\x1b");
    }
  });
});

describe("inkgate check", () => {
  it("exits with 0 for a good game", () => {
    expect(inkgate(["check", HARBOUR])).toMatchObject({ status: 0, stdout: "No problems.\n" });
  });

  it("exits with 1 and lists every problem of an untyped game, whatever that prints or leaves running", () => {
    const game = gameFile(
      "wrong.mjs",
      '{ enter: [give("kye"), v.lti.set(true)] }',
      'console.log("noise"); process.stdout.write("more"); setInterval(() => {}, 1000);',
    );
    const { status, json } = inkgate(["check", game, "--json"]);
    expect(status).toBe(1);
    expect(json.problems).toMatchObject([
      { code: "unknown-id", severity: "error", where: "hall.enter", message: expect.stringContaining('"kye"') },
      { code: "unknown-id", message: expect.stringContaining('Did you mean "lit"?') },
      { code: "never-set", severity: "warning" },
    ]);
    expect(inkgate(["play", game, "--json"])).toMatchObject({
      status: 1,
      json: { problems: json.problems.slice(0, 2) },
    });
  });

  it("names the file and line of a problem in a scene", () => {
    const game = gameFile("line.ts", '{ things: {\n mug: { take: give("mgu") } } }');
    expect(inkgate(["check", game]).stdout).toMatch(/hall\.things\.mug\.take: .*\n.*\n {2}line\.ts:5\n/);
  });

  it.each(["check", "play", "prove", "chart", "strings", "build"])(
    "%s refuses a condition that JavaScript decides",
    (command) => {
      const game = gameFile(
        "and.ts",
        '{ things: { a: { use: when(lit && v.lit, "A.") } } }',
        "const lit = v.lit.is(true);",
      );
      const { status, stdout, stderr } = inkgate([command, game]);
      expect([status, stdout + stderr]).toEqual([1, expect.stringMatching(/and.ts:4.*JavaScript's &&/)]);
    },
  );

  it("names each condition that JavaScript decides", () => {
    const things = [
      'a: { if: v.lit && v.lit.is(false), look: "A." }',
      'b: { look: !v.lit ? "Dark." : "Light." }',
      'c: { if: v.lit.is(true) || v.lit, look: "C." }',
      'd: { look: [{ ok: "D." }].map((v) => v.ok || "None."), if: process.env.NO_SUCH ? v.lit : v.lit.is(false) }',
      "e: { use: v.lit.set(!v.lit) }",
      'f: { look: [{ lit: "F." }].map((v) => v.lit || "None.") }',
    ];
    const { json } = inkgate(["check", gameFile("operators.ts", `{ things: {\n${things.join(",\n")} } }`), "--json"]);
    expect(json.problems.filter(({ code }) => code === "js-condition")).toMatchObject([
      { where: "operators.ts:5", message: expect.stringContaining("all(a, b)") },
      { where: "operators.ts:6", message: expect.stringContaining("when(") },
      { where: "operators.ts:7", message: expect.stringContaining("any(a, b)") },
      { where: "operators.ts:9", severity: "error", message: expect.stringContaining("not(a)") },
    ]);
  });

  it("fails on a warning only with --strict", () => {
    const game = gameFile("warning.js", "{}");
    expect(inkgate(["check", game])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("0 errors, 1 warning."),
    });
    expect(inkgate(["check", game, "--strict"]).status).toBe(1);
  });
});

describe("inkgate play", () => {
  const playRoute = (game, text, ...more) =>
    inkgate(["play", game, "--json", "--route", file("route.txt", text), ...more]);

  it("plays a route file, however it was saved or typed", () => {
    const { status, json } = playRoute(HARBOUR, WIN.join("\n"));
    expect(status).toBe(0);
    expect(json).toMatchObject({
      scene: "quay",
      player: "ida",
      ending: "sailed",
      inventory: ["oar"],
      vars: { shedOpen: true },
      moves: [],
    });
    expect(json.transcript).toContain("Otto: Done.");
    const untidy = WIN.map((move) => `\t${move.toUpperCase().replaceAll(" ", " \u00a0")}  # why\r\n`);
    expect(playRoute(HARBOUR, `\uFEFF# The way out\r\n${untidy.join("\r\n")}`).json).toEqual(json);
  });

  it("exits with 1 at a refused move, and names its line and the moves on offer", () => {
    const { status, stderr, json } = playRoute(HARBOUR, "look padlock\n\ntake oar\ntalk otto");
    expect([status, json.scene]).toEqual([1, "quay"]);
    expect(stderr).toMatch(/route\.txt:3: "take oar" cannot be played.*\n.*talk otto/);
  });

  it("exits with 1 when a script fails", () => {
    const { status, json } = playRoute(gameFile("loop.js", '{ things: { top: { use: run("spin") } } }'), "use top");
    expect([status, json.error]).toEqual([1, expect.stringContaining("10000 beats")]);
  });

  it("draws by its seed", () => {
    const game = gameFile("die.js", '{ things: { die: { use: random("1", "2", "3") } } }');
    const rolls = (seed) => playRoute(game, "use die\n".repeat(20), "--seed", seed).json.transcript;
    const first = rolls("7");
    expect(rolls("7")).toEqual(first);
    expect(rolls("8")).not.toEqual(first);
  });

  it("takes a choice by its words, and shows variables", () => {
    const typed = "talk otto\nsell it\nsell me that key\nchoose “Good day”\nuse key on padlock\nvars\n";
    expect(inkgate(["play", HARBOUR, "--vars"], typed).stdout).toMatch(
      /\n"choose sell it" cannot.*> choose buy\n.*> choose bye\n.*shedOpen = true\n\n.*shedOpen = true\n {2}nags = 0\n/s,
    );
  });

  it("takes a choice by its first words, and suggests none that only shares the word choose", () => {
    const { stdout } = inkgate(["play", HARBOUR], "talk otto\nchoose oil\nsell me\n");
    expect(stdout).toMatch(/"choose oil" cannot.*\n {2}The moves on offer are.*\n> choose buy\n/);
  });

  it("takes typed moves and their numbers, and goes on after a slip", () => {
    const { status, stdout } = inkgate(["play", HARBOUR], "dance\ntalk otto\n1\nchoose bye\ninventory\n");
    expect(status).toBe(0);
    expect(stdout).toMatch(/"dance" is not a move.*Otto: Done\..*You are carrying: key\./s);
  });
});
