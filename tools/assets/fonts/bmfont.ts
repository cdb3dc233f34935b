import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parseBitmapFont } from "../../../plugins/screen/text/index.ts";
import { InkgateError } from "../../../src/kernel/index.ts";
import { fileBeside } from "../beside.ts";
import { hashedName } from "../hashed-name.ts";
import { withImage } from "../images.ts";
import { type AssetFile, type Imported, MADE_FOLDERS, type Made } from "../made.ts";

/** BMFont's 8-bit pages are white on black. As a picture that would be a black box, so its brightness becomes its alpha. */
function withAlpha(file: string): Promise<Buffer | undefined> {
  return withImage(file, async (sharp) => {
    const page = sharp(await readFile(file));
    const [{ width, height }, { isOpaque }] = await Promise.all([page.metadata(), page.stats()]);
    if (!isOpaque) return undefined;
    const alpha = await page.removeAlpha().greyscale().png().toBuffer();
    return sharp({ create: { width, height, channels: 3, background: "white" } })
      .joinChannel(alpha)
      .png()
      .toBuffer();
  });
}

/** A `.fnt` file and its pages. It is read as the game will read it, so that one that builds is drawn. */
export async function importBitmapFont({ root, key, path, siblings }: AssetFile): Promise<Imported> {
  const text = new TextDecoder().decode(await readFile(join(root, path)));
  const fix = "Export it with the descriptor as text or XML, and its pages as PNG with no packed channels.";
  if (/^BMF/.test(text)) throw new InkgateError("It is a binary BMFont file.", fix);
  if (/\bpacked="?1/.test(text)) throw new InkgateError("Its letters are packed into colour channels.", fix);
  const names = Array.from(text.matchAll(/\bpage\s+id="?\d+"?\s+file="([^"]+)"/g), ([, name = ""]) => name);
  if (names.length === 0) throw new InkgateError("It names no page.", fix);
  const sources = names.map((name) => {
    const page = fileBeside(path, name, siblings);
    if (page === undefined) throw new InkgateError(`Its page "${name}" is not there.`, "Put that image beside it.");
    if (/\.(tga|dds)$/i.test(page)) throw new InkgateError(`No browser reads its page "${name}".`, fix);
    return page;
  });
  const { range } = parseBitmapFont(text, key);
  const made = new Map<string, Made>();
  const pages: string[] = [];
  for (const source of sources) {
    const png = range > 0 ? undefined : await withAlpha(join(root, source));
    pages.push(png ? `${MADE_FOLDERS.fonts}/${hashedName(key, png, ".png")}` : source);
    if (png) made.set(pages.at(-1) as string, png);
  }
  return { entries: [{ kind: "font", key, path, pages }], sources, made };
}
