import type { Assets } from "../../../plugins/screen/assets/index.ts";
import type { Page } from "../atlas.ts";
import { hashedName } from "../hashed-name.ts";
import { type Imported, MADE_FOLDERS } from "../made.ts";

export type Cel = Assets.Frame & { readonly duration?: number };

export type MadeSheet = {
  /** The name of the page's file. */
  readonly name: string;
  readonly page: Page;
  /** The page's own key, and its frames by theirs. */
  readonly image: Pick<Assets.ImageFile, "key" | "frames">;
  readonly clips: ReadonlyMap<string, readonly Cel[]>;
  /** Without it the clips loop. */
  readonly repeat?: number | undefined;
};

/** Clips in Aseprite's format, the one that the stage reads. */
function clipsJson({ clips, repeat }: MadeSheet): Buffer {
  const frames: object[] = [];
  const frameTags = Array.from(clips, ([name, cels]) => {
    for (const { x, y, width: w, height: h, pivot, scale, duration } of cels)
      frames.push({ frame: { x, y, w, h }, pivot, scale, duration });
    return { name, from: frames.length - cels.length, to: frames.length - 1, repeat };
  });
  return Buffer.from(JSON.stringify({ frames, meta: { frameTags } }));
}

/** A sheet that has been drawn anew, as entries of the manifest and their files. */
export function madeSheet(key: string, sheet: MadeSheet): Pick<Imported, "entries" | "made"> {
  const [json, { png, width, height }] = [clipsJson(sheet), sheet.page];
  const imagePath = `${MADE_FOLDERS.sheets}/${sheet.name}`;
  const jsonPath = `${MADE_FOLDERS.sheets}/${hashedName(key, json, ".json")}`;
  return {
    entries: [
      { kind: "image", path: imagePath, width, height, ...sheet.image },
      { kind: "data", key: `${key}.json`, path: jsonPath },
    ],
    made: new Map([
      [imagePath, png],
      [jsonPath, json],
    ]),
  };
}
