// The pseudo-locale is English in Cyrillic letters, under "ru" so that dates and lists have no Latin letter either.
import { Text } from "inkgate";
import { memoryStorage } from "inkgate/saves";
import { expect, it } from "vitest";
import { sceneParts } from "../plugins/adventure/access/scene-parts.ts";
import { compile } from "../src/adventure/index.ts";
import { parseMessage } from "../src/messages/index.ts";
import { extract } from "../tools/translation/extract.ts";
import { dialStrings, inn } from "./fixtures/menus/inn.tsx";
import { playInn } from "./fixtures/menus/inn-player.ts";

const pseudo = (source) =>
  source.replace(/\{\w+\}|[a-z]/gi, (part) =>
    part.length > 1 ? part : String.fromCharCode(0x430 + part.toLowerCase().charCodeAt(0) - 97),
  );
const sources = [...extract(compile(inn)).map(({ id, source }) => [id, source]), ...Object.entries(dialStrings)];
const ru = Object.fromEntries(sources.map(([id, source]) => [id, parseMessage(pseudo(source)).message]));
/** What is printed on a key, such as H or LB, and the name of a file are the same in any language. */
const latinWords = (text) => text.replace(/\S+\.save\.json|\b[A-Z]{1,2}\d*\b/g, "").match(/[a-z]+/gi) ?? [];

it.for(["classic", "coin", "rich", "modern"])("shows no untranslated word on any screen of %s", async (hud) => {
  const memory = memoryStorage();
  let full = false;
  const set = (...given) => (full ? Promise.reject(new DOMException("", "QuotaExceededError")) : memory.set(...given));
  const files = { save() {}, pick: async () => new Blob(["Dear diary"]) };
  const { app, rest, begin, elements } = await playInn(hud, {
    i18n: { locales: { ru } },
    saves: { storage: { ...memory, set, fleeting: true } },
    menus: { start: "new", files },
  });
  const [untranslated, visited, told] = [new Set(), new Set(), []];
  const flatten = (part) => [part.text, ...(part.parts ?? []).flatMap(flatten)];
  function read() {
    visited.add(app.menus.stack().at(-1) ?? app.adventure.waiting()?.op ?? "script");
    const texts = [
      ...elements().flatMap(({ text, label, role }) => [text, label, role?.text]),
      ...app.world.query(Text).map(([, { content }]) => app.text.plain(content)),
      ...sceneParts({ require: ({ name }) => app[name] }).flatMap(flatten),
      ...told.splice(0),
    ];
    for (const text of texts) if (text && latinWords(text).length > 0) untranslated.add(text);
  }
  async function play(...moves) {
    for (const move of moves) {
      begin(move);
      await rest(read);
    }
  }
  async function press(...keys) {
    for (const key of keys) {
      app.ui.press(elements().findLast((node) => node.key?.startsWith(key)).entity);
      await app.menus.settled();
      await rest(read);
    }
  }
  async function visit(name, state, ...keys) {
    void app.menus.open(name, state);
    await app.menus.settled();
    await rest(read);
    await press(...keys);
    app.menus.closeAll();
    await app.menus.settled();
  }

  // What was played in English must follow the change of language too.
  await rest();
  for (const move of ["take broom", "use bell"]) {
    begin(move);
    await rest();
  }
  await app.menus.options.set("locale", "ru");
  await rest();
  app.on("access:told", ({ text }) => told.push(text));
  app.hud.set({ hotspots: true, drawer: true });
  app.input.key("Tab");
  await rest(read);
  await play("take apple", "give apple to otto", "use bell", "talk otto", "choose play", "choose bye");
  await play("use safe", "dial", "pull", "leave", "go cellar", "step puddle", "switch bo", "switch ida");
  await app.saves.save();
  await app.saves.save(undefined, { name: "Погреб" });
  await app.saves.rewind();

  for (const name of ["pause", "history", "rewind", "name"]) await visit(name);
  for (const tab of ["sound", "text", "display"]) await visit("options", { tab });
  await visit("options", { tab: "controls" }, "keyboard:skip");
  await visit("title", {}, "menu:new");
  await visit("hints", {}, "more");
  await visit("report", {}, "write");
  await visit("profiles", {}, "profile:new");
  await visit("save", {}, "slot:new");
  await visit("save", {}, "rename:");
  await visit("load", {}, "import");
  await visit("load", {}, "delete:");
  await visit("problem", { error: new Error("It broke") });
  await visit("stale", { latest: await app.saves.latest() });
  full = true;
  await play("step trapdoor");
  await visit("pause", {}, "menu:load", "slot:");
  await visit("history");
  await app.stop();

  expect([...untranslated]).toEqual([]);
  const screens = "title pause save load confirm problem stale history rewind hints report profiles name options key";
  expect([...visited].sort()).toEqual([...screens.split(" "), "idle", "script", "menu", "flow", "ended"].sort());
});
