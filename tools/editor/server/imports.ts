import { dirname, extname, relative, sep } from "node:path";
import type MagicString from "magic-string";
import { type GameSource, type Module, programOf, type Syntax } from "../../project/index.ts";
import { lineBreakOf } from "./members.ts";

/** How one file imports another, with its ending or without, as the game file does. */
export function importPath(source: GameSource, from: string, to: string): string {
  const imports = source.modules.get(source.project.file)?.all("ImportDeclaration") ?? [];
  const model = imports.find((one) => one.source.value.startsWith("."))?.source.value;
  const ending = model === undefined ? extname(to) : (/\.[cm]?[jt]sx?$/.exec(model)?.[0] ?? "");
  const path = relative(dirname(from), to.slice(0, -extname(to).length)).replaceAll(sep, "/");
  return `${path.startsWith("../") ? "" : "./"}${path}${ending}`;
}

/** Where the line ends that a statement ends on, so that a comment after it stays with it. */
export function endOfLine(text: string, { end }: Syntax): number {
  return (end ?? 0) + text.slice(end ?? 0).search(/\r?\n|$/);
}

/** Packages come before files, and each in order. */
export function insertImport(out: MagicString, module: Module, names: string, from: string): void {
  const rank = (specifier: string): string => (specifier.startsWith(".") ? `b${specifier}` : `a${specifier}`);
  const imports = module.all("ImportDeclaration");
  const before = imports.findLast(({ source }) => rank(source.value) < rank(from));
  const [line, newLine] = [`import ${names} from ${JSON.stringify(from)};`, lineBreakOf(module.text)];
  if (before) out.appendLeft(endOfLine(module.text, before), newLine + line);
  else if (imports[0]) out.appendLeft(imports[0].start ?? 0, line + newLine);
  else out.appendLeft(module.text.startsWith("\uFEFF") ? 1 : 0, line + newLine + newLine);
}

/** Removes a statement with its line, and one of the blank lines around it. */
export function removeStatement(out: MagicString, statement: Syntax): void {
  const text = out.original;
  const start = statement.start ?? 0;
  const blankAbove = /\n\r?\n$/.test(text.slice(0, start));
  const after = (blankAbove ? /^[ \t]*(\r?\n){0,2}/ : /^[ \t]*(\r?\n)?/).exec(text.slice(statement.end ?? 0));
  out.remove(start, (statement.end ?? 0) + (after?.[0].length ?? 0));
}

/** Whether a file could declare a variable of this name, and hide nothing by it. */
export function isFreeName(module: Module, name: string): boolean {
  if (!/^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(name) || module.variables().some((one) => one.name === name)) return false;
  try {
    return programOf(`const ${name} = 0;`, "name.js").body.length > 0;
  } catch {
    return false;
  }
}
