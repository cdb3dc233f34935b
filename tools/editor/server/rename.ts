import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import type MagicString from "magic-string";
import { followRenames } from "../../../src/adventure/index.ts";
import { InkgateError } from "../../../src/kernel/index.ts";
import { type Kind, type Mention, Mentions, type Module, moduleOf, type Syntax } from "../../project/index.ts";
import { isPlainKey, printed, printedKey } from "../../source-text/index.ts";
import type { Subject } from "../protocol.ts";
import { ALL_WORDS } from "./bring-words.ts";
import type { Draft } from "./draft.ts";
import { fieldAt, setField } from "./fields.ts";
import { checkNewId, meaningOf, savedAs, WORDS } from "./ids.ts";
import { importPath, isFreeName } from "./imports.ts";

type OutOf = (module: Module) => MagicString;

/**
 * What goes by the same id. Saves take an exit or a spot with a scene's id, and a thing with an item's or a
 * character's, to be renamed with it.
 */
export function namesakesOf(declared: ReadonlySet<string>, subject: Subject): Set<string> {
  const { kind, id } = subject;
  const groups = kind === "scene" ? ["exits", "spots"] : kind === "item" || kind === "cast" ? ["things"] : [];
  const along = [...declared].filter(
    (one) => groups.some((group) => one.startsWith(`${group}:`)) && one.endsWith(`.${id}`),
  );
  if (declared.has(meaningOf(subject))) return new Set([meaningOf(subject), ...along]);
  throw new InkgateError(
    `The code does not spell out the ${WORDS[kind]} "${id}".`,
    "What code builds cannot be edited here.",
  );
}

/** Renames something in all of the game's code, and notes that in `saves.renames`. */
export function rename(draft: Draft, subject: Subject, to: string): string {
  const { kind, id } = subject;
  const { source } = draft;
  source.checkWhole();
  const mentions = new Mentions(draft.values);
  const renamed = namesakesOf(mentions.declared, subject);
  const [before, after] = [savedAs(subject), savedAs({ ...subject, id: to })];
  const earlier = fieldAt(draft.values, before.entry.slice(0, -1) as [string])?.value as
    | Record<string, string>
    | undefined;
  checkNewId(draft, mentions.declared, { ...subject, id: to }, (now) => followRenames(earlier, now) === before.key);
  const clash = [...renamed].map((one) => one.slice(0, -id.length) + to).find((one) => mentions.declared.has(one));
  if (clash) throw new InkgateError(`${clash.replace(/^\w+:/, "")} is there already.`, "Choose another id.");

  const found = mentions.all().filter(({ meanings }) => [...meanings].some((one) => renamed.has(one)));
  const mixed = found.find(({ meanings }) => [...meanings].some((one) => !renamed.has(one)));
  if (mixed) {
    const other = [...mixed.meanings].find((one) => !renamed.has(one))?.replace(":", " ");
    throw new InkgateError(
      `At ${source.placeOf(mixed)}, "${id}" also means ${other}.`,
      "Rename that, or change this line first.",
    );
  }
  const pairs = kind === "things" || kind === "exits" ? itemPairs(draft, found) : [];
  const alone = [...mentions.declared].every(
    (one) => renamed.has(one) || !new RegExp(`[:.]${id.replace(/\W/g, "\\$&")}$`).test(one),
  );
  draft.editAll((outOf) => {
    for (const mention of found) respell(outOf(mention.module), mention, to, found);
    if (kind === "var") for (const module of source.modules.values()) respellSlots(outOf, module, id, to);
    if (alone) for (const module of testsOf(draft)) respellTest(outOf, module, id, to);
  });
  if (kind === "scene") moveFile(draft, id, to);
  if (kind !== "spots") {
    setField(draft, before.entry, printed(after.key));
    setField(draft, after.entry, undefined);
  }
  for (const pair of pairs) {
    setField(draft, ["@game", "saves", "renames", "paths", `${pair}.${id}`], printed(`${pair}.${to}`));
    setField(draft, ["@game", "saves", "renames", "paths", `${pair}.${to}`], undefined);
  }
  const translated = existsSync(draft.project.strings) ? ". Run inkgate strings to carry its translations over" : "";
  return `Renamed the ${WORDS[kind]} ${id} to ${to}, in ${found.length} place${found.length === 1 ? "" : "s"}${translated}`;
}

/** The `items.key.with` of each item that has a handler for the thing, under which saves remember that handler. */
function itemPairs({ values }: Draft, found: readonly Mention[]): string[] {
  return values
    .entries(values.entry(values.given("game"), "items")?.value)
    .filter(({ value }) =>
      values
        .entries(values.entry(value, "with")?.value)
        .some(({ member }) => found.some(({ node }) => node === member.node)),
    )
    .map(({ key }) => `items.${key}.with`);
}

const overwrite = (out: MagicString, { start, end }: Syntax, code: string): unknown =>
  out.overwrite(start ?? 0, end ?? 0, code);
const retext = (out: MagicString, { start, end }: Syntax, text: string): unknown =>
  out.overwrite((start ?? 0) + 1, (end ?? 0) - 1, text);

