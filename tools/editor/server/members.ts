import type MagicString from "magic-string";
import { type ArrayNode, membersOf, type ObjectNode, type Syntax } from "../../project/index.ts";

// Adds and removes the members of tables, lists and calls, in the layout that they have.

type Holder = Parameters<typeof membersOf>[0];

export const startOf = (node: Syntax): number => (node.extra?.parenStart as number | undefined) ?? node.start ?? 0;
/** What can stand between a member and its comma: closing parentheses, spaces and comments. */
const TO_COMMA = /(?:[\s)]|\/\*(?:(?!\*\/)[\s\S])*\*\/|\/\/.*[\r\n])*,/y;

export const lineBreakOf = (text: string): string => (text.includes("\r\n") ? "\r\n" : "\n");
/** One level of a file's indent. */
export const unitOf = (text: string): string => /^(\t| {2,4})(?=[\w"'])/m.exec(text)?.[1] ?? "  ";
export const indentAt = (text: string, at: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", at - 1) + 1, at))?.[0] ?? "";

/** The line break and indent in front of a member that starts its line. */
export function breakBefore(text: string, member: Syntax): string | undefined {
  const start = startOf(member);
  return /^\r?\n[ \t]*$/.exec(
    text.slice(Math.max(0, text.lastIndexOf("\n", start) - 1), start).replace(/^[^\r\n]/, ""),
  )?.[0];
}

/** Where a member's own text ends, and where its comma does, if it has one. */
function endsOf(text: string, parent: Syntax, member: Syntax): { end: number; comma: number | undefined } {
  const own = member.end ?? 0;
  TO_COMMA.lastIndex = own;
  const comma = TO_COMMA.test(text) && TO_COMMA.lastIndex < (parent.end ?? 0) ? TO_COMMA.lastIndex : undefined;
  return { end: member.extra?.parenthesized ? text.indexOf(")", own) + 1 : own, comma };
}

export function append(out: MagicString, parent: Holder, code: string): void {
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

export function remove(out: MagicString, { parent, index }: { parent: Holder; index: number }): void {
  const text = out.original;
  const members = membersOf(parent);
  const [member, before] = [members[index] as Syntax, members[index - 1]];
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

/** A comment above the member stays above it. */
export function insertBefore(out: MagicString, parent: ObjectNode | ArrayNode, index: number, code: string): void {
  const text = out.original;
  const [next, before] = [membersOf(parent)[index], membersOf(parent)[index - 1]];
  const newLine = next && breakBefore(text, next);
  if (!next) append(out, parent, code);
  else if (newLine === undefined) out.appendLeft(startOf(next), `${code}, `);
  else {
    const after = before ? (endsOf(text, parent, before).comma ?? 0) : (parent.start ?? 0);
    out.appendLeft(after + text.slice(after).search(/\r?\n/), `${newLine}${code},`);
  }
}
