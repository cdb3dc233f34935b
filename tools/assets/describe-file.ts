import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { join, posix } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Assets } from "../../plugins/screen/assets/index.ts";
import { InkgateError, messageOf } from "../../src/kernel/index.ts";
import { loadSharp } from "./images.ts";
import { svgSource } from "./svg-source.ts";

/** A sound above this is played as it downloads. */
const STREAM_BYTES = 1024 * 1024;
const MAX_IMAGE_SIDE = 16_384;

const KINDS: [Assets.ManifestFile["kind"], RegExp][] = [
  ["image", /\.(png|jpe?g|webp|gif|svg)$/i],
  ["audio", /\.(wav|og[ga]|mp3|m4a|opus|flac)$/i],
  ["video", /\.(mp4|webm)$/i],
  ["font", /\.(fnt|ttf|otf|woff2?)$/i],
  ["data", /\.(json|txt|csv|tsv|vtt|xml|bin)$/i],
];
export const FORMATS =
  "PNG, JPEG, WebP, GIF, SVG, WAV, OGG, MP3, M4A, Opus, FLAC, MP4, WebM, TTF, OTF, WOFF, WOFF2, FNT, JSON, TXT, CSV, TSV, VTT, XML and BIN";
const TAG = /\s*\{([^{}]*)\}$/;

export function kindOf(file: string): Assets.ManifestFile["kind"] | undefined {
  return KINDS.find(([, pattern]) => pattern.test(file))?.[0];
}

const stemOf = (file: string): string => file.slice(0, -posix.extname(file).length);

/** The path with dots for slashes, less its extension and its tag. macOS spells accents apart, so they are joined. */
export function keyOf(feature: string | undefined, file: string): string {
  return [...(feature ? [feature] : []), ...stemOf(file).replace(TAG, "").split("/")].join(".").normalize();
}

/** The numbers of a tag such as `{nine=12}` at the end of a file's name. */
function tagOf(path: string, name: string | undefined, counts: readonly number[], fix: string): number[] | undefined {
  const tag = TAG.exec(stemOf(path))?.[1];
  if (tag === undefined) return undefined;
  const [given, list = ""] = tag.split("=");
  const numbers = list.split(",").map((text) => (text.trim() === "" ? Number.NaN : Number(text)));
  if (given?.trim().toLowerCase() === name && counts.includes(numbers.length) && numbers.every((n) => n >= 0))
    return numbers;
  throw new InkgateError(`The tag {${tag}} cannot be read.`, fix);
}

async function describeImage(
  root: string,
  file: string,
): Promise<Pick<Assets.ImageFile, "width" | "height" | "borders">> {
  const sharp = await loadSharp();
  const svg = /\.svg$/i.test(file);
  const bytes = await (svg ? svgSource(root, file) : readFile(file));
  const { autoOrient } = await sharp(bytes, { limitInputPixels: false, unlimited: svg })
    .metadata()
    .catch((error: unknown) => {
      const fix = "Export it again as PNG, JPEG, WebP, GIF, or SVG with a width and a height.";
      throw new InkgateError(`It is not an image that can be read (${messageOf(error)}).`, fix);
    });
  // A photo may be stored on its side, and browsers turn it upright.
  const { width, height } = autoOrient;
  if (Math.max(width, height) > MAX_IMAGE_SIDE) {
    throw new InkgateError(
      `It is ${width}×${height}.`,
      `Browsers decode no side above ${MAX_IMAGE_SIDE} reliably. Cut it into layers.`,
    );
  }
  const fix = "Write name{nine=12}.png, or {nine=left,top,right,bottom}, with borders that fit inside the image.";
  const nine = tagOf(file, "nine", [1, 4], fix);
  if (!nine) return { width, height };
  const [left = 0, top = left, right = left, bottom = left] = nine;
  if (left + right > width || top + bottom > height) throw new InkgateError(`It is only ${width}×${height}.`, fix);
  return { width, height, borders: { left, top, right, bottom } };
}

function describeSound(path: string, bytes: number): Pick<Assets.AudioFile, "loop" | "stream"> {
  const fix = "Write name{loop=4.5}.ogg or {loop=4.5,62}, in seconds, with the start before the end.";
  const [start, end] = tagOf(path, "loop", [1, 2], fix) ?? [];
  if (start === undefined) return bytes > STREAM_BYTES ? { stream: true } : {};
  if (end !== undefined && end <= start) throw new InkgateError("Its loop ends before it starts.", fix);
  return { loop: { start, ...(end !== undefined && { end }) } };
}

/** An M4A or an Ogg file may hold a codec that most browsers lack, and would be silent for their players alone. */
async function checkCodec(file: string): Promise<void> {
  if (!/\.(m4a|og[ga])$/i.test(file)) return;
  const isM4a = /m4a$/i.test(file);
  const bytes = isM4a ? await readFile(file) : await buffer(createReadStream(file, { end: 63 }));
  const at = isM4a ? bytes.indexOf("stsd") : 0;
  const codec = /alac|[ae]c-3|FLAC|Speex/.exec(at < 0 ? "" : bytes.toString("latin1", at, at + 64))?.[0];
  if (codec)
    throw new InkgateError(
      `It holds ${codec.toUpperCase()}, which not every browser plays.`,
      "Export it as AAC, Vorbis, Opus, MP3 or a .flac file.",
    );
}

/** The entry in the manifest of a file that stands alone. `path` is relative to the root. */
export async function describeFile(root: string, key: string, path: string): Promise<Assets.ManifestFile> {
  const { size: bytes } = await stat(join(root, path));
  const kind = kindOf(path) ?? "data";
  if (bytes === 0 && kind !== "data") throw new InkgateError("It is empty.", "Export it again, or remove it.");
  const file = join(root, path);
  // The size of a text file depends on its line endings, and would make the manifest differ between checkouts.
  const size = /\.svg$/i.test(path) ? {} : { bytes };
  if (kind === "image") return { kind, key, path, ...size, ...(await describeImage(root, file)) };
  if (kind === "audio") {
    await checkCodec(file);
    return { kind, key, path, bytes, ...describeSound(path, bytes) };
  }
  tagOf(path, undefined, [], "Only images and sounds take a tag. Remove the braces from its name.");
  return kind === "video" ? { kind, key, path, bytes } : { kind: "data", key, path };
}
