import { InkgateError } from "../../../src/kernel/index.ts";
import { type Address, ID, type Subject } from "../protocol.ts";
import type { Draft } from "./draft.ts";
import { fieldAt } from "./fields.ts";

export const WORDS: Record<Subject["kind"], string> = {
  scene: "scene",
  cast: "character",
  item: "item",
  var: "variable",
  ending: "ending",
  things: "thing",
  spots: "spot",
  regions: "region",
  exits: "exit",
};
const RENAMES = { scene: "scenes", cast: "cast", item: "items", var: "vars", ending: "endings" };
/** The kinds whose ids stand in the same places of moves and saves. */
const RIVALS: Partial<Record<Subject["kind"], Subject["kind"][]>> = {
  scene: ["cast"],
  cast: ["scene", "item"],
  item: ["cast"],
  things: ["cast", "spots"],
  spots: ["things"],
};

export const meaningOf = ({ kind, id, scene }: Subject): string =>
  Object.hasOwn(RENAMES, kind) ? `${kind}:${id}` : `${kind}:${scene}.${id}`;

/** What `saves.renames` calls it, and where its entry stands. */
export function savedAs({ kind, id, scene }: Subject): { key: string; entry: Address } {
  const table: string | undefined = Reflect.get(RENAMES, kind);
  const key = table ? id : kind === "things" ? `${scene}.${id}` : `${scene}.${kind}.${id}`;
  return { key, entry: ["@game", "saves", "renames", table ?? "paths", key] };
}

/** `former` is the id that it has now, if it is being renamed. It may go back to one that it had. */
export function checkNewId(
  draft: Draft,
  declared: ReadonlySet<string>,
  subject: Subject,
  former?: (id: string) => boolean,
): void {
  const { kind, id } = subject;
  if (!ID.test(id) || id !== id.normalize() || (kind === "scene" && id === "back")) {
    throw new InkgateError(
      `${JSON.stringify(id)} cannot be an id.`,
      "An id is letters, digits, _ and -, with no spaces.",
    );
  }
  const taken = [kind, ...(RIVALS[kind] ?? [])].find((one) => declared.has(meaningOf({ ...subject, kind: one })));
  if (taken) throw new InkgateError(`The ${WORDS[taken]} "${id}" is there already.`, "Choose another id.");
  const retired = fieldAt(draft.values, savedAs(subject).entry);
  if (!retired || former?.(String(retired.value))) return;
  throw new InkgateError(
    `In older saves, "${id}" is what is now ${retired.code}.`,
    `Choose another id. If no player has such a save, delete that entry at ${retired.place}.`,
  );
}
