import { existsSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { InkgateError, type Json } from "../../../src/kernel/index.ts";
import { literalOf, Mentions, type Module, type Ref, type Syntax } from "../../project/index.ts";
import { printed } from "../../source-text/index.ts";
import type { Creation } from "../protocol.ts";
import { ALL_WORDS, worldPattern } from "./bring-words.ts";
import type { Draft } from "./draft.ts";
import { appendTo, setField, valueAt } from "./fields.ts";
import { checkNewId, WORDS } from "./ids.ts";
import { endOfLine, importPath, insertImport, isFreeName } from "./imports.ts";
import { lineBreakOf, unitOf } from "./members.ts";

const OPPOSITE = { right: "left", left: "right", far: "near", near: "far" } as const;
const SIDES = Object.keys(OPPOSITE) as (keyof typeof OPPOSITE)[];

/** A table of the keys that have a value. */
const tableOf = (fields: Record<string, Json | undefined>): string => printed(JSON.parse(JSON.stringify(fields)));

/** Declares something new, and writes it into the scene that it belongs to. */
export function create(draft: Draft, creation: Creation): string {
  const { kind, id, name, at, code = "false" } = creation;
  if (kind === "exit") return addExit(draft, creation);
  const { declared } = new Mentions(draft.values);
  checkNewId(draft, declared, { kind, id });
  const scene = declared.has(`scene:${creation.in}`) ? creation.in : undefined;
  const named = name === id ? undefined : name;
  if (kind === "var") setField(draft, ["@world", "vars", id], code);
  else if (kind === "ending") appendTo(draft, ["@world", "endings"], printed(id));
  else if (kind === "scene") {
    addScene(draft, id, name);
    if (scene !== undefined) addExit(draft, { kind: "exit", id, in: scene, back: true });
  } else if (kind === "cast") {
    setField(draft, ["@world", "cast", id], tableOf({ name: named, in: scene }));
    if (scene !== undefined) setField(draft, [scene, "people", id], tableOf({ at }));
  } else {
    // A thing that becomes an item keeps its picture.
    const icon = scene && draft.values.textOf(valueAt(draft.values, [scene, "things", id, "sprite"]));
    setField(draft, ["@world", "items", id], tableOf({ name: named, in: creation.in, icon }));
    if (scene !== undefined) layItem(draft, scene, creation);
  }
  return `Added the ${WORDS[kind]} ${id}`;
}

/** An item that lies in a scene is a thing there, until it is taken. A thing of its id becomes that. */
function layItem(draft: Draft, scene: string, { id, name, at }: Creation): void {
  const thing = [scene, "things", id] as const;
  // No background has a new item in it, so it is sketched until it has a sprite.
  const placeholder = valueAt(draft.values, [scene, "background"]) && true;
  if (!valueAt(draft.values, thing))
    setField(draft, thing, tableOf({ name: name === id ? undefined : name, at, placeholder }));
  const [lies, give] = [`lies(${printed(id)}, ${printed(scene)})`, `give(${printed(id)})`];
  const shown = valueAt(draft.values, [...thing, "if"]);
  setField(draft, [...thing, "if"], shown ? `all(${shown.module.codeOf(shown.node)}, ${lies})` : lies);
  if (valueAt(draft.values, [...thing, "take"])) appendTo(draft, [...thing, "take"], give);
  else setField(draft, [...thing, "take"], give);
}

function addExit(draft: Draft, { id: to, in: from = "", at, back }: Creation): string {
  const exitsOf = (scene: string): { to: string; side: unknown }[] => {
    const { values } = draft;
    return values.entries(valueAt(values, [scene, "exits"])).map(({ key, value }) => ({
      to: values.textOf(values.entry(value, "to")?.value) ?? key,
      side: literalOf((values.entry(value, "at")?.value ?? value).node),
    }));
  };
  const freeSide = (scene: string, wanted: (typeof SIDES)[number]): (typeof SIDES)[number] =>
    [wanted, ...SIDES].find((side) => exitsOf(scene).every((exit) => exit.side !== side)) ?? wanted;
  if (to === from) throw new InkgateError("An exit leads to another scene.", "Choose one.");
  const side = freeSide(from, "right");
  let key = to;
  for (let n = 2; valueAt(draft.values, [from, "exits", key]); n++) key = `${to}${n}`;
  const plain = key === to && at === undefined;
  setField(
    draft,
    [from, "exits", key],
    plain ? printed(side) : tableOf({ to: key === to ? undefined : to, at: at ?? side }),
  );
  if (back && !exitsOf(to).some((exit) => exit.to === from || exit.to === "back"))
    setField(draft, [to, "exits", from], printed(freeSide(to, OPPOSITE[side])));
  return `Added an exit from ${from} to ${to}`;
}

/** It gets a file of its own if the last scene has one, and otherwise stands above the game. */
function addScene(draft: Draft, id: string, title: string | undefined): void {
  const { values, source } = draft;
  const { module: home, node: spec } = valueAt(values, ["@game"]) as Ref;
  const last = values.entries(valueAt(values, ["@game", "scenes"])).at(-1);
  const model = last && values.definition(last.value).module;
  const camel = id.replace(/-+(.?)/gu, (_, letter: string) => letter.toUpperCase());
  const name = [camel, `${camel}Scene`, `scene_${camel}`].find(
    (one) => !ALL_WORDS.includes(one) && isFreeName(home, one),
  );
  if (name === undefined)
    throw new InkgateError(`${source.nameOf(home.path)} uses the name ${camel}.`, "Choose another id.");
  const newLine = lineBreakOf(home.text);
  const call = [`scene(${printed(id)}, {`, `${unitOf(home.text)}title: ${printed(title ?? id)},`, "});"].join(newLine);
  const world = worldPattern(values);

  if (model && model !== home && model.scenes.size === 1 && world?.exported && world.module !== home) {
    const path = join(dirname(model.path), id + extname(model.path));
    if (existsSync(path))
      throw new InkgateError(`There is a file ${source.nameOf(path)} already.`, "Choose another id.");
    const byDefault = exportsDefault(model);
    draft.putCode(path, `export ${byDefault ? "default" : `const ${name} =`} ${call}${newLine}`);
    draft.edit(home, (out) =>
      insertImport(out, home, byDefault ? name : `{ ${name} }`, importPath(source, home.path, path)),
    );
  } else {
    const above = home.body[home.body.indexOf(home.statementOf(spec)) - 1] as Syntax;
    draft.edit(home, (out) =>
      out.appendLeft(endOfLine(home.text, above), `${newLine}${newLine}const ${name} = ${call}`),
    );
  }
  appendTo(draft, ["@world", "scenes"], printed(id));
  setField(draft, ["@game", "scenes", id], name);
}

const exportsDefault = (module: Module): boolean => module.body.some(({ type }) => type === "ExportDefaultDeclaration");
