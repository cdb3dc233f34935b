import { cpSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { harbour } from "./fixtures/editor/files.ts";
import { makePng } from "./support/browser.ts";
import { callsOf, contentsOf } from "./support/editor.ts";
import { CHECKOUT, folderOf, projectOf } from "./support/project.ts";

// What the editor's server writes into a game's source.

async function serve(files = harbour) {
  const served = await callsOf(projectOf(files));
  const edit = async (name, body) => {
    const answer = await served.call(name, body);
    expect(answer.error, `${name} ${JSON.stringify(body)}`).toBeUndefined();
    return answer;
  };
  async function refused(name, body, message) {
    const before = contentsOf(served.folder);
    expect((await served.call(name, body)).error, JSON.stringify(body).slice(0, 200)).toMatch(message);
    expect(contentsOf(served.folder)).toEqual(before);
  }
  async function undoAll() {
    for (let { undo } = await edit("status"); undo > 0; undo--) await edit("undo");
  }
  const errors = async () =>
    (await served.inkgate("check", "game.ts")).problems.filter(({ severity }) => severity === "error");
  return { ...served, edit, refused, undoAll, errors };
}

it.each([
  ["plain files", (text) => text],
  ["files with a byte order mark and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
])("adds one of everything to %s, and undoes it", async (_, saved) => {
  const files = { ...harbour, "game.ts": harbour["game.ts"].replace("{ quay, shed }", "{ shed, quay }") };
  const { edit, read, folder, undoAll, errors } = await serve(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, saved(text)])),
  );
  const before = contentsOf(folder);

  await edit("create", { kind: "scene", id: "loft", name: 'The "loft"', in: "shed" });
  await edit("create", { kind: "item", id: "rope", name: "coil of rope", in: "loft", at: [10, 20, 30, 40] });
  await edit("create", { kind: "cast", id: "owl", name: "Owl", in: "loft" });
  await edit("create", { kind: "var", id: "hoots", code: "between(-1, 3, 0)" });
  await edit("create", { kind: "exit", id: "quay", in: "loft" });
  await edit("set", {
    writes: [{ address: ["loft", "people", "owl", "talk"], to: 'talk({ hi: ask("Hi.", v.hoots.add(1)).leave() })' }],
  });
  await edit("set", {
    writes: [
      { address: ["loft", "things", "rope", "take"], from: 'give("rope")', to: 'put("oar", "loft")', append: true },
    ],
  });
  await edit("set", { writes: [{ address: ["loft", "exits", "shed", "needs"], to: 'has("rope")' }] });
  await edit("set", { writes: [{ address: ["@game", "items", "rope", "look"], to: '"Strong."' }] });

  expect(`\uFEFF${read("loft.ts")}`).toBe(
    `\uFEFF${saved(`import { ask, talk } from "inkgate/adventure";
import { give, has, lies, put, scene, v } from "./world.ts";

export default scene("loft", {
  title: "The \\"loft\\"",
  exits: { shed: { at: "left", needs: has("rope") }, quay: "right" },
  things: {
    rope: {
      name: "coil of rope",
      at: [10, 20, 30, 40],
      if: lies("rope", "loft"),
      take: [give("rope"), put("oar", "loft")],
    },
  },
  people: {
    owl: {
      talk: talk({
        hi: ask("Hi.", v.hoots.add(1)).leave(),
      }),
    },
  },
});
`).replace("\uFEFF", "")}`,
  );
  for (const file of ["game.ts", "world.ts"])
    expect(read(file)).toBe(saved(read(file).replace("\uFEFF", "").replaceAll("\r", "")));
  expect(read("world.ts")).toContain("import { between, defineWorld, oneOf, upTo }");
  expect(await errors()).toEqual([]);
  await undoAll();
  expect(contentsOf(folder)).toEqual(before);
});

