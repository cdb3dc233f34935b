import { InkgateError } from "../../../src/kernel/index.ts";

/** After a video's key, with or without `.<locale>`, it makes that of the WebVTT file beside it. */
export const SUBTITLES_SUFFIX = "#subtitles";

/** Times are in seconds. The text is plain. */
export type Subtitle = { readonly start: number; readonly end: number; readonly text: string };

const TIME = String.raw`((?:\d+:)?\d\d?:\d\d[.,]\d{1,3})`;
const TIMING = new RegExp(String.raw`^${TIME}\s*-->\s*${TIME}(?:\s|$)`);
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: "\u00a0", lrm: "", rlm: "" };
const SHAPE = 'A cue is a line such as "00:01.000 --> 00:04.000", with its text right under it.';

const secondsOf = (time: string): number =>
  time.split(":").reduce((sum, part) => sum * 60 + Number(part.replace(",", ".")), 0);

function plain(markup: string): string {
  return markup.replace(/<\/?[a-z\d][^<>]*>/gi, "").replace(/&(#?\w+);/g, (whole, name: string) => {
    const code = name.startsWith("#") ? Number(`0${name.slice(1)}`) : Number.NaN;
    return code <= 0x10ffff ? String.fromCodePoint(code) : Object.hasOwn(ENTITIES, name) ? `${ENTITIES[name]}` : whole;
  });
}

/** Reads the cues of a WebVTT file, without their styles and places. What a browser would drop in silence is refused. */
export function readSubtitles(bytes: Uint8Array): Subtitle[] {
  const source = new TextDecoder().decode(bytes);
  if (source.includes("\ufffd") || source.includes("\0"))
    throw new InkgateError("It is not in UTF-8.", "Save it as UTF-8.");
  const lines = source.split(/\r\n?|\n/).map((line) => line.trim());
  if (!/^WEBVTT\b/i.test(lines.find(Boolean) ?? "")) {
    throw new InkgateError('It does not start with "WEBVTT".', "Export it as WebVTT, or add that line.");
  }
  const isTiming = (line = ""): boolean => line.includes("-->") || /^\d[\d:]*:\d\d[.,]\d+\s*[-–—>]/.test(line);
  const cues: Subtitle[] = [];
  for (let at = lines.findIndex(Boolean); at < lines.length; ) {
    const [line = "", first] = [lines[at], at + 1];
    // A cue may have a name on the line above it.
    if (line === "" || (!isTiming(line) && isTiming(lines[at + 1]))) {
      at += 1;
      continue;
    }
    const body: string[] = [];
    for (at += 1; lines[at] && !isTiming(lines[at]); at++) body.push(lines[at] as string);
    if (/^(WEBVTT|NOTE|STYLE|REGION)\b/i.test(line)) continue;
    const [, from, to] = TIMING.exec(line) ?? [];
    if (!from || !to)
      throw new InkgateError(`Line ${first}, ${JSON.stringify(line.slice(0, 60))}, starts no cue.`, SHAPE);
    const [start, end] = [secondsOf(from), secondsOf(to)];
    if (end < start) throw new InkgateError(`The cue on line ${first} ends before it starts.`, SHAPE);
    cues.push({ start, end, text: plain(body.join("\n")) });
  }
  return cues;
}
