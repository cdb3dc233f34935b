import MagicString from "magic-string";
import { InkgateError, type Json, sameJson } from "../../../src/kernel/index.ts";
import {
  type ArrayNode,
  bare,
  computedAt,
  type Found,
  follow,
  type Hop,
  lineOf,
  literalOf,
  membersOf,
  type Node,
  type ObjectNode,
  printed,
  printedEntry,
} from "../../project/index.ts";
import type { Edit } from "../protocol.ts";

const startOf = (node: Node): number => (node.extra?.parenStart as number | undefined) ?? node.start ?? 0;
/** What can stand between a member and its comma: closing parentheses, spaces and comments. */
const TO_COMMA = /(?:[\s)]|\/\*(?:(?!\*\/)[\s\S])*\*\/|\/\/.*[\r\n])*,/y;

export function changedMeanwhile(file: string): InkgateError {
  return new InkgateError(
    `${file} has changed meanwhile, so nothing was written.`,
    "Try again once the game has reloaded.",
  );
}

/** Why a place cannot be written, if its value is computed. */
export function whyFixed(text: string, found: Found, exists: boolean): string | undefined {
  const code = computedAt(found, exists);
  const quoted = code && text.slice(code.start ?? 0, code.end ?? 0).replace(/\s+/g, " ");
  return quoted && `is computed by ${quoted.length > 60 ? `${quoted.slice(0, 59)}…` : quoted}`;
}

/** The text of a file with one edit made to the data at `root`. Only what differs is touched. */
export function rewrite(
  file: string,
  text: string,
  root: Node,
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

function replace(out: MagicString, given: Node, from: Json, to: Json): void {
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
  out.overwrite(node.start ?? 0, node.end ?? 0, printed(to));
}

/** The line break and indent in front of a member that starts its line. */
function breakBefore(text: string, member: Node): string | undefined {
  const start = startOf(member);
  return /^\r?\n[ \t]*$/.exec(
    text.slice(Math.max(0, text.lastIndexOf("\n", start) - 1), start).replace(/^[^\r\n]/, ""),
  )?.[0];
}

/** Where a member's own text ends, and where its comma does, if it has one. */
function endsOf(text: string, parent: Node, member: Node): { end: number; comma: number | undefined } {
  const own = member.end ?? 0;
  TO_COMMA.lastIndex = own;
  const comma = TO_COMMA.test(text) && TO_COMMA.lastIndex < (parent.end ?? 0) ? TO_COMMA.lastIndex : undefined;
  return { end: member.extra?.parenthesized ? text.indexOf(")", own) + 1 : own, comma };
}

function append(out: MagicString, parent: ObjectNode | ArrayNode, code: string): void {
  const text = out.original;
  const last = membersOf(parent).at(-1);
  if (!last) {
    out.appendLeft((parent.start ?? 0) + 1, parent.type === "ObjectExpression" ? ` ${code} ` : code);
    return;
  }
  const { end, comma } = endsOf(text, parent, last);
  const newLine = breakBefore(text, last);
  if (newLine === undefined) {
    out.appendLeft(end, `, ${code}`);
    return;
  }
  if (comma === undefined) out.appendLeft(end, ",");
  // After any comment that follows the last member.
  out.appendLeft(text.slice(0, (parent.end ?? 0) - 1).trimEnd().length, `${newLine}${code}${comma ? "," : ""}`);
}

function remove(out: MagicString, { parent, index }: Hop): void {
  const text = out.original;
  const members = membersOf(parent);
  const [member, before] = [members[index] as Node, members[index - 1]];
  const { end, comma } = endsOf(text, parent, member);
  const start = startOf(member);
  const stop = comma ?? end;
  const newLine = breakBefore(text, member);
  if (newLine && /^[ \t]*\r?\n/.test(text.slice(stop))) out.remove(start - newLine.length, stop);
  else if (comma) out.remove(start, comma + (/^[ \t]*/.exec(text.slice(comma))?.[0].length ?? 0));
  else out.remove(newLine ? start : text.slice(0, start).replace(/[ \t]+$/, "").length, end);
  const earlier = comma === undefined && before ? endsOf(text, parent, before).comma : undefined;
  if (earlier) out.remove(earlier - 1, earlier);
}
