import { didYouMean, hexHash, InkgateError, messageOf } from "../../../src/kernel/index.ts";
import { isInk } from "../../ink/index.ts";
import { type Module, moduleOf } from "../../project/index.ts";
import type { Calls, Mark } from "../protocol.ts";
import { ALL_WORDS, bringWords, freeNames } from "./bring-words.ts";
import type { Draft } from "./draft.ts";
import { inkFilesOf } from "./ink-ids.ts";
import { lineBreakOf } from "./members.ts";
import { changedMeanwhile } from "./rewrite.ts";

// What the code pane reads and writes. It sees a file with no byte order mark, and with \n for every line break.

const plain = (text: string): string => text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");

export function filesOf(draft: Draft): Map<string, string> {
  const { source } = draft;
  return new Map(
    [...source.modules.keys(), ...source.faults.keys(), ...inkFilesOf(draft)].map((path) => [
      source.nameOf(path),
      path,
    ]),
  );
}

function pathOf(draft: Draft, file: string): string {
  const path = filesOf(draft).get(file);
  if (path !== undefined) return path;
  throw new InkgateError(
    `The game has no file ${JSON.stringify(file)}.`,
    "The editor opens the files in the game's folder that it imports.",
  );
}

export function readCode(draft: Draft, file: string): Calls["read"]["answer"] {
  const text = draft.read(pathOf(draft, file)) ?? "";
  return { file, version: hexHash(text), text: plain(text) };
}

/** The lines above and below what was changed keep their own bytes. Words that the file lacks are imported. */
export function saveCode(draft: Draft, { file, version, text }: Calls["save"]["ask"]): Calls["read"]["answer"] {
  const path = pathOf(draft, file);
  const before = draft.read(path) ?? "";
  if (hexHash(before) !== version) throw changedMeanwhile(file);
  const mark = before.startsWith("\uFEFF") ? "\uFEFF" : "";
  const [old, now] = [before.slice(mark.length).split(/(?<=\n)/), text.split(/(?<=\n)/)];
  const lines = now.map((line, index) => {
    const kept = [old[index], old[index + old.length - now.length]].find(
      (one) => one !== undefined && plain(one) === line,
    );
    return kept ?? line.replace("\n", lineBreakOf(before));
  });
  draft.put(path, mark + lines.join(""));
  bringWords(draft);
  return readCode(draft, file);
}

/** What can be seen to be wrong before a file is saved: its syntax, and calls of words that do not exist. */
export function lintCode(draft: Draft, { file, text }: Calls["lint"]["ask"]): Mark[] {
  if (isInk(file)) return [];
  let module: Module;
  try {
    module = moduleOf(pathOf(draft, file), text);
  } catch (error) {
    if (error instanceof InkgateError) throw error;
    const from = Math.min(text.length, (error as { pos?: number }).pos ?? 0);
    return [{ from, to: Math.min(text.length, from + 1), message: messageOf(error).replace(/ \(\d+:\d+\)$/, "") }];
  }
  return freeNames(module).flatMap(({ name, start, end }) => {
    const slip = ALL_WORDS.includes(name) || name in globalThis ? "" : didYouMean(name, ALL_WORDS);
    return slip === "" ? [] : { from: start ?? 0, to: end ?? 0, message: `${name} is not defined. ${slip.trim()}` };
  });
}
