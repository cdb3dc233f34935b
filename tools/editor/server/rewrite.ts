import MagicString from "magic-string";
import { InkgateError, type Json, sameJson } from "../../../src/kernel/index.ts";
import {
  type ArrayNode,
  bare,
  lineOf,
  literalOf,
  membersOf,
  type ObjectNode,
  type Syntax,
  spanOf,
} from "../../project/index.ts";
import { printed, printedEntry } from "../../source-text/index.ts";
import type { Edit } from "../protocol.ts";
import { computedAt, type Found, follow, type Hop } from "./follow.ts";
import { append, breakBefore, remove, startOf } from "./members.ts";

export function changedMeanwhile(file: string): InkgateError {
  return new InkgateError(
    `${file} has changed meanwhile, so nothing was written.`,
    "Try again once the game has reloaded.",
  );
}

/** Why a place cannot be written, if its value is computed. */
export function whyFixed(text: string, found: Found, exists: boolean): string | undefined {
  const code = computedAt(found, exists);
  const quoted = code && text.slice(...spanOf(code)).replace(/\s+/g, " ");
  return quoted && `is computed by ${quoted.length > 60 ? `${quoted.slice(0, 59)}…` : quoted}`;
}

/** The text of a file with one edit made to the data at `root`. Only what differs is touched. */
export function rewrite(
  file: string,
  text: string,
  root: Syntax,
  { path, from, to }: Edit,
): { text: string; line: number } {
  const found = follow(root, path);
  const { node, rest, hops } = found;
  const line = lineOf(node);
  const fixed = whyFixed(text, found, from !== undefined);
  if (fixed) {
    const problem = `${file}:${line}: ${path.join(".")} ${fixed}, so nothing was written.`;
    throw new InkgateError(problem, "Change it in the file, or write it there as plain numbers.");
  }
  if (!sameJson(rest.length === 0 ? literalOf(node) : undefined, from)) throw changedMeanwhile(file);
  const out = new MagicString(text);
  if (rest.length === 0 && to === undefined) {
    // A list that would be left empty goes as a whole.
    remove(out, hops.findLast(({ parent }) => parent.type === "ObjectExpression" || parent.elements.length > 1) as Hop);
  } else if (rest.length === 0) replace(out, node, from as Json, to as Json);
  else if (to !== undefined) {
    const [key, ...inner] = rest;
    const parent = node as ObjectNode | ArrayNode;
    const fits = parent.type === "ArrayExpression" ? key === parent.elements.length : typeof key === "string";
    if (!fits) throw changedMeanwhile(file);
    const value = inner.reduceRight<Json>((held, step) => (typeof step === "number" ? [held] : { [step]: held }), to);
    append(out, parent, typeof key === "string" ? printedEntry(key, value) : printed(value));
  }
  return { text: out.toString(), line };
}

function replace(out: MagicString, given: Syntax, from: Json, to: Json): void {
  const node = bare(given);
  if (sameJson(from, to)) return;
  if (node.type === "ArrayExpression" && Array.isArray(from) && Array.isArray(to) && from.length > 0) {
    const elements = membersOf(node);
    const alike = to.every((item) => Array.isArray(item) === Array.isArray(from[0]));
    if (alike && from.length === to.length) {
      for (const [index, element] of elements.entries()) replace(out, element, from[index], to[index]);
      return;
    }
    const [short, long] = from.length < to.length ? [from, to] : [to, from];
    const index = long.findIndex((item, at) => !sameJson(item, short[at]));
    if (sameJson(long.toSpliced(index, 1), short)) {
      const next = elements[index];
      if (long === from) remove(out, { parent: node, index });
      else if (next) out.appendLeft(startOf(next), `${printed(to[index])},${breakBefore(out.original, next) ?? " "}`);
      else append(out, node, printed(to[index]));
      return;
    }
  }
  out.overwrite(...spanOf(node), printed(to));
}
