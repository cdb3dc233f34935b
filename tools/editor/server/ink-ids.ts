import { dirname, resolve } from "node:path";
import { InkgateError } from "../../../src/kernel/index.ts";
import { isInk, type Use, type usesOf } from "../../ink/index.ts";
import { ARGUMENTS, type Role } from "../../project/index.ts";
import type { Subject } from "../protocol.ts";
import type { Draft } from "./draft.ts";
import { valueAt } from "./fields.ts";

// Finds the game's ids in its ink: in the calls of its words, as speakers, and as the world's variables.

export type InkMention = Use & { readonly place: string };

/** The words that ink has in place of the vocabulary's methods. */
const INK_ARGUMENTS = new Map(
  Object.entries<readonly (readonly Role[])[]>({
    ...ARGUMENTS,
    giveTo: [["item"], ["cast"]],
    visited: [["scene"]],
    isIn: [["cast"], ["scene"]],
    moveTo: [["cast"], ["scene"]],
    walkTo: [["cast"], ["place"]],
    face: [["cast"], ["place"]],
    act: [["cast"]],
  }),
);

const fold = (text: string): string => text.normalize().toLowerCase();

/** The ink files that the game's code imports. */
function storiesOf({ source }: Draft): string[] {
  return [...source.modules.values()].flatMap((module) =>
    module.imports.map(({ value }) => resolve(dirname(module.path), value)).filter(isInk),
  );
}

/** The game's stories, and all that they include. They need not parse, so that a slip in one can be mended. */
export function inkFilesOf(draft: Draft): string[] {
  return storiesOf(draft).flatMap((story) => {
    const files = new Set([story]);
    for (const path of files) {
      for (const [name] of draft.read(path)?.matchAll(/(?<=^\s*INCLUDE\s+)\S.*?(?=\s*(\/[/*]|$))/gm) ?? [])
        files.add(resolve(dirname(story), name.replaceAll("\\", "/")));
    }
    return [...files].filter((path) => isInk(path) && draft.read(path) !== undefined);
  });
}

/** What the game's ink says of one id. */
export class InkIds {
  readonly #draft: Draft;
  readonly #subject: Subject;
  readonly #stories: ReturnType<typeof usesOf>[];

  constructor(draft: Draft, subject: Subject, find: typeof usesOf) {
    [this.#draft, this.#subject] = [draft, subject];
    function read(path: string): string {
      const text = draft.read(path);
      if (text !== undefined) return text;
      throw new InkgateError(`${draft.source.nameOf(path)} is no ink file in the game's folder.`, "Move it there.");
    }
    this.#stories = [...new Set(storiesOf(draft))]
      .filter((file) => draft.read(file) !== undefined)
      .map((file) => find({ file, read, base: draft.project.folder }, subject.id, subject.kind === "var"));
  }

  /** Each place where ink names the subject. `meant` are the subject's meanings, among all that are `declared`. */
  mentions(declared: ReadonlySet<string>, meant: ReadonlySet<string>): InkMention[] {
    const [draft, { kind, id }] = [this.#draft, this.#subject];
    // A speaker who is called by name is found whatever the id.
    const name = draft.values.textOf(valueAt(draft.values, ["@world", "cast", id, "name"]));
    const places = [...declared].filter((one) => /^(things|spots|regions|exits):/.test(one) && one.endsWith(`.${id}`));
    function isMeant(use: Use): boolean {
      if (use.as !== "argument") return use.as === "variable" || (kind === "cast" && fold(name ?? "") !== fold(id));
      const roles = INK_ARGUMENTS.get(use.word)?.[use.index] ?? [];
      if (roles.includes("place")) return places.length > 0 ? places.every((one) => meant.has(one)) : kind === "cast";
      return meant.has(roles.map((role) => `${role}:${id}`).find((one) => declared.has(one)) ?? "");
    }
    const uses = this.#stories.flatMap((story) => story.uses.filter(isMeant));
    // A constant is found once for each call that it is given to.
    return [...new Map(uses.map((use) => [`${use.path} ${use.start}`, use])).values()].map((use) => {
      const line = draft.read(use.path)?.slice(0, use.start).split("\n").length;
      return { ...use, place: `${draft.source.nameOf(use.path)}:${line}` };
    });
  }

  /** A speaker who was written with a capital keeps it. */
  respell(found: readonly InkMention[], to: string): void {
    const [draft, { kind, id }] = [this.#draft, this.#subject];
    if (kind === "var" && found[0] && to.includes("-"))
      throw new InkgateError(
        `${found[0].place} has this variable, and ink takes no - in a name.`,
        "Choose another id.",
      );
    // A variable of the story's own that took the world's new id would be shared with it from then on.
    if (kind === "var" && this.#stories.some(({ globals }) => globals.includes(to)))
      throw new InkgateError(`The story has a variable "${to}" of its own.`, "Choose another id.");
    for (const { path, start, end } of found.toSorted((a, b) => b.start - a.start)) {
      const text = draft.read(path) ?? "";
      const spelt = text.slice(start, end) === id ? to : to.charAt(0).toUpperCase() + to.slice(1);
      draft.put(path, text.slice(0, start) + spelt + text.slice(end));
    }
  }
}