const WORDY = `import * as words from "inkgate/adventure";
import { ask, defineWorld, ladder, say, talk, upTo, walkTo, when } from "inkgate/adventure";
const { game, scene, v, cast, has: holds, lies, give, put, go, end, playAs, meanwhile } = defineWorld({
  scenes: ["hall", "attic"],
  endings: ["out"],
  cast: { ida: { in: "hall" }, otto: { in: 'hall' } },
  items: { box: { in: "hall" }, gem: { in: "box", name: "gem, worth {gold}" } },
  vars: { gold: upTo(9) },
});
const { otto } = cast;
const BOX = "box";
const grab = (item) => [give(item), v.gold.add(1)];
const labels = new Map([["box", "A box in the hall."]]);
const hall = scene("hall", {
  exits: { attic: "right" },
  things: {
    // The box in the hall.
    box: { if: lies(BOX, "hall"), look: ladder("box", labels.has("box") ? "hall" : "otto"), take: grab("box") },
    clock: { look: ladder("Tick.", "Tock."), use: [walkTo("otto"), words.face("clock"), meanwhile("attic", "Dust.")] },
  },
  people: {
    otto: {
      talk: talk({ gem: ask("Gem?", otto("Here."), put("gem", "box"), say("{gold}", { gold: v["gold"] })).once(), bye: ask("Bye.").leave() }),
      with: { box: { if: holds("box"), do: [otto.moveTo("attic", "hall"), playAs("otto")] } },
    },
  },
});
const attic = scene("attic", {
  exits: { hall: "left", chute: { at: "right", to: "hall", entry: "clock" } },
  things: { clock: { use: when(holds("box"), walkTo("clock"), end("out")).else(go("hall", "clock")) } },
});
export default game({
  id: "wordy",
  player: "ida",
  playable: ["ida", "otto"],
  scenes: { hall, attic },
  cast: { otto: { states: [{ if: cast.otto.in("attic"), name: "Dusty Otto" }] } },
  items: { box: { count: v.gold, with: { otto: "No." } } },
});
`;

it("renames ids wherever they are meant and nowhere else, and an old save goes on", async () => {
  const test =
    'run.play("take box", "talk otto", "choose box", "go attic"); expect(state).toMatchObject({ scene: "attic", vars: { gold: 1 } });';
  const { edit, read, inkgate, errors, undoAll, refused } = await serve({
    "game.ts": WORDY,
    "game.test.ts": test,
    "before.txt": "look clock\ntake box\ntalk otto\nchoose gem\nchoose bye\n",
    "after.txt": "look watch\n",
  });
  expect(await errors()).toEqual([]);
  await inkgate("play", "game.ts", "--route", "before.txt", "--save", "old.json");

  await edit("rename", { kind: "things", scene: "hall", id: "clock", to: "watch" });
  await refused("set", { writes: [{ address: ["hall", "things", "clock"], to: "{}" }] }, /In older saves/);
  for (const [kind, id, to] of [
    ["scene", "hall", "lobby"],
    ["scene", "attic", "top-floor"],
    ["item", "box", "crate"],
    ["cast", "otto", "olaf"],
    ["var", "gold", "coins"],
  ])
    await edit("rename", { kind, id, to });

  const text = read("game.ts");
  for (const kept of [
    "// The box in the hall.",
    'ladder("box", labels.has("box") ? "hall" : "otto")',
    'walkTo("clock"), end',
    "const { olaf } = cast",
    "'lobby'",
    'say("{gold}", { gold: v["coins"] })',
    "worth {coins}",
    'scenes: { lobby, "top-floor": attic }',
  ])
    expect(text).toContain(kept);
  expect(read("game.test.ts")).toBe(
    test
      .replace("take box", "take crate")
      .replace("otto", "olaf")
      .replaceAll("attic", "top-floor")
      .replace("gold", "coins"),
  );
  expect(await errors()).toEqual([]);
  const played = await inkgate("play", "game.ts", "--load", "old.json", "--route", "after.txt");
  expect(played).toMatchObject({ code: 0, scene: "lobby", inventory: ["crate"], vars: { coins: 1 } });
  expect(played.transcript.at(-1)).toContain("Tock.");

  await refused("rename", { kind: "item", id: "gem", to: "crate" }, /is there already/);
  await refused("rename", { kind: "item", id: "gem", to: "box" }, /In older saves, "box" is what is now "crate"/);
  await refused("create", { kind: "scene", id: "hall" }, /In older saves/);
  await refused("rename", { kind: "item", id: "gem", to: "a b" }, /cannot be an id/);
  await edit("rename", { kind: "item", id: "crate", to: "box" });
  expect(read("game.ts")).toContain('items: { crate: "box" }');
  expect(await errors()).toEqual([]);
  await undoAll();
  expect(read("game.ts")).toBe(WORDY);
});

