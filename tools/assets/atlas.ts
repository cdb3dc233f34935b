import { join } from "node:path";
import { MaxRectsPacker } from "maxrects-packer";
import type { Assets } from "../../plugins/screen/assets/index.ts";
import { loadSharp, withImage } from "./images.ts";
import { drawSvg, isSvg } from "./svg.ts";

/** Each frame's edge is repeated this far out, so that smoothing never reads a neighbour. */
const BLEED = 2;

export type Picture = {
  readonly file: Pick<Assets.ImageFile, "key" | "borders">;
  readonly pixels: Buffer;
  readonly width: number;
  readonly height: number;
};
export type Page = { png: Buffer; width: number; height: number; frames: NonNullable<Assets.ImageFile["frames"]> };

export async function withBleed({ file, pixels, width, height }: Picture): Promise<Picture> {
  const sharp = await loadSharp();
  const edges = { left: BLEED, top: BLEED, right: BLEED, bottom: BLEED, extendWith: "copy" } as const;
  const extended = await sharp(pixels, { raw: { width, height, channels: 4 } })
    .extend(edges)
    .raw()
    .toBuffer();
  return { file, pixels: extended, width: width + 2 * BLEED, height: height + 2 * BLEED };
}

/** An image's pixels, with the bleed around them. */
export async function readPicture(root: string, file: Assets.ImageFile): Promise<Picture> {
  const path = join(root, file.path);
  const input = isSvg(file) ? await drawSvg(root, file) : path;
  const { data, info } = await withImage(path, (sharp) =>
    sharp(input).autoOrient().toColourspace("srgb").ensureAlpha().raw().toBuffer({ resolveWithObject: true }),
  );
  return withBleed({ file, pixels: data, width: info.width, height: info.height });
}

/** Lays pictures out on as few pages as hold them. */
export async function packPages(pictures: readonly Picture[], side: number): Promise<Page[]> {
  const sharp = await loadSharp();
  const packer = new MaxRectsPacker(side, side, 0, { smart: true, pot: false, allowRotation: false });
  for (const picture of pictures.toSorted((a, b) => Math.max(b.width, b.height) - Math.max(a.width, a.height))) {
    packer.add(picture.width, picture.height, picture);
  }
  return Promise.all(
    packer.bins.map(async ({ width, height, rects }) => {
      const page = Buffer.alloc(width * height * 4);
      const frames = rects.map(({ x, y, data }) => {
        const picture: Picture = data;
        // Copied, not composited, which would change the colours of half-transparent pixels.
        for (let row = 0; row < picture.height; row++) {
          picture.pixels.copy(
            page,
            ((y + row) * width + x) * 4,
            row * picture.width * 4,
            (row + 1) * picture.width * 4,
          );
        }
        const { key, borders } = picture.file;
        const box = {
          x: x + BLEED,
          y: y + BLEED,
          width: picture.width - 2 * BLEED,
          height: picture.height - 2 * BLEED,
        };
        return [key, { ...box, ...(borders && { borders }) }] as const;
      });
      const png = await sharp(page, { raw: { width, height, channels: 4 } })
        .png()
        .toBuffer();
      return { png, width, height, frames: Object.fromEntries(frames) };
    }),
  );
}
