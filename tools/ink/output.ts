import type { Wording } from "./graph.ts";
import { type Place, Refusal } from "./refusal.ts";
import type { Frame, State } from "./state.ts";
import { joined, type Value } from "./values.ts";

// Ink's rules for white space, glue and functions, applied to text that has not been shown yet.

export type Mark = "glue" | "string" | "tag" | "/tag";
export type Piece = { readonly mark: Mark } | { readonly text: Value; readonly at: Place };
export type Line = { readonly wording: Wording; readonly at: Place };

const MOST_PIECES = 1000;

const isBreak = (piece: Piece): boolean => "text" in piece && piece.text === "\n";
const isInk = (piece: Piece): boolean =>
  "text" in piece && (typeof piece.text !== "string" || /[^ \t\n]/.test(piece.text));
const isMark = (piece: Piece | undefined, mark: Mark): boolean =>
  piece !== undefined && "mark" in piece && piece.mark === mark;
const isFence = (piece: Piece): boolean => "mark" in piece && piece.mark !== "glue";

export const inString = ({ output }: State): boolean => output.some((piece) => isMark(piece, "string"));

/** The index of the line break that the output ends in, or -1. */
export function lastBreak({ output }: State): number {
  const index = output.findLastIndex((piece) => isBreak(piece) || isInk(piece) || isFence(piece));
  return index >= 0 && isBreak(output[index] as Piece) ? index : -1;
}

export function pushGlue(state: State): void {
  const index = lastBreak(state);
  if (index >= 0) state.output = state.output.filter((piece, at) => at < index || "mark" in piece);
  if (!isMark(state.output.at(-1), "glue")) state.output.push({ mark: "glue" });
}

export function pushText(state: State, value: Value, at: Place): void {
  const text = joined([value]);
  for (const part of typeof text === "object" && text.is === "joined" ? text.of : [text]) {
    const runs = typeof part === "string" && part !== "" ? part.split(/(\n)/).filter(Boolean) : [part];
    for (const run of runs) pushPiece(state, { text: run, at });
  }
  if (state.output.length <= MOST_PIECES) return;
  throw new Refusal(
    "a loop glues ever more text to one line.",
    "Give each round a line of its own, or write the line out.",
  );
}

function pushPiece(state: State, piece: Piece): void {
  const { output } = state;
  const frames = state.threads.at(-1) as Frame[];
  const nearest = output.findLastIndex((one) => isMark(one, "glue") || isMark(one, "string"));
  const glued = isMark(output[nearest], "glue");
  const start = (frames.at(-1) as Frame).textFrom;
  const opening = start >= 0 && (glued || nearest < start);
  if (isBreak(piece) && (glued || opening || lastBreak(state) >= 0 || !output.some((one) => "text" in one))) return;
  // Outside a string, more white space changes nothing, and a loop would heap it up.
  const last = output.findLast((one) => !isMark(one, "glue"));
  if (
    !isInk(piece) &&
    !isBreak(piece) &&
    !inString(state) &&
    (!last || ("text" in last && !isInk(last) && last.text !== ""))
  )
    return;
  if (glued && isInk(piece)) {
    const fence = output.findLastIndex(isFence);
    state.output = output.filter((one, at) => at < fence || !isMark(one, "glue"));
  }
  for (let depth = frames.length - 1; opening && isInk(piece) && frames[depth]?.call === "function"; depth--) {
    (frames[depth] as Frame).textFrom = -1;
  }
  state.output.push(piece);
}

/** A function's text loses the white space at its end. */
export function trimFunction({ output }: State, { textFrom }: Frame): void {
  for (let at = output.length - 1; at >= Math.max(textFrom, 0) && !isInk(output[at] as Piece); at--) {
    if ("text" in (output[at] as Piece)) output.splice(at, 1);
  }
}

/** Takes the text since a mark off the output. */
export function popText({ output }: State, mark: Mark): Value[] {
  const start = output.findLastIndex((piece) => isMark(piece, mark));
  return output.splice(Math.max(start, 0)).flatMap((piece) => ("text" in piece ? [piece.text] : []));
}

/** Takes off the lines that nothing can be glued to any more. With `all`, that is everything. */
export function takeLines(state: State, all: boolean): Line[] {
  const lines: Line[] = [];
  while (state.output.length > 0 && !inString(state)) {
    const { output } = state;
    const end = output.findIndex(isBreak);
    if (!all && (end < 0 || output.findLastIndex(isInk) < end)) break;
    const taken = output.splice(0, end < 0 ? output.length : end + 1);
    for (const frame of state.threads.flat())
      if (frame.textFrom > 0) frame.textFrom = Math.max(0, frame.textFrom - taken.length);
    const first = taken.find(isInk);
    if (first && "at" in first) lines.push(lineOf(taken, first.at));
  }
  return lines;
}

function lineOf(pieces: readonly Piece[], start: Place): Line {
  const parts: Value[] = [];
  const tags: Value[][] = [];
  let [into, at] = [parts, undefined as Place | undefined];
  for (const piece of pieces.filter((one) => !isBreak(one))) {
    if ("text" in piece) into.push(piece.text);
    else if (piece.mark === "/tag") into = parts;
    else if (piece.mark === "tag") into = tags[tags.push([]) - 1] as Value[];
    if (into === parts && "at" in piece && isInk(piece)) at ??= piece.at;
  }
  return {
    wording: { parts: tidy(parts), tags: tags.map((tag) => tidy(tag)).filter((tag) => tag.length > 0) },
    at: at ?? start,
  };
}

/** Joins texts, and trims the ends. A choice keeps the spaces inside it. */
export function tidy(given: readonly Value[], inside: "collapse" | "keep" = "collapse"): Value[] {
  const text = joined(given);
  const parts = typeof text === "object" && text.is === "joined" ? text.of : [text];
  const tidied = parts.map((part, index) => {
    if (typeof part !== "string") return part;
    const spaced = inside === "keep" ? part : part.replace(/[ \t]+/g, " ");
    const opened = index === 0 ? spaced.replace(/^[ \t]+/, "") : spaced;
    return index === parts.length - 1 ? opened.replace(/(?<![ \t])[ \t]+$/, "") : opened;
  });
  return tidied.filter((part) => part !== "");
}
