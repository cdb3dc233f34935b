import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse } from "@babel/parser";
import { expect, it } from "vitest";
import { IS_NEW_ENOUGH, OLDEST_BROWSERS } from "../tools/page/browsers.ts";
import { CHECKOUT, projectOf } from "./support/project.ts";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const { builtins } = javascript;

/** The version of a browser from which a feature works, by MDN's tables. */
function since({ __compat }, browser) {
  const plain = [__compat.support[browser] ?? []]
    .flat()
    .filter((one) => !(one.flags || one.prefix || one.version_removed));
  return Math.min(...plain.map(({ version_added }) => Number(`${version_added}`.replace("≤", "")) || Infinity));
}
const isTooNew = (feature) => Object.entries(OLDEST_BROWSERS).some(([name, oldest]) => since(feature, name) > oldest);

function featureOf(path) {
  const [owner, member] = path.split(".");
  const home = builtins[owner] ?? api[{ navigator: "Navigator", document: "Document" }[owner] ?? owner];
  return member === undefined ? (home ?? api.Window[owner]) : (home?.[`${member}_static`] ?? home?.[member]);
}

/** Methods of the language that cannot be told by their owner's name, and that nothing older is named like. */
const members = (owners) => owners.flatMap((owner) => Object.entries(owner).filter(([, one]) => one?.__compat));
const older = new Set(
  members(Object.values({ ...api, ...builtins })).flatMap(([name, one]) => (isTooNew(one) ? [] : name)),
);
const newMethods = new Set(
  members("Array Iterator Map Set String WeakMap Uint8Array".split(" ").map((name) => builtins[name]))
    .map(([name]) => name)
    .filter((name) => !older.has(name)),
);

function tooNewIn(code) {
  const found = new Set();
  const visit = (node) => {
    const { type, object, property, callee, computed } = node;
    const names = [
      type === "MemberExpression" && !computed && object.name && `${object.name}.${property.name}`,
      /^(New|Call)Expression$/.test(type) && callee.name?.length > 3 && callee.name,
    ];
    for (const name of names) if (name && featureOf(name)?.__compat && isTooNew(featureOf(name))) found.add(name);
    const method =
      type === "CallExpression" && callee.type === "MemberExpression" && !callee.computed && callee.property.name;
    if (newMethods.has(method)) found.add(`.${method}()`);
    if (type === "RegExpLiteral" && /\(\?[ims-]+:/.test(node.pattern)) found.add("modifiers in a RegExp");
    if (type === "VariableDeclaration" && node.kind.includes("using")) found.add("using");
    for (const child of Object.values(node).flat()) if (child?.type) visit(child);
  };
  visit(parse(code, { sourceType: "module" }).program);
  return [...found];
}

/** What the code uses only after it has seen that it is there. */
const OPTIONAL = ["navigator.gpu", "navigator.audioSession", "Error.captureStackTrace"];
/** Methods of the engine's or of Pixi's own that are named like new ones. */
const NAMESAKES = [".union()", ".toArray()", ".take()", ".toHex()"];

it("finds what the oldest browsers lack", () => {
  const code = "Promise.try(f); a.isSubsetOf(b); new Float16Array(1); AbortSignal.any([]); a.toSorted(); /(?i:a)/";
  expect(tooNewIn(code)).toEqual(["Promise.try", ".isSubsetOf()", "Float16Array", "modifiers in a RegExp"]);
});

it("builds the showcase from nothing that they lack", async () => {
  const project = projectOf({});
  expect((await project.inkgate("build", join(CHECKOUT, "examples/showcase/game.ts"), "--out", "dist")).code).toBe(0);
  const scripts = readdirSync(join(project.folder, "dist"), { recursive: true }).filter((path) => path.endsWith(".js"));
  const found = new Set(scripts.flatMap((path) => tooNewIn(project.read(`dist/${path}`))));
  expect([...found].filter((name) => ![...OPTIONAL, ...NAMESAKES].includes(name))).toEqual([]);
});

it("lets exactly those browsers play", () => {
  const asked = IS_NEW_ENOUGH.match(/[A-Z]\w+\.\w+/g).map(featureOf);
  const oldest = Object.keys(OLDEST_BROWSERS).map((name) => [name, Math.max(...asked.map((one) => since(one, name)))]);
  expect(Object.fromEntries(oldest)).toEqual(OLDEST_BROWSERS);
});