it("renames every id of the showcase, which is then the same game", async () => {
  const project = projectOf({});
  const skipped = /[\\/](assets|art|sound|strings|tests)$/;
  cpSync(join(CHECKOUT, "examples/showcase"), project.folder, {
    recursive: true,
    filter: (path) => !skipped.test(path),
  });
  const { call, inkgate, folder } = await callsOf(project);
  const ids = {
    scene: "square harbour vault point",
    cast: "wren bishop sergeant moon",
    item: "boot form key flame",
    var: "sawCode risen",
    ending: "risen",
  };

  for (const [kind, list] of Object.entries(ids))
    for (const id of list.split(" "))
      expect((await call("rename", { kind, id, to: `${id}2` })).error, id).toBeUndefined();

  expect((await inkgate("check", "game.ts")).problems.filter(({ code }) => code !== "missing-asset")).toEqual([]);
  expect([existsSync(join(folder, "scenes/vault.ts")), existsSync(join(folder, "scenes/vault2.ts"))]).toEqual([
    false,
    true,
  ]);
  expect((await inkgate("prove", "game.ts")).verdict).toBe("proved");
});

it("deletes something with what is there for it alone, unless a script still uses it", async () => {
  const { edit, refused, read, errors, folder, undoAll } = await serve({
    ...harbour,
    "world.ts": harbour["world.ts"].replace('"Ida", in: "quay"', '"Ida", in: "shed"'),
  });
  const before = contentsOf(folder);

  await refused("remove", { kind: "var", id: "shedOpen" }, /still used at quay.ts:9, quay.ts:11/);
  await refused("remove", { kind: "scene", id: "shed" }, /still used at world.ts:6/);
  await edit("remove", { kind: "things", scene: "quay", id: "well" });
  await edit("remove", { kind: "exits", scene: "quay", id: "shed" });
  await edit("remove", { kind: "cast", id: "otto" });
  expect(read("quay.ts") + read("world.ts")).not.toMatch(/well|otto|people|exits/);
  await edit("rename", { kind: "scene", id: "quay", to: "pier" });
  await edit("remove", { kind: "scene", id: "pier" });
  await edit("remove", { kind: "item", id: "oar" });

  expect(Object.keys(contentsOf(folder))).toEqual(["game.ts", "world.ts"]);
  expect(read("game.ts") + read("world.ts")).not.toMatch(/quay|pier|oar|renames/);
  expect(await errors()).toEqual([]);
  await undoAll();
  expect(contentsOf(folder)).toEqual(before);
});

