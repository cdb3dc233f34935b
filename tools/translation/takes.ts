import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hexHash } from "../../src/kernel/index.ts";
import { type Entry, noteOf } from "./po-file.ts";
import { wordsOf } from "./same-words.ts";

/**
 * The note on a line that was reworded after it was recorded, one for each language. It holds a hash of the clip and
 * one of the words that it says, and goes when the clip is replaced or the words come back.
 */
const OLD_TAKE = "Reworded since the take";
const noteName = (locale: string | undefined): string => (locale === undefined ? OLD_TAKE : `${OLD_TAKE} in ${locale}`);
const hashOf = (said: string): string => hexHash(wordsOf(said));

export const isTakeNote = (note: string): boolean => note.startsWith(OLD_TAKE);

export function takeAt(root: string, path: string): string {
  return Bun.hash(readFileSync(join(root, path))).toString(36);
}

/** The clip of one line in one language. */
export type Recording = {
  readonly locale: string | undefined;
  /** A hash of its file. */
  take(): string;
  /** The words that it should say. Nothing while they are a stale translation. */
  readonly said: string | undefined;
};

/** Whether a clip says what its line said before it was reworded. */
export function isOldTake(line: Entry, { locale, take, said }: Recording): boolean {
  const [noted, words] = noteOf(line, noteName(locale))?.split(" ") ?? [];
  return said === undefined || (noted !== undefined && words !== hashOf(said) && noted === take());
}

/** The note for a clip, if it needs one. `saidBefore` is given if the line has changed since `old`. */
export function takeNotes(old: Entry, recording: Recording, saidBefore: string | undefined): string[] {
  const name = noteName(recording.locale);
  const noted = noteOf(old, name);
  const holds = noted !== undefined && noted.split(" ")[0] === recording.take();
  const value = holds ? noted : saidBefore === undefined ? undefined : `${recording.take()} ${hashOf(saidBefore)}`;
  const notes = value === undefined ? [] : [`${name}: ${value}`];
  return isOldTake({ ...old, notes }, recording) ? notes : [];
}
