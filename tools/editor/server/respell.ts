import type MagicString from "magic-string";
import { type Kind, type Mention, type Module, type Syntax, spanOf } from "../../project/index.ts";
import { isPlainKey, printed, printedKey } from "../../source-text/index.ts";
import { ALL_WORDS } from "./bring-words.ts";
import { isFreeName } from "./imports.ts";

// Writes a new id in place of an old one, in each of the forms that code can give it.

type OutOf = (module: Module) => MagicString;

const overwrite = (out: MagicString, node: Syntax, code: string): unknown => out.overwrite(...spanOf(node), code);
export const retext = (out: MagicString, { start, end }: Syntax, text: string): unknown =>
  out.overwrite((start ?? 0) + 1, (end ?? 0) - 1, text);

export function respell(out: MagicString, { module, node, id }: Mention, to: string, all: readonly Mention[]): void {
  if (node.type === "MemberExpression") {
    if (isPlainKey(to)) overwrite(out, node.property, to);
    else out.overwrite(module.text.lastIndexOf(".", node.property.start ?? 0), node.end ?? 0, `[${printed(to)}]`);
  } else if (node.type !== "ObjectProperty") retext(out, node, to);
  else if (!node.shorthand) overwrite(out, node.key, printedKey(to));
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
export function respellSlots(outOf: OutOf, module: Module, id: string, to: string): void {
  for (const node of [...module.all("StringLiteral"), ...module.all("TemplateLiteral")]) {
    const call = module.parentOf(node);
    const values = call?.type === "CallExpression" ? call.arguments[1] : undefined;
    const own =
      values?.type === "ObjectExpression" &&
      values.properties.some((one) => "key" in one && module.codeOf(one.key) === id);
    for (const { 0: slot, 1: name, index } of own
      ? []
      : module.codeOf(node).matchAll(/(?<!\$)\{\s*([^\s{},]+)(?=\s*[,}])/g)) {
      const end = (node.start ?? 0) + index + slot.length;
      if (name === id) outOf(module).overwrite(end - id.length, end, to);
    }
  }
}

/** The moves of routes, and the ids that a test expects. */
export function respellTest(outOf: OutOf, module: Module, id: string, to: string): void {
  for (const node of module.all("StringLiteral")) {
    const call = module.around(node, ({ type }) => type === "CallExpression") as Kind<"CallExpression"> | undefined;
    const method = call?.callee.type === "MemberExpression" ? module.codeOf(call.callee.property) : "";
    const [verb, ...rest] = node.value.split(" ");
    if (method === "play" && verb !== "choose" && verb !== "type" && rest.includes(id))
      retext(outOf(module), node, [verb, ...rest.map((word) => (word === id ? to : word))].join(" "));
    else if (/^to[A-Z]/.test(method) && node.value === id) retext(outOf(module), node, to);
  }
  for (const node of module.nodes) {
    const table = node.type === "ObjectProperty" && module.parentOf(module.parentOf(node) as Syntax);
    const ofIds = table && table.type === "ObjectProperty" && /^(vars|items|cast)$/.test(module.codeOf(table.key));
    if (ofIds && !node.shorthand && module.codeOf(node.key) === id) overwrite(outOf(module), node.key, printedKey(to));
    const read = node.type === "MemberExpression" && /\.(vars|items|cast)$/.test(module.codeOf(node.object));
    if (read && module.codeOf(node.property) === id && isPlainKey(to)) overwrite(outOf(module), node.property, to);
  }
}
