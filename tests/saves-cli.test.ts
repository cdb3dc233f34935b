import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, it } from "vitest";
import { checksumOf } from "../plugins/adventure/saves/format.ts";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "inkgate-play-"));
afterAll(() => rmSync(folder, { recursive: true }));
const read = (name) => readFileSync(join(folder, name), "utf8");
const write = (name, text) => writeFileSync(join(folder, name), text);

function play(args, { input = "", game = "fixtures/saves/island.ts" } = {}) {
  const argv = [here("../tools/cli/main.ts"), "play", here(game), "--json", ...args.split(" ")];
  const { status, stdout, stderr } = spawnSync(here("../node_modules/.bin/bun"), argv, {
    cwd: folder,
    input,
    encoding: "utf8",
  });
  return { status, stderr, ...JSON.parse(stdout) };
}

it("hands on what the browser put into a save", () => {
  write("browser.json", readFileSync(here("fixtures/saves/format-1/stage.save")));
  const { stage } = JSON.parse(read("browser.json")).body.parts;
  write("look.route", "look bench\n");
  expect(play("--load browser.json --route look.route --save browser.json").status).toBe(0);
  expect([stage.cast.ida.at, JSON.parse(read("browser.json")).body.parts.stage]).toEqual([[200, 150], stage]);
});

it("saves in mid-conversation, goes on from there, and replays the whole", () => {
  const [first, second] = [
    "use well\ntalk otto\nchoose gossip\n",
    "choose more\nchoose enough\nchoose bye\nuse well\n",
  ];
  write("all.route", first + second);
  write("second.route", second);
  const { transcript: _, ...unbroken } = play("--route all.route --seed 5");
  play("--seed 5 --save a.json", { input: `use bench\nundo\n${first}` });
  expect(play("--load a.json --route second.route --save a.json")).toMatchObject({ ...unbroken, notes: [] });
  expect(existsSync(join(folder, "a.json.1.bak"))).toBe(false);
  expect(play("--replay a.json")).toMatchObject({ ...unbroken, replay: { from: 1, moves: 7, diverged: null } });

  const file = JSON.parse(read("a.json").replace('"target":"more"', '"target":"less"'));
  write("b.json", JSON.stringify({ ...file, checksum: checksumOf("save", file.body) }));
  expect(play("--replay b.json")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('move 4, "choose less", diverges'),
  });
});

it("overwrites nothing but a save of this game, and keeps one that it does not carry on", () => {
  play("--save cloak.json", { game: "../examples/cloak/game.ts" });
  play("--save mine.json", { input: "use bench\nuse bench\n" });
  const mine = read("mine.json");
  write("notes.txt", "my notes");
  write("cut.json", mine.slice(0, 300));
  for (const name of ["cloak.json", "notes.txt", "cut.json"]) {
    const text = read(name);
    expect(play(`--save ${name}`)).toMatchObject({
      status: 2,
      error: expect.stringContaining("will not be overwritten"),
    });
    expect(read(name)).toBe(text);
  }
  expect(play("--load cut.json")).toMatchObject({ status: 2, error: expect.stringMatching(/cut.json: .* damaged/) });

  write("bad.route", "use bench\nuse moon\n");
  expect(play("--route bad.route --save mine.json").status).toBe(1);
  expect(read("mine.json")).toBe(mine);
  expect(play("--save mine.json").stderr).toContain("mine.json.1.bak");
  expect(read("mine.json.1.bak")).toBe(mine);
});
