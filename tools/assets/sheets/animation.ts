import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { SHEET_SUFFIX } from "../../../plugins/screen/assets/index.ts";
import { withBleed } from "../atlas.ts";
import { hashedName } from "../hashed-name.ts";
import { withImage } from "../images.ts";
import type { AssetFile, Imported } from "../made.ts";
import { type Cel, madeSheet } from "./made-sheet.ts";
import { drawOnce, onOnePage } from "./redraw.ts";

/** Browsers show a frame of this many milliseconds or fewer for a tenth of a second, and files rely on that. */
const TOO_SHORT = 10;

/** An animated GIF or WebP file as a sheet with one clip. Its own key is its first frame. Nothing for a still one. */
export async function importAnimation({ root, key, path }: AssetFile): Promise<Imported | undefined> {
  const file = join(root, path);
  const bytes = await readFile(file);
  const { pages = 1, width, height, delay = [], loop } = await withImage(file, (sharp) => sharp(bytes).metadata());
  if (pages === 1) return undefined;
  const name = hashedName(key, bytes, ".png");
  const page = await drawOnce(file, name, () =>
    onOnePage(new Array(pages).fill({ width, height }), async () => {
      const all = await withImage(file, (sharp) => sharp(bytes, { animated: true }).ensureAlpha().raw().toBuffer());
      const size = width * height * 4;
      return Promise.all(
        Array.from({ length: pages }, (_, n) =>
          withBleed({ file: { key: `${n}` }, pixels: all.subarray(n * size, (n + 1) * size), width, height }),
        ),
      );
    }),
  );
  const cels = Array.from({ length: pages }, (_, n) => {
    const ms = delay[n] ?? 0;
    return { ...(page.frames[n] as Cel), duration: ms > TOO_SHORT ? ms : 100 };
  });
  const image = { key: key + SHEET_SUFFIX, frames: { [key]: page.frames[0] as Cel } };
  const clips = new Map([["idle", cels]]);
  return { ...madeSheet(key, { name, page, image, clips, repeat: loop || undefined }), sources: [path] };
}