it("adds shapes by what the file holds, in whole numbers, and refuses one that would break the game", async () => {
  const { edit, refused, read, version } = await serve();
  const add = async (scene, ...shapes) => (await edit("add", { scene, shapes })).keys;

  expect(
    await add(
      "shed",
      { kind: "hole", value: [50, 130, 9, 9], outline: [10, 122, 301, 50] },
      { kind: "hole", value: [70, 130, 9, 9] },
    ),
  ).toEqual(["floor.holes.0", "floor.holes.1"]);
  expect([
    ...(await add("quay", { kind: "floor", value: [1, 2, 3, 4] })),
    ...(await add("quay", { kind: "floor", value: [5, 6, 7, 8] })),
  ]).toEqual(["floor.1", "floor.2"]);
  expect(read("quay.ts")).toContain("floor: [[10, 125, 300, 50], [1, 2, 3, 4], [5, 6, 7, 8]],");
  await edit("add", {
    scene: "quay",
    shapes: [],
    copies: {
      from: "quay",
      paths: [
        ["things", "boat"],
        ["exits", "shed"],
      ],
      by: [1, 2],
    },
  });
  expect(read("quay.ts")).toMatch(/boat2: \{\n {6}at: \[\n {8}\[21, 98\],\n {8}\[111, 98\], \/\/ the bow/);
  expect(read("quay.ts")).toContain('shed2: { to: "shed", at: [261, 62, 40, 62], needs');

  const padlock = {
    scene: "quay",
    version: await version(),
    path: ["things", "padlock", "at"],
    from: [246, 92, 10, 12],
  };
  await refused("write", { ...padlock, to: [246, 92, -10, 12] }, /cannot be -10 by 12/);
  await refused("add", { scene: "quay", shapes: [{ kind: "scale", value: [100, 0] }] }, /A scale cannot be 0/);
});

it("scales every shape with the view, as one step", async () => {
  const { edit, read, errors } = await serve();

  await edit("background", { scene: "quay", art: '"quay"', view: { from: [320, 180], to: [640, 540] } });

  for (const scaled of [
    "const WELL = 400;",
    "[WELL, 288, 48, 78]",
    "[220, 288], // the bow",
    "at: [320, 450]",
    'title: "The quay",\n  background: "quay",\n  floor: [20, 375, 600, 150]',
    "v.nags.add(1)",
  ])
    expect(read("quay.ts")).toContain(scaled);
  expect([read("game.ts").includes("view: [640, 540], player"), read("world.ts").includes("speed: 4000")]).toEqual([
    true,
    true,
  ]);
  expect(await errors()).toEqual([]);
  await edit("undo");
  expect(read("quay.ts")).toBe(harbour["quay.ts"]);
});

it("saves code with the imports that it lacks, and never over a change made elsewhere", async () => {
  const quay = `\uFEFF${harbour["quay.ts"].replaceAll("\n", "\r\n")}`;
  const { edit, refused, read, write } = await serve({ ...harbour, "quay.ts": quay, "notes.ts": "// private" });
  const { text, version } = await edit("read", { file: "quay.ts" });
  expect(text).toBe(harbour["quay.ts"]);

  expect((await edit("lint", { file: "quay.ts", text: text.replace("ask(", "aks(") })).marks).toMatchObject([
    { message: /Did you mean "ask"/ },
  ]);
  await edit("save", { file: "quay.ts", version, text: text.replace('"Plop."', 'narrate("Plop."), go("shed")') });
  expect(read("quay.ts")).toBe(
    quay
      .replace('"Plop."', 'narrate("Plop."), go("shed")')
      .replace("ask, ", "ask, narrate, ")
      .replace("give, ", "give, go, "),
  );
  expect(read("world.ts")).toContain("lose, end, go }");

  await refused("save", { file: "quay.ts", version, text }, /changed meanwhile/);
  write({ "quay.ts": quay.replace("The quay", "Mine") });
  await refused(
    "set",
    { writes: [{ address: ["quay", "title"], from: '"The quay"', to: '"Theirs"' }] },
    /changed meanwhile/,
  );
  await refused("undo", {}, /changed meanwhile/);
  for (const file of ["notes.ts", "../game.ts", "node_modules/inkgate/entries/index.ts"])
    await refused("read", { file }, /has no file/);
});

it("takes dropped files only if all can be used, only into assets/, and replaces none unasked", async () => {
  const [red, blue] = [0xff0000, 0x0000ff].map((colour) => makePng(2, 2, () => colour));
  const { call, edit, refused, folder, undoAll } = await serve({ ...harbour, "Assets/Quay/wall.png": red });
  const before = contentsOf(folder);
  const drop = (name, bytes = blue, more = {}) => ({
    folder: "quay",
    replace: false,
    files: [{ name, data: Buffer.from(bytes).toString("base64") }],
    ...more,
  });

  for (const name of ["../up.png", "a/b.png", "a\\b.png", "C:x.png", ".hidden.png", "nul.png", ""])
    await refused("drop", drop(name), /cannot be a file's name/);
  for (const folder of ["..", "a/../..", "/tmp", ".git"])
    await refused("drop", drop("a.png", blue, { folder }), /cannot be a folder/);
  await refused("drop", drop("game.ts"), /no kind of asset. *\n? *Assets are PNG/);
  await refused("drop", drop("text.png", "not a picture"), /not an image/);
  await refused("drop", drop("wall.webp"), /is also that of/);
  await refused("drop", drop("ida.json", '{"frames":[],"meta":{"app":"aseprite","image":"ida.png"}}'), /ida\.json/);
  await refused("drop", drop("long.ogg", Buffer.alloc(64 * 2 ** 20 + 1)), /larger than 64 MB/);
  expect(await call("drop", drop("WALL.png"))).toMatchObject({ taken: ["Assets/Quay/wall.png"], undo: 0 });

  await edit("drop", drop("WALL.png", blue, { replace: true }));
  expect(contentsOf(folder)[join("Assets/Quay/wall.png")]).toBe(blue.toString("latin1"));
  expect((await edit("drop", drop("Café 1.png", blue, { folder: "new/deep" }))).keys).toEqual(["new.deep.Café 1"]);
  await undoAll();
  expect(contentsOf(folder)).toEqual(before);

  const outside = folderOf();
  mkdirSync(join(outside, "art"));
  symlinkSync(join(outside, "art"), join(folder, "Assets/linked"), "junction");
  expect((await call("drop", drop("a.png", blue, { folder: "linked" }))).error).toMatch(
    /leads out of the game's folder/,
  );
  expect(contentsOf(outside)).toEqual({ art: null });
});

it("reads and writes the steps of a script and the choices of a conversation", async () => {
  const quay = harbour["quay.ts"]
    .replace('[lose("key"), "Plop."]', '[...["Hm."], "Plop."]')
    .replace("tide: ask", "do: ask")
    .replace("WELL = 200;", "$& const { otto } = cast;")
    .replace('"Locked."', 'otto("Locked.")')
    .replace("padlock: {", 'padlock: { sprite: "lock",');
  const { edit, refused, read } = await serve({ ...harbour, "quay.ts": quay });
  const fields = async (...address) => (await edit("describe", { address })).fields;
  const talk = ["quay", "people", "otto", "talk"];
  const { choices } = (await fields(...talk.slice(0, 3))).talk;
  expect(choices).toMatchObject([
    {
      id: "buy",
      calls: [{ given: [{ line: { by: "" } }, { code: 'lose("coin")' }, {}] }, { code: '.if(has("coin"))' }],
    },
    { id: "do", calls: [{ given: [{}, {}, { line: { by: "cast.otto", text: "Rising." }, place: "quay.ts:28" }] }] },
    { id: "bye", calls: [{ name: "ask" }, { name: "leave", given: [] }] },
  ]);
  expect((await fields("quay", "exits", "shed")).else.line).toEqual({ by: "otto", text: "Locked." });
  expect(choices[1].calls[0].given[1].line).toBeUndefined();
  expect((await fields("quay", "things", "well"))["with.key"].steps).toBeUndefined();

  const set = (address, write) => edit("set", { writes: [{ address, ...write }] });
  await refused("set", { writes: [{ address: [...talk, "buy", 1], from: 'give("key")' }] }, /changed meanwhile/);
  await set([...talk, "buy", 2], { from: 'give("key")' });
  await set([...talk, "bye"], { from: choices[2].code, to: '"Off I go."', append: true });
  await set([...talk, "name"], { to: 'ask("Who?")' });
  await set([...talk, "do"], { from: choices[1].code });
  await set(["quay", "things", "padlock", "with", "key", 0], { from: 'lose("key")' });
  expect(read("quay.ts")).toContain(`talk({
        buy: ask("Sell me that key.", lose("coin")).if(has("coin")),
        name: ask("Who?"),
        bye: ask("Good day.", "Off I go.").leave(),
      }),`);
  expect(read("quay.ts")).toContain("key: [v.shedOpen.set(true)]");

  await edit("create", { kind: "item", id: "padlock", in: "quay" });
  expect(read("world.ts")).toContain('padlock: { in: "quay", icon: "lock" }');
  expect((await edit("background", { scene: "quay", art: '"sea"' })).told).toMatch(/in the picture: boat, well$/);
  await edit("create", { kind: "item", id: "net", in: "quay" });
  expect(read("quay.ts")).toContain('net: { placeholder: true, if: lies("net", "quay"), take: give("net") }');
});

it("follows ids into ink and what it includes, leaves its prose alone, and opens it as code", async () => {
  const story = (key, open, otto) => `\uFEFFINCLUDE more.ink\r
VAR ${open} = false // shedOpen\r
=== chat ===\r
${otto} (cross): Otto wants the key, and shedOpen too.\r
+ {not ${open} && has("${key}")} [Open] ${otto}: {shedOpen|key}\r
  ~ ${open} = true\r
  ~ sound("key")\r
- {\r
  - ${open}: {lies("${key}", "quay"): Here.}\r
}\r
-> DONE\r
`;
  const more = (key) => `EXTERNAL has(item)\nEXTERNAL lies(item, place)\nEXTERNAL lose(item)\nEXTERNAL sound(key)
=== drop ===\n~ lose("${key}")\n{has("coin"): Rich.}\n-> DONE\n`;
  const { edit, refused, read, errors, folder, undoAll } = await serve({
    ...harbour,
    "world.ts": harbour["world.ts"].replace('"Otto"', '"Old Otto"').replace("key: {}", "key: {}, pin: {}"),
    "game.ts": `import story from "./talks.ink";\n${harbour["game.ts"].replace("player:", "story, player:")}`,
    "talks.ink": story("key", "shedOpen", "Otto"),
    "more.ink": more("key"),
  });
  const before = contentsOf(folder);
  await refused("rename", { kind: "var", id: "shedOpen", to: "shed-open" }, /talks.ink:2 .* no - in a name/);
  await edit("rename", { kind: "item", id: "key", to: "latchkey" });
  await edit("rename", { kind: "var", id: "shedOpen", to: "ajar" });
  await edit("rename", { kind: "cast", id: "otto", to: "skipper" });
  expect([read("talks.ink"), read("more.ink")]).toEqual([story("latchkey", "ajar", "Skipper"), more("latchkey")]);
  expect(await errors()).toEqual([]);

  const { version } = await edit("read", { file: "more.ink" });
  await edit("save", { file: "more.ink", version, text: more("pin") });
  await refused("remove", { kind: "item", id: "pin" }, /still used at more.ink:6/);
  await undoAll();
  expect(contentsOf(folder)).toEqual(before);
});
