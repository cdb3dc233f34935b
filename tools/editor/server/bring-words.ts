import { defineWorld, words } from "../../../src/adventure/index.ts";
import type { Kind, Module, Name, Ref, Syntax, Values } from "../../project/index.ts";
import type { Draft } from "./draft.ts";
import { importPath, insertImport } from "./imports.ts";
import { append } from "./members.ts";

const WORLD_WORDS = Object.keys(defineWorld({ scenes: [], cast: {} }));
export const ALL_WORDS = [...Object.keys(words), ...WORLD_WORDS].sort();

/** The names that a file reads and does not declare. */
export const freeNames = (module: Module): Name[] => module.variables().filter((name) => !module.bindingOf(name));

/** The `{ game, scene, … }` of `const { game, scene, … } = defineWorld(…)`. */
export function worldPattern(values: Values): (Ref<Kind<"ObjectPattern">> & { exported: boolean }) | undefined {
  const { module, node } = values.given("defineWorld") ?? {};
  const declarator = node && module?.around(node, ({ type }) => type === "VariableDeclarator");
  if (!module || declarator?.type !== "VariableDeclarator" || declarator.id.type !== "ObjectPattern") return undefined;
  const exported = module.around(declarator, ({ type }) => type === "ExportNamedDeclaration") !== undefined;
  return { module, node: declarator.id, exported };
}

/** Imports the words of the vocabulary that the edited files use and lack, from wherever each comes. */
export function bringWords(draft: Draft): void {
  for (const path of [...draft.written.keys()]) {
    const module = draft.source.modules.get(path);
    for (const word of new Set((module ? freeNames(module) : []).map(({ name }) => name))) {
      if (Object.hasOwn(words, word)) addImport(draft, path, "inkgate/adventure", word);
      else if (WORLD_WORDS.includes(word)) bringFromWorld(draft, path, word);
    }
  }
}

function bringFromWorld(draft: Draft, path: string, word: string): void {
  const pattern = worldPattern(draft.values);
  if (!pattern || (pattern.module.path !== path && !pattern.exported)) return;
  const { module, node } = pattern;
  if (!module.topLevel(word))
    draft.edit(module, (out) => append(out, asTable(node, node.properties as Syntax[]), word));
  if (module.path !== path) addImport(draft, path, importPath(draft.source, path, module.path), word);
}

/** A list of names in braces is laid out as a table is. */
const asTable = (node: Syntax, properties: Syntax[]): Kind<"ObjectExpression"> =>
  ({ ...node, type: "ObjectExpression", properties }) as Kind<"ObjectExpression">;

function addImport(draft: Draft, path: string, from: string, word: string): void {
  const { source } = draft;
  const module = source.modules.get(path) as Module;
  const fileOf = (specifier: string): string => source.pathOf(path, specifier) ?? specifier;
  const names = module
    .all("ImportDeclaration")
    .filter((one) => one.importKind !== "type" && fileOf(one.source.value) === fileOf(from))
    .flatMap(({ specifiers }) => specifiers.filter(({ type }) => type === "ImportSpecifier"));
  const next = names.find(({ local }) => local.name.localeCompare(word) > 0);
  const last = names.at(-1);
  const gap = (one: Syntax): string => /\r?\n[ \t]*$/.exec(module.text.slice(0, one.start ?? 0))?.[0] ?? " ";
  draft.edit(module, (out) => {
    if (next) out.appendLeft(next.start ?? 0, `${word},${gap(next)}`);
    else if (last) out.appendLeft(last.end ?? 0, `,${gap(last)}${word}`);
    else insertImport(out, module, `{ ${word} }`, from);
  });
}
