import { join } from "node:path";
import { InkgateError } from "../../../src/kernel/index.ts";
import { type Page, type Picture, packPages, withBleed } from "../atlas.ts";
import { withImage } from "../images.ts";
import type { PackedFrame } from "./texture-packer.ts";

/** A picture of this side takes the whole memory budget of a game. */
const MAX_SIDE = 8192;
const USUAL_SIDE = 2048;

export type SourcePage = { readonly path: string; readonly frames: readonly PackedFrame[] };

function tooLarge(): InkgateError {
  return new InkgateError(
    `Untrimmed, its frames do not fit into ${MAX_SIDE}×${MAX_SIDE}.`,
    "Split it into several sheets.",
  );
}

async function cutOut(root: string, { path, frames }: SourcePage): Promise<Picture[]> {
  const { data, info } = await withImage(path, (sharp) =>
    sharp(join(root, path)).toColourspace("srgb").ensureAlpha().raw().toBuffer({ resolveWithObject: true }),
  );
  const pictures: Picture[] = [];
  for (const { name, region, rotated, whole } of frames) {
    if (region.x + region.width > info.width || region.y + region.height > info.height) {
      throw new InkgateError(`The frame "${name}" lies outside ${path}.`, "Export the JSON and the image together.");
    }
    const pixels = Buffer.alloc(whole.width * whole.height * 4);
    for (let down = 0; down < region.height; down++) {
      for (let across = 0; across < region.width; across++) {
        const x = whole.x + (rotated ? down : across);
        const y = whole.y + (rotated ? region.width - 1 - across : down);
        const pixel = data.readUInt32LE(((region.y + down) * info.width + region.x + across) * 4);
        pixels.writeUInt32LE(pixel, (y * whole.width + x) * 4);
      }
    }
    pictures.push(await withBleed({ file: { key: name }, pixels, width: whole.width, height: whole.height }));
  }
  return pictures;
}

/** Lays frames of these sizes out on one picture. They are read only if they can fit. */
export async function onOnePage(
  sizes: readonly Pick<Picture, "width" | "height">[],
  read: () => Promise<Picture[]>,
): Promise<Page> {
  const area = sizes.reduce((sum, { width, height }) => sum + width * height, 0);
  if (area > MAX_SIDE ** 2 || sizes.some(({ width, height }) => Math.max(width, height) > MAX_SIDE - 8))
    throw tooLarge();
  const pictures = await read();
  for (let side = USUAL_SIDE; side <= MAX_SIDE; side *= 2) {
    const [page, more] = area <= side ** 2 ? await packPages(pictures, side) : [];
    if (page && !more) return page;
  }
  throw tooLarge();
}

/** Lays the frames of a packed sheet out again, upright and at their full size, so that each is a plain image. */
export function redraw(root: string, pages: readonly SourcePage[]): Promise<Page> {
  const sizes = pages.flatMap(({ frames }) => frames.map(({ whole }) => whole));
  return onOnePage(sizes, async () => (await Promise.all(pages.map((page) => cutOut(root, page)))).flat());
}

const drawn = new Map<string, { name: string; page: Page }>();

/** Keeps the newest drawing of each file, which spares `dev` the work when some other file changes. */
export async function drawOnce(file: string, name: string, draw: () => Promise<Page>): Promise<Page> {
  const earlier = drawn.get(file);
  const page = earlier?.name === name ? earlier.page : await draw();
  drawn.set(file, { name, page });
  return page;
}
