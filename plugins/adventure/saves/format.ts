import * as v from "valibot";
import { frozenCopy, hexHash, isRecord, type Json, messageOf } from "../../../src/kernel/index.ts";
import { SaveError } from "./save-error.ts";

// Format 1, as docs/internals/save-format.md describes it. Every later release has to read it: add to it, and change nothing.

export const FORMAT = 1;
export const MAX_MEGABYTES = 128;
export const GROUPS = ["game", "vars", "items", "cast", "marks", "chance", "custom"] as const;
const KINDS = ["start", "move", "choice", "answer", "result", "event", "edit", "update"] as const;

export type Group = (typeof GROUPS)[number];
export type State = Record<Group, Record<string, Json>>;
/** With no `from`, play had not touched it before. With no `to`, it was deleted. */
export type Change = { readonly group: Group; readonly id: string; readonly from?: Json; readonly to?: Json };

/** One input, and what came of it until the next. */
export type Entry = {
  readonly kind: (typeof KINDS)[number];
  /** The scene of a move, or the talk of a choice or of an edit. */
  readonly in?: string;
  readonly name?: string;
  /** For an `update`, the game's version before it. */
  readonly payload?: Json;
  readonly luck?: readonly { readonly id: string; readonly option: number }[];
  /** The milliseconds that passed towards the alarm of a hand-written flow before it came. */
  readonly waited?: number;
  /** A failure rolled it back. */
  readonly failed?: true;
  readonly changes?: readonly Change[];
};

/** A stretch of the log. `previous` names the stored stretch before it. */
export type Chunk = { readonly previous: string | null; readonly entries: readonly Entry[] };
/** How many cues have been shown since the last input, and which was the last. */
export type Shown = { readonly count: number; readonly last: string };

export type Parts = Readonly<Record<string, Json>>;
/** A value to put at a path, or without one the key to delete. */
export type Edit = readonly [path: readonly string[], value?: Json];
/** A move or a line of the story, after the number of its move. `story.ts` says what each place holds. */
export type StoryRow = readonly [move: number, type: string, a: Text, b: Text, c: Text, more?: Parts];
type Text = string | null;

export type Save = {
  readonly game: string;
  readonly version: number;
  readonly playthrough: string;
  readonly savedAt: number;
  readonly playTime: number;
  /** Those in `pending` included. */
  readonly moves: number;
  readonly scene: string;
  readonly sceneTitle: string;
  readonly ending: string | null;
  readonly state: State;
  readonly pending: readonly Entry[];
  /** Null if the game was waiting for the player. */
  readonly shown: Shown | null;
  readonly parts: Parts;
  readonly log: Chunk;
  readonly thumbnail: string | null;
  /** What the player calls it. */
  readonly name?: string | undefined;
  readonly story?: readonly StoryRow[] | undefined;
  /** The milliseconds that have passed towards an alarm since the last entry. */
  readonly waited?: number | undefined;
  /** The parts as they were when each of the last moves was made. */
  readonly earlier?: readonly { readonly move: number; readonly edits: readonly Edit[] }[];
};

export const isThumbnail = (text: string): boolean => /^data:image\/(png|jpeg|webp);base64,[\w+/]*={0,2}$/.test(text);

function createSchemas(): { save: v.GenericSchema; chunk: v.GenericSchema } {
  const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  const key = v.pipe(v.string(), v.regex(/^[0-9a-z]{1,64}$/));
  const table = v.custom(isRecord);
  const entry = v.object({
    kind: v.picklist(KINDS),
    in: v.optional(v.string()),
    name: v.optional(v.string()),
    luck: v.optional(
      v.array(v.object({ id: v.pipe(v.string(), v.regex(/^\S+$/)), option: v.pipe(whole, v.minValue(1)) })),
    ),
    waited: v.optional(whole),
    failed: v.optional(v.literal(true)),
    changes: v.optional(v.array(v.object({ group: v.picklist(GROUPS), id: v.string() }))),
  });
  const chunk = v.object({ previous: v.nullable(key), entries: v.array(entry) });
  const spoken = v.object({ id: v.string(), text: v.string(), values: v.optional(table) });
  const names = v.object({ item: v.optional(spoken), target: v.optional(spoken) });
  const more = v.object({ values: v.optional(table), called: v.optional(spoken), names: v.optional(names) });
  const text = v.nullable(v.string());
  const row = v.tuple([whole, v.string(), text, text, text, v.optional(more)]);
  const edit = v.looseTuple([v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(16))]);
  const save = v.object({
    game: v.string(),
    version: whole,
    playthrough: key,
    savedAt: whole,
    playTime: whole,
    moves: whole,
    scene: v.string(),
    sceneTitle: v.string(),
    ending: v.nullable(v.string()),
    state: v.object(Object.fromEntries(GROUPS.map((group) => [group, table]))),
    pending: v.array(entry),
    shown: v.nullable(v.object({ count: whole, last: v.string() })),
    parts: table,
    log: chunk,
    thumbnail: v.nullable(v.pipe(v.string(), v.check(isThumbnail))),
    name: v.optional(v.string()),
    story: v.optional(v.array(row)),
    waited: v.optional(whole),
    earlier: v.optional(v.pipe(v.array(v.object({ move: whole, edits: v.array(edit) })), v.maxLength(1000))),
  });
  return { save, chunk };
}

