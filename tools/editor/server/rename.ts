import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { followRenames } from "../../../src/adventure/index.ts";
import { InkgateError } from "../../../src/kernel/index.ts";
import { type Mention, Mentions, type Module, moduleOf } from "../../project/index.ts";
import { counted, printed } from "../../source-text/index.ts";
import type { Subject } from "../protocol.ts";
import type { Draft } from "./draft.ts";
import { fieldAt, setField } from "./fields.ts";
import { checkNewId, meaningOf, savedAs, WORDS } from "./ids.ts";
import { importPath } from "./imports.ts";
import type { InkIds } from "./ink-ids.ts";
import { respell, respellSlots, respellTest, retext } from "./respell.ts";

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
export function rename(draft: Draft, subject: Subject, to: string, ink: InkIds): string {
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
  const inInk = ink.mentions(mentions.declared, renamed);
  draft.editAll((outOf) => {
    for (const mention of found) respell(outOf(mention.module), mention, to, found);
    if (kind === "var") for (const module of source.modules.values()) respellSlots(outOf, module, id, to);
    if (alone) for (const module of testsOf(draft)) respellTest(outOf, module, id, to);
  });
  ink.respell(inInk, to);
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
  return `Renamed the ${WORDS[kind]} ${id} to ${to}, in ${counted(found.length + inInk.length, "place")}${translated}`;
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

/** A file that is named after its one scene goes on being so. */
function moveFile(draft: Draft, id: string, to: string): void {
  const { source } = draft;
  const module = source.scenes(to)[0]?.module;
  if (!module || module.scenes.size > 1 || module.path === draft.project.file) return;
  const path = join(dirname(module.path), to + extname(module.path));
  if (basename(module.path, extname(module.path)) !== id || existsSync(path)) return;
  draft.editAll((outOf) => {
    for (const other of [...source.modules.values(), ...testsOf(draft)]) {
      for (const from of other.imports) {
        if (source.pathOf(other.path, from.value) === module.path)
          retext(outOf(other), from, importPath(source, other.path, path));
      }
    }
  });
  draft.put(path, module.text);
  draft.put(module.path, null);
}
