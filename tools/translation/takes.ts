import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hexHash } from "../../src/kernel/index.ts";
import { type Entry, noteOf } from "./po-file.ts";
import { wordsOf } from "./same-words.ts";

/**
 * The note on a line that was reworded after it was recorded, one for each of its clips. It holds a hash of the clip and
 * one of the words that it says, and goes when the clip is replaced or the words come back.
 */
const OLD_TAKE = "Reworded since the take";
const noteName = ({ locale, hero }: Voice): string =>
  [OLD_TAKE, ...(hero ? ["of", hero] : []), ...(locale ? ["in", locale] : [])].join(" ");
const hashOf = (said: string): string => hexHash(wordsOf(said));

export const isTakeNote = (note: string): boolean => note.startsWith(OLD_TAKE);

export function takeAt(root: string, path: string): string {
  return Bun.hash(readFileSync(join(root, path))).toString(36);
}

/** Whose clip of a line it is. With no `locale` it is the game's own language, and with no `hero` the usual speaker. */
export type Voice = { readonly locale?: string | undefined; readonly hero?: string | undefined };

/** The clip of one line in one voice. */
export type Recording = Voice & {
  /** A hash of its file. */
  take(): string;
  /** The words that it should say. Nothing while they are a stale translation. */
  readonly said: string | undefined;
};

/** Whether a clip says what its line said before it was reworded. */
export function isOldTake(line: Entry, recording: Recording): boolean {
  const { take, said } = recording;
  const [noted, words] = noteOf(line, noteName(recording))?.split(" ") ?? [];
  return said === undefined || (noted !== undefined && words !== hashOf(said) && noted === take());
}

/** The note for a clip, if it needs one. `saidBefore` is given if the line has changed since `old`. */
export function takeNotes(old: Entry, recording: Recording, saidBefore: string | undefined): string[] {
  const name = noteName(recording);
  const noted = noteOf(old, name);
  const holds = noted !== undefined && noted.split(" ")[0] === recording.take();
  const value = holds ? noted : saidBefore === undefined ? undefined : `${recording.take()} ${hashOf(saidBefore)}`;
  const notes = value === undefined ? [] : [`${name}: ${value}`];
  return isOldTake({ ...old, notes }, recording) ? notes : [];
}
