import { InkgateError } from "../../../src/kernel/index.ts";

// A tag counts the frames of its own sprite. Some export options put other frames into the sheet, or leave some out,
// and the only trace of that is in the frames' names, which are by default "{title} ({layer}) #{tag} {frame}.aseprite".

type Tag = { readonly name: string; readonly from: number; readonly to: number };
export type AsepriteJson = {
  readonly frames: object;
  readonly meta: { readonly frameTags?: readonly Tag[]; readonly layers?: readonly { readonly name?: string }[] };
};
type Named = { readonly series: string; readonly number: number };

const DEFAULT_NAME = / \d+\.ase(prite)?$/i;

function parsed(name: string): Named {
  const [, before = name, number = "0", after = ""] = /^(.*?)(\d+)(\D*)$/s.exec(name) ?? [];
  return { series: before + after, number: Number(number) };
}

const follows = (frame: Named, previous: Named | undefined): boolean =>
  previous === undefined || frame.number === previous.number + 1;

const without = (option: string, problem: string): InkgateError =>
  new InkgateError(problem, `Export it again without ${option}.`);
const missingFrames = (): InkgateError => without("Ignore Empty", "Some of its sprite's frames are not in it.");

/** Whether each frame that is named after a tag lies in that tag, and each frame of a tag is named after one. */
function isNamedByTags(frames: readonly Named[], tags: readonly Tag[]): boolean {
  return frames.every(({ series }, place) => {
    const around = tags.filter(({ from, to }) => from <= place && place <= to);
    const names = ({ name }: Tag): boolean => series.includes(name);
    return around.length > 0 ? around.some(names) : !tags.some(names);
  });
}

/** Why the places in an export's `frames` are not the numbers of one sprite's frames, if they are not. */
export function misexport({ frames: listed, meta }: AsepriteJson): InkgateError | undefined {
  const names: unknown[] = Array.isArray(listed) ? listed.map((frame) => frame?.filename) : Object.keys(listed);
  const { frameTags: tags = [], layers = [] } = meta;
  const beyond = tags.find(({ to }) => to >= names.length);
  const outside =
    beyond &&
    new InkgateError(
      `The tag "${beyond.name}" names frames that it does not have.`,
      "Export it again with all frames, and without Ignore Empty.",
    );
  if (!names.every((name) => typeof name === "string")) return outside;
  const frames = names.map(parsed);
  // The frames of a hash are read in the order of their numbers.
  if (!Array.isArray(listed) && frames.every(({ series }) => series === frames[0]?.series))
    frames.sort((a, b) => a.number - b.number);
  const sameSeries = (place: number): boolean => frames[place]?.series === frames[place - 1]?.series;
  const lateStart = DEFAULT_NAME.test(names[0] ?? "") && frames[0]?.number !== 0;
  if (frames.every((frame, place) => follows(frame, frames[place - 1]))) return lateStart ? missingFrames() : outside;
  if (frames.some((frame, place) => sameSeries(place) && frame.number > (frames[place - 1]?.number ?? 0) + 1))
    return missingFrames();
  if (tags.length > 0 && !outside && isNamedByTags(frames, tags)) return undefined;

  const series = new Set(frames.map((frame) => frame.series));
  const bracketed = new Set(Array.from(series, (one) => /\(.*\)/.exec(one)?.[0]));
  const named = layers.filter(({ name }) => name && [...series].some((one) => one.includes(name)));
  if (bracketed.size > 1 || named.length > 1) return without("Split Layers", "It holds each layer's frames apart.");
  if (names.some((name) => name.includes(" #"))) return without("Split Tags", "Its frames are not where its tags say.");
  return new InkgateError(
    `It holds the frames of several sprites, or of several layers: "${[...series].slice(0, 2).join('", "')}".`,
    "Export each sprite to a sheet of its own, without Split Layers.",
  );
}