function respell(out: MagicString, { module, node, id }: Mention, to: string, all: readonly Mention[]): void {
  if (node.type === "MemberExpression") {
    if (isPlainKey(to)) overwrite(out, node.property as Syntax, to);
    else out.overwrite(module.text.lastIndexOf(".", node.property.start ?? 0), node.end ?? 0, `[${printed(to)}]`);
  } else if (node.type !== "ObjectProperty") retext(out, node, to);
  else if (!node.shorthand) overwrite(out, node.key as Syntax, printedKey(to));
  else if (!renameVariable(out, module, node, to, all)) overwrite(out, node, `${printedKey(to)}: ${id}`);
}

/** In `{ kitchen }` the variable takes the new name too, unless other files read it or the name is in use. */
function renameVariable(
  out: MagicString,
  module: Module,
  member: Kind<"ObjectProperty">,
  to: string,
  all: readonly Mention[],
): boolean {
  const binding = member.value.type === "Identifier" && module.bindingOf(member.value);
  if (!binding || ALL_WORDS.includes(to) || !isFreeName(module, to)) return false;
  const uses = module.variables().filter((name) => module.bindingOf(name) === binding);
  const exported = module.around(binding, ({ type }) => type === "ExportNamedDeclaration");
  if (exported || uses.some((name) => /^(Import|Export)Specifier$/.test(module.parentOf(name)?.type ?? "")))
    return false;
  for (const name of uses) {
    const parent = module.parentOf(name);
    const keepsKey = parent?.type === "ObjectProperty" && parent.shorthand && !all.some(({ node }) => node === parent);
    overwrite(out, name, keepsKey ? `${name.name}: ${to}` : to);
  }
  return true;
}

/** `{gold}` in a line or a name shows the variable, unless the line's own values have that key. */
function respellSlots(outOf: OutOf, module: Module, id: string, to: string): void {
  for (const node of [...module.all("StringLiteral"), ...module.all("TemplateLiteral")]) {
    const call = module.parentOf(node);
    const values = call?.type === "CallExpression" ? call.arguments[1] : undefined;
    const own =
      values?.type === "ObjectExpression" &&
      values.properties.some((one) => "key" in one && module.codeOf(one.key as Syntax) === id);
    for (const { 0: slot, 1: name, index } of own
      ? []
      : module.codeOf(node).matchAll(/(?<!\$)\{\s*([^\s{},]+)(?=\s*[,}])/g)) {
      const end = (node.start ?? 0) + index + slot.length;
      if (name === id) outOf(module).overwrite(end - id.length, end, to);
    }
  }
}

/** The tests beside the game file and in `tests/`, as far as they parse. */
function testsOf(draft: Draft): Module[] {
  return [draft.project.folder, join(draft.project.folder, "tests")]
    .flatMap((folder) => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []))
    .filter((path) => /\.test\.\w+$/.test(path) && !draft.source.modules.has(path))
    .flatMap((path) => {
      try {
        return moduleOf(path, draft.read(path) ?? "");
      } catch {
        return [];
      }
    });
}

/** The moves of routes, and the ids that a test expects. */
function respellTest(outOf: OutOf, module: Module, id: string, to: string): void {
  for (const node of module.all("StringLiteral")) {
    const call = module.around(node, ({ type }) => type === "CallExpression") as Kind<"CallExpression"> | undefined;
    const method = call?.callee.type === "MemberExpression" ? module.codeOf(call.callee.property as Syntax) : "";
    const [verb, ...rest] = node.value.split(" ");
    if (method === "play" && verb !== "choose" && verb !== "type" && rest.includes(id))
      retext(outOf(module), node, [verb, ...rest.map((word) => (word === id ? to : word))].join(" "));
    else if (/^to[A-Z]/.test(method) && node.value === id) retext(outOf(module), node, to);
  }
  for (const node of module.nodes) {
    const table = node.type === "ObjectProperty" && module.parentOf(module.parentOf(node) as Syntax);
    const ofIds =
      table && table.type === "ObjectProperty" && /^(vars|items|cast)$/.test(module.codeOf(table.key as Syntax));
    if (ofIds && !node.shorthand && module.codeOf(node.key as Syntax) === id)
      overwrite(outOf(module), node.key as Syntax, printedKey(to));
    const read = node.type === "MemberExpression" && /\.(vars|items|cast)$/.test(module.codeOf(node.object as Syntax));
    if (read && module.codeOf(node.property as Syntax) === id && isPlainKey(to))
      overwrite(outOf(module), node.property as Syntax, to);
  }
}

/** A file that is named after its one scene goes on being so. */
function moveFile(draft: Draft, id: string, to: string): void {
  const { source } = draft;
  const module = source.scenes(to)[0]?.module;
  if (!module || module.scenes.size > 1 || module.path === draft.project.file) return;
  const path = join(dirname(module.path), to + extname(module.path));
  if (basename(module.path, extname(module.path)) !== id || existsSync(path)) return;
  draft.editAll((outOf) => {
    for (const other of [...source.modules.values(), ...testsOf(draft)]) {
      for (const statement of other.body) {
        const from = "source" in statement && statement.source;
        if (from && source.pathOf(other.path, from.value) === module.path)
          retext(outOf(other), from, importPath(source, other.path, path));
      }
    }
  });
  draft.put(path, module.text);
  draft.put(module.path, null);
}
