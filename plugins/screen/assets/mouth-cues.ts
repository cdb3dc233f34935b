import { InkgateError, isRecord, messageOf } from "../../../src/kernel/index.ts";

/** After a voice clip's key, it makes that of the cue file beside it. */
export const MOUTHS_SUFFIX = "#mouths";

const SHAPES = ["A", "B", "C", "D", "E", "F", "G", "H", "X"] as const;
const FIX = "Export it from Rhubarb Lip Sync as JSON or TSV, and keep it in UTF-8.";

/** From `start`, in seconds, until the next cue. */
export type MouthCue = { readonly start: number; readonly shape: (typeof SHAPES)[number] };
type Row = readonly [place: string, start: unknown, shape: unknown];

/** Reads what Rhubarb Lip Sync exports as JSON or TSV. */
export function readMouthCues(bytes: Uint8Array): MouthCue[] {
  const text = new TextDecoder().decode(bytes);
  const cues = (text.trimStart().startsWith("{") ? jsonRows(text) : tableRows(text)).map(cueOf);
  if (cues.length === 0) throw new InkgateError("It has no mouth cues.", FIX);
  return cues.sort((a, b) => a.start - b.start);
}

function jsonRows(text: string): Row[] {
  let cues: unknown;
  try {
    cues = JSON.parse(text).mouthCues;
  } catch (error) {
    throw new InkgateError(`It is not JSON (${messageOf(error)}).`, FIX);
  }
  return (Array.isArray(cues) ? cues : []).map((cue: unknown, at) => {
    const { start, value } = isRecord(cue) ? cue : ({} as Record<string, unknown>);
    return [`Cue ${at + 1}`, start, value];
  });
}

function tableRows(text: string): Row[] {
  return text.split(/\r\n?|\n/).flatMap((line, at): Row[] => {
    const [start, ...rest] = line.replaceAll('"', "").trim().split(/\s+/);
    return start ? [[`Line ${at + 1}`, start, rest.join(" ")]] : [];
  });
}

function cueOf([place, time, letter]: Row): MouthCue {
  const start = /^\d*[.,]?\d+(e[+-]?\d+)?$/i.test(String(time).trim())
    ? Number(String(time).replace(",", "."))
    : undefined;
  const shape = SHAPES.find((one) => one === String(letter).trim().toUpperCase());
  if (start !== undefined && shape) return { start, shape };
  const found = JSON.stringify(`${time} ${letter}`.trim().slice(0, 60));
  throw new InkgateError(`${place} is ${found}, and not a time in seconds and a shape from A to H or X.`, FIX);
}
