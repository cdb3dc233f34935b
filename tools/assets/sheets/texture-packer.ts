import * as v from "valibot";
import type { Assets } from "../../../plugins/screen/assets/index.ts";
import { didYouMean, InkgateError } from "../../../src/kernel/index.ts";

export type PackedFrame = {
  /** Without its extension, and with dots for slashes. */
  readonly name: string;
  /** Where it lies on its page. If it is `rotated`, it lies there turned a quarter clockwise. */
  readonly region: Assets.Rect;
  readonly rotated: boolean;
  /** Its size before it was trimmed, and where what is left lies in that. */
  readonly whole: Assets.Rect;
  readonly pivot: Assets.Frame["pivot"];
  readonly scale: number;
};
export type PackedPage = { readonly image: string | undefined; readonly frames: readonly PackedFrame[] };
export type PackedSheet = {
  readonly pages: readonly PackedPage[];
  /** The other JSON files of a sheet with several pages. */
  readonly related: readonly string[];
  readonly animations: Readonly<Record<string, readonly string[]>>;
};

const pixels = v.pipe(v.number(), v.integer(), v.minValue(0));
const side = v.pipe(pixels, v.minValue(1));
const pivot = v.optional(v.object({ x: v.number(), y: v.number() }));
const scale = v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(Number), v.gtValue(0)));
const frame = v.object({
  filename: v.string(),
  frame: v.object({ x: pixels, y: pixels, w: side, h: side }),
  rotated: v.optional(v.boolean(), false),
  spriteSourceSize: v.optional(v.object({ x: pixels, y: pixels })),
  sourceSize: v.optional(v.object({ w: side, h: side })),
  pivot,
  anchor: pivot,
});
const frames = v.pipe(
  v.custom<object>((given) => typeof given === "object" && given !== null),
  v.transform((given) =>
    Array.isArray(given) ? given : Object.entries(given).map(([filename, rest]) => ({ filename, ...rest })),
  ),
  v.array(frame),
);
const image = v.optional(v.string());
/** Phaser's format has `textures`, a page each. The hash, array and PixiJS formats have `frames`. */
const exported = v.object({
  frames: v.optional(frames),
  textures: v.optional(v.array(v.object({ image, frames, scale }))),
  animations: v.optional(v.record(v.string(), v.array(v.string())), {}),
  meta: v.object({ image, scale, related_multi_packs: v.optional(v.array(v.string()), []) }),
});

const nameOf = (file: string): string =>
  file
    .replace(/\.(png|jpe?g|webp|svg|psd|gif|bmp|tga|tiff?)$/i, "")
    .replace(/[\\/]/g, ".")
    .normalize();

function frameOf(
  {
    filename,
    frame: { x, y, w, h },
    rotated,
    spriteSourceSize,
    sourceSize,
    anchor,
    pivot = anchor,
  }: v.InferOutput<typeof frame>,
  scale: number,
): PackedFrame {
  const whole = {
    x: spriteSourceSize?.x ?? 0,
    y: spriteSourceSize?.y ?? 0,
    width: sourceSize?.w ?? w,
    height: sourceSize?.h ?? h,
  };
  if (whole.x + w > whole.width || whole.y + h > whole.height) {
    throw new InkgateError(`The frame "${filename}" is larger than its sourceSize.`, "Export the sheet again.");
  }
  return {
    name: nameOf(filename),
    region: { x, y, width: rotated ? h : w, height: rotated ? w : h },
    rotated,
    whole,
    pivot,
    scale,
  };
}

/** Reads one JSON file that TexturePacker wrote. */
export function readTexturePacker(json: unknown): PackedSheet {
  const { success, output, issues } = v.safeParse(exported, json, { abortEarly: true });
  if (!success)
    throw new InkgateError(`${v.getDotPath(issues[0])}: ${issues[0].message}.`, "Export the sheet again, as JSON.");
  const { textures, frames = [], animations, meta } = output;
  return {
    pages: (textures ?? [{ image: meta.image, frames, scale: meta.scale }]).map((page) => ({
      image: page.image,
      frames: page.frames.map((one) => frameOf(one, page.scale ?? meta.scale ?? 1)),
    })),
    related: meta.related_multi_packs,
    animations: Object.fromEntries(Object.entries(animations).map(([name, files]) => [name, files.map(nameOf)])),
  };
}

export const byName = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

/** The frames of each clip: the sheet's own animations, or else one for each name, as `walk-1` and `walk-2` make `walk`. */
export function clipsOf(
  names: readonly string[],
  animations: PackedSheet["animations"],
): Map<string, readonly string[]> {
  const known = new Set(names);
  for (const [clip, members] of Object.entries(animations)) {
    const stray = members.find((name) => !known.has(name));
    if (stray !== undefined) {
      throw new InkgateError(
        `The animation "${clip}" names a frame "${stray}" that the sheet lacks.`,
        `${didYouMean(stray, known)}Export the sheet again.`,
      );
    }
  }
  const listed = new Set(Object.values(animations).flat());
  const guessed = new Map<string, string[]>();
  for (const name of names.filter((one) => !listed.has(one)).sort(byName)) {
    const clip = name.replace(/[\s._-]*\d+$/, "") || "idle";
    if (!guessed.get(clip)?.push(name)) guessed.set(clip, [name]);
  }
  const own = Object.entries(animations).filter(([, members]) => members.length > 0);
  return new Map([...own, ...[...guessed].filter(([clip]) => !Object.hasOwn(animations, clip))]);
}
