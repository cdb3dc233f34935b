import { dirname, resolve } from "node:path";
import { InkgateError } from "../../../src/kernel/index.ts";
import { isInk } from "../../ink/index.ts";
import { ARGUMENTS, type Role } from "../../project/index.ts";
import type { Subject } from "../protocol.ts";
import type { Draft } from "./draft.ts";
import { valueAt } from "./fields.ts";

// Finds the game's ids in its ink: in the calls of its words, as speakers, and as the world's variables.

export type InkMention = {
  readonly path: string;
  readonly start: number;
  readonly end: number;
  readonly place: string;
};

/** The words that ink has in place of the vocabulary's methods. */
const INK_ARGUMENTS: Readonly<Record<string, readonly (readonly Role[])[]>> = {
  ...ARGUMENTS,
  giveTo: [["item"], ["cast"]],
  visited: [["scene"]],
  isIn: [["cast"], ["scene"]],
  moveTo: [["cast"], ["scene"]],
  walkTo: [["cast"], ["place"]],
  face: [["cast"], ["place"]],
  act: [["cast"]],
};
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
/** Where ink has expressions: a line of logic, the head of a `{…}`, a branch's condition, and a divert's arguments. */
const LOGIC =
  /(?<=^[\s*+-]*(?:~|VAR\b)).*|(?<=\{)(?:[^{}:|\n]|\|\|)*(?=[:}])|(?<=^[ \t]*-(?!>))[^{}:\n]*(?=:)|(?<=(?:->|<-) *[\w.]+)\(.*\)/gm;
const SPEAKER =
  /(?<=^[ \t*+]*(?:\(\w+\) *)?|^[ \t-]+(?=\p{Lu})|[|}\]:] *)[\p{L}\p{N}_][\p{L}\p{N}_-]*(?= *(?:\([^)\n]*\))?: )/gmu;

const blanked = (text: string, what: RegExp): string => text.replace(what, (part) => part.replace(/./g, " "));
const fold = (text: string): string => text.normalize().toLowerCase();

/** The text of each ink file that the game imports, and of all that those include. */
export function inkFilesOf(draft: Draft): Map<string, string> {
  const files = new Map<string, string>();
  function open(path: string, root: string): void {
    const text = files.has(path) || !isInk(path) ? undefined : draft.read(path);
    if (text === undefined) return;
    files.set(path, text);
    for (const [name] of text.matchAll(/(?<=^\s*INCLUDE\s+)\S.*/gm))
      open(resolve(root, name.trim().replaceAll("\\", "/")), root);
  }
  for (const { path, body } of draft.source.modules.values()) {
    for (const statement of body) {
      const file = "source" in statement && statement.source && resolve(dirname(path), statement.source.value);
      if (file) open(file, dirname(file));
    }
  }
  return files;
}

/** Each place where ink names the subject. `meant` are the subject's meanings, among all that are `declared`. */
export function inkMentionsOf(
  draft: Draft,
  { kind, id }: Subject,
  declared: ReadonlySet<string>,
  meant: ReadonlySet<string>,
): InkMention[] {
  const files = [...inkFilesOf(draft)].map(([path, text]) => [path, blanked(text, COMMENT)] as const);
  const stated = (word: string): string[] =>
    files.flatMap(([, text]) => text.match(new RegExp(`(?<=^\\s*${word}\\s+)[\\p{L}\\p{N}_]+`, "gmu")) ?? []);
  const externals = stated("EXTERNAL").filter((word) => Object.hasOwn(INK_ARGUMENTS, word));
  const isShared = kind === "var" && stated("VAR").includes(id);
  // A speaker who is called by name is found whatever the id.
  const name = draft.values.textOf(valueAt(draft.values, ["@world", "cast", id, "name"]));
  const speaks = kind === "cast" && fold(name ?? "") !== fold(id);

  function isMeant(roles: readonly Role[]): boolean {
    const places = [...declared].filter((one) => /^(things|spots|regions|exits):/.test(one) && one.endsWith(`.${id}`));
    if (roles.includes("place")) return places.length > 0 ? places.every((one) => meant.has(one)) : kind === "cast";
    return meant.has(roles.map((role) => `${role}:${id}`).find((one) => declared.has(one)) ?? "");
  }

  return files.flatMap(([path, text]) => {
    const spans: (readonly [start: number, length: number])[] = [];
    for (const { 0: logic, index } of text.matchAll(LOGIC)) {
      for (const { 1: word = "", 2: given = "", indices } of logic.matchAll(/(\w+)\s*\(([^()]*)\)/dg)) {
        const roles = externals.includes(word) ? INK_ARGUMENTS[word] : undefined;
        for (const [at, one] of [...given.matchAll(/[^,\s][^,]*/g)].entries()) {
          if (one[0].trim() === `"${id}"` && isMeant(roles?.[at] ?? []))
            spans.push([index + (indices?.[2]?.[0] ?? 0) + one.index + 1, id.length]);
        }
      }
      for (const word of isShared ? blanked(logic, /"[^"]*"/g).matchAll(/[\p{L}\p{N}_.]+/gu) : [])
        if (word[0] === id) spans.push([index + word.index, id.length]);
    }
    for (const { 0: who, index } of speaks ? text.matchAll(SPEAKER) : [])
      if (fold(who) === fold(id)) spans.push([index, who.length]);
    return spans.map(([start, length]) => {
      const place = `${draft.source.nameOf(path)}:${text.slice(0, start).split("\n").length}`;
      return { path, start, end: start + length, place };
    });
  });
}

/** A speaker who was written with a capital keeps it. */
export function respellInk(draft: Draft, found: readonly InkMention[], { kind, id }: Subject, to: string): void {
  if (kind === "var" && found[0] && to.includes("-"))
    throw new InkgateError(`${found[0].place} has this variable, and ink takes no - in a name.`, "Choose another id.");
  // A variable of the story's own that took the world's new id would be shared with it from then on.
  const declares = (text: string): boolean => text.match(/(?<=^\s*VAR\s+)[\p{L}\p{N}_]+/gmu)?.includes(to) ?? false;
  if (kind === "var" && [...inkFilesOf(draft).values()].some(declares))
    throw new InkgateError(`The story has a variable "${to}" of its own.`, "Choose another id.");
  for (const { path, start, end } of found.toSorted((a, b) => b.start - a.start)) {
    const text = draft.read(path) ?? "";
    const spelt = text.slice(start, end) === id ? to : to.charAt(0).toUpperCase() + to.slice(1);
    draft.put(path, text.slice(0, start) + spelt + text.slice(end));
  }
}
