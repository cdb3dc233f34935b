// Each name that the manual puts in code type must be one that a maker can really use.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@babel/parser";
import { defineGame, effectsPlugin, platformPlugin } from "inkgate";
import * as adventure from "inkgate/adventure";
import { adventureScreen, createAdventureApp } from "inkgate/adventure/screen";
import { commands } from "inkgate/control";
import { sources } from "inkgate/inspect";
import { expect, it } from "vitest";
import manifest from "../package.json";
import { FENCE, pages, ROOT } from "./support/manual.ts";

const MEMBERS = /^(TSPropertySignature|TSMethodSignature|ClassMethod|ClassProperty)$/;
const TYPES = /^(TSTypeAliasDeclaration|TSInterfaceDeclaration)$/;

const sourcesIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((name) => /\.tsx?$/.test(name) && !/\.test|\.d\.ts$|fixtures/.test(name))
      .map((name) => join(ROOT, folder, name)),
  );

function walk(node, visit) {
  if (Array.isArray(node)) for (const child of node) walk(child, visit);
  else if (node?.type) {
    visit(node);
    for (const key in node) if (typeof node[key] === "object") walk(node[key], visit);
  }
}

/** The keys, methods, types and fixed texts that the source declares. A function that is merely in it is not among them. */
function declaredNames() {
  const names = new Set();
  for (const file of sourcesIn("src", "plugins", "doors", "testing", "tools", "entries")) {
    const plugins = file.endsWith("x") ? ["typescript", "jsx"] : ["typescript"];
    walk(parse(readFileSync(file, "utf8"), { sourceType: "module", plugins, attachComment: false }).program, (node) => {
      if (MEMBERS.test(node.type) || node.type === "ObjectMethod") names.add(node.key.name);
      else if (node.type === "ObjectProperty" && !node.shorthand) names.add(node.key.name);
      else if (TYPES.test(node.type)) names.add(node.id.name);
      else if (node.type === "StringLiteral") names.add(node.value);
    });
  }
  return names;
}

const entries = Object.entries(manifest.exports).flatMap(([name, target]) =>
  target.default ? [[name, target.default]] : [],
);
const modules = await Promise.all(entries.map(([, file]) => import(join(ROOT, file))));
const world = adventure.defineWorld({ scenes: ["hall"], cast: { ida: { in: "hall" } } });
const app = createAdventureApp(world.game({ id: "hall", player: "ida", scenes: { hall: world.scene("hall", {}) } }), {
  plugins: [effectsPlugin, platformPlugin],
});
const known = new Set([
  ...[...modules, world, defineGame(), commands, sources].flatMap(Object.keys),
  ...declaredNames(),
]);

/** Names that belong to something else: the browser, a shader, ink, a tool, or an example. */
const FOREIGN = new Set(
  `AudioContext OfflineAudioContext Float32Array Int16Array Uint8Array globalThis uTexture uSampler vTextureCoord
  uInputSize finalColor mainFragment WalkLeft`.split(/\s+/),
);

const namesIn = (text) => [...text.matchAll(/`([^`\n]+)`/g)].map(([, span]) => span);
const lacks = (owner, path) => path.split(".").reduce((part, key) => part?.[key], owner) === undefined;

/** What a page names that is not there. */
function unknownNames(text) {
  const prose = text.replace(FENCE, "");
  const spans = namesIn(prose).map((span) => span.replace(/"[^"]*"/g, '""'));
  // A call, or a word by itself in camelCase or PascalCase. Small plain words are too often the ids of an example.
  const words = spans.flatMap(
    (span) => span.match(/(?<![\w.$-])[a-z]\w*(?=\()|^(?:[a-z]+[A-Z]\w*|[A-Z][a-z]+[A-Z]\w*)$/g) ?? [],
  );
  const paths = spans.flatMap((span) => span.match(/(?<=\bapp\.)\w+(?:\.\w+)*/g) ?? []);
  // A table or a paragraph that opens with `app.x` lists the methods of that plugin: a table in its first column.
  const tables = [...prose.matchAll(/^\| `app\.(\w+)` \|.*\n((?:\|.*\n)+)/gm)].map(([, plugin, rows]) => [
    plugin,
    rows.replace(/^(\|[^|]*).*$/gm, "$1"),
  ]);
  const lists = [...prose.matchAll(/^\[`app\.(\w+)`\]\(\S+\) has ((?:.+\n)+)/gm)].map(([, plugin, list]) => [
    plugin,
    list,
  ]);
  const methods = [...tables, ...lists].flatMap(([plugin, list]) =>
    namesIn(list).map((span) => `${plugin}.${/^[\w.]+/.exec(span)?.[0]}`),
  );
  const settings = spans
    .flatMap((span) => [...span.matchAll(/\bpluginConfigs\.(\w+)\.(\w+)/g)])
    .filter(([, name, key]) => {
      const plugin = adventureScreen.find((plugin) => plugin.name === name);
      return plugin ? !(key in plugin.spec.config) : !known.has(key);
    });
  const imports = spans.filter(
    (span) => /^inkgate\/[a-z/-]+$/.test(span) && !manifest.exports[span.replace("inkgate", ".")],
  );
  return [
    ...words.filter((word) => !known.has(word) && !FOREIGN.has(word)),
    ...[...paths, ...methods].filter((path) => lacks(app, path)).map((path) => `app.${path}`),
    ...settings.map(([setting]) => setting),
    ...imports,
  ];
}

it("finds a name that is only in the source, and one that is nowhere", () => {
  const page = [
    "`createHinter(program)`, `app.saves.rewind()`, `app.saves.unwind()`, `pluginConfigs.stage.fadeSecs`, `inkgate/prover`",
    "| `app.hud` | |\n| --- | --- |\n| `look()`, `figure(who)` | gives `state` |\n",
    "[`app.stage`](types.ts) has `halt` and `rewind`.\n",
  ].join("\n\n");
  expect(unknownNames(page)).toEqual([
    "createHinter",
    "app.saves.unwind",
    "app.hud.figure",
    "app.stage.rewind",
    "pluginConfigs.stage.fadeSecs",
    "inkgate/prover",
  ]);
});

it.each(["llms.txt", "docs/reference/"])("%s has every word of the vocabulary", (where) => {
  const text = pages.flatMap(({ page, text }) => (page.startsWith(where) ? text : [])).join("\n");
  const forTools = ["GameError", "walkable"];
  const words = [...Object.keys(adventure), ...Object.keys(world)].filter((word) => !forTools.includes(word));
  expect(words.filter((word) => !new RegExp(`[\`{ ]${word}[\`(.,]`).test(text))).toEqual([]);
});

it("every name in the guide and the reference exists", () => {
  const forMakers = pages.filter(
    ({ page }) => !/^(CHANGELOG|examples|docs\/(internals|architecture|performance))/.test(page),
  );
  const unknown = forMakers.flatMap(({ page, text }) => {
    // The first column there is inkwell's own names.
    const ours = page.endsWith("inkwell.md") ? text.replace(/^\|[^|]*/gm, "") : text;
    return unknownNames(ours).map((name) => `${page}: ${name}`);
  });
  expect(unknown).toEqual([]);
});
