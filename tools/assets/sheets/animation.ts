import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { SHEET_SUFFIX } from "../../../plugins/screen/assets/index.ts";
import { withBleed } from "../atlas.ts";
import { hashedName } from "../hashed-name.ts";
import { withImage } from "../images.ts";
import { type AssetFile, type Imported, MADE_FOLDERS } from "../made.ts";
import { type Cel, clipsJson } from "./clips-json.ts";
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
  const json = clipsJson(new Map([["idle", cels]]), loop || undefined);
  const [image, clips] = [name, hashedName(key, json, ".json")].map((one) => `${MADE_FOLDERS.sheets}/${one}`) as [
    string,
    string,
  ];
  const frames = { [key]: page.frames[0] as Cel };
  return {
    entries: [
      { kind: "image", key: key + SHEET_SUFFIX, path: image, width: page.width, height: page.height, frames },
      { kind: "data", key: `${key}.json`, path: clips },
    ],
    sources: [path],
    made: new Map([
      [image, page.png],
      [clips, json],
    ]),
  };
}
