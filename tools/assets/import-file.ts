import { importCompanion, isCompanion } from "./companions.ts";
import { describeFile } from "./describe-file.ts";
import { importBitmapFont } from "./fonts/bmfont.ts";
import { importFont, OUTLINE_FONT } from "./fonts/import-font.ts";
import type { Letters } from "./fonts/letters.ts";
import type { AssetFile, Imported } from "./made.ts";
import { importAnimation } from "./sheets/animation.ts";
import { importSheet } from "./sheets/import-sheet.ts";

/** What one file comes to in the manifest, by its kind. `letters` gives those that the game's fonts have to keep. */
export async function importFile(file: AssetFile, letters: () => Promise<Letters>): Promise<Imported> {
  const { root, key, path } = file;
  if (isCompanion(key)) return importCompanion(file);
  const sheet = /\.json$/i.test(path) ? await importSheet(file) : undefined;
  if (sheet) return sheet;
  const entry = await describeFile(root, key, path);
  const animation = /\.(gif|webp)$/i.test(path) ? await importAnimation(file) : undefined;
  if (animation) return animation;
  if (OUTLINE_FONT.test(path)) return importFont(file, await letters());
  return /\.fnt$/i.test(path) ? importBitmapFont(file) : { entries: [entry], sources: [], made: new Map() };
}