const SCHEMAS = /* @__PURE__ */ createSchemas();
type Bodies = { save: Save; chunk: Chunk };

export function encode<Kind extends keyof Bodies>(kind: Kind, body: Bodies[Kind]): string {
  return `${JSON.stringify({ inkgate: kind, format: FORMAT, checksum: checksumOf(kind, body), body })}\n`;
}

/** A save travels, and may come back laid out anew or with its keys sorted. A chunk stays in storage as it is. */
export function checksumOf(kind: keyof Bodies, body: unknown): string {
  return hexHash(kind === "save" ? sortedJson(body) : JSON.stringify(body));
}

const isBranch = (value: unknown): value is object => typeof value === "object" && value !== null;

/** Every autosave runs this over its whole body. A list or table of plain values is written in one native call. */
function sortedJson(value: unknown): string {
  if (!isBranch(value)) return JSON.stringify(value);
  if (Array.isArray(value)) return value.some(isBranch) ? `[${value.map(sortedJson).join()}]` : JSON.stringify(value);
  const table = value as Record<string, unknown>;
  const keys = Object.keys(table).sort();
  if (!keys.some((key) => isBranch(table[key]))) return JSON.stringify(table, keys);
  const given = keys.filter((key) => table[key] !== undefined);
  return `{${given.map((key) => `${JSON.stringify(key)}:${sortedJson(table[key])}`).join()}}`;
}

export function damaged(what: string, cause?: unknown): SaveError {
  return new SaveError("damaged", `The save is damaged: ${what}.`, "Load another save, or a backup.", { cause });
}

function foreign(what: string): SaveError {
  return new SaveError("foreign", `This is not a save: ${what}.`, "Choose a file that the game has written.");
}

export function decode<Kind extends keyof Bodies>(kind: Kind, text: string): Bodies[Kind] {
  if (text.length > MAX_MEGABYTES * 2 ** 20) throw foreign(`it is larger than ${MAX_MEGABYTES} MB`);
  if (text.trim() === "") throw damaged("it is empty");
  let file: unknown;
  let checksum: string;
  try {
    file = JSON.parse(text.trim());
    checksum = checksumOf(kind, (file as { body?: unknown } | null)?.body ?? null);
  } catch (error) {
    throw /"(inkgate|checksum)"/.test(text) ? damaged("it is cut short or garbled", error) : foreign("it is not JSON");
  }
  if (!isRecord(file) || file.inkgate !== kind) throw foreign("it lacks the mark of one");
  if (Number.isSafeInteger(file.format) && (file.format as number) > FORMAT) {
    const problem = `The save has format ${file.format}, and this game reads formats up to ${FORMAT}.`;
    throw new SaveError("newer", problem, "Update the game.");
  }
  if (file.format !== FORMAT) throw damaged("it names no known format");
  if (file.checksum !== checksum) throw damaged("its checksum does not match");
  const [issue] = v.safeParse(SCHEMAS[kind], file.body, { abortEarly: true }).issues ?? [];
  if (issue) throw damaged(`"${v.getDotPath(issue) ?? "body"}" has the wrong shape`);
  return file.body as Bodies[Kind];
}

/** A save of this game, in a version that it can read. */
export function decodeSave(text: string, game: { id: string; version: number }): Save {
  const save = decode("save", text);
  if (save.game !== game.id) {
    const problem = `The save belongs to the game ${JSON.stringify(save.game.slice(0, 100))}, not to "${game.id}".`;
    throw new SaveError("foreign", problem, "Load it in that game.");
  }
  if (save.version > game.version) {
    const problem = `The save is from version ${save.version} of the game, and this is version ${game.version}.`;
    throw new SaveError("newer", problem, "Update the game.");
  }
  return save;
}

/** A value from a save, fit to be put into the model. */
export function savedValue(value: unknown, where: string): Json {
  try {
    return frozenCopy(value, where);
  } catch (error) {
    throw damaged(messageOf(error).split(".\n")[0] as string, error);
  }
}

export const UNIQUE_LENGTH = 14;

/** A name that no other tab or process will come up with. */
export function uniqueName(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36).padStart(7, "0")).join("");
}
