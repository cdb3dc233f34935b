import { readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import * as v from "valibot";
import type { Assets } from "../../../plugins/screen/assets/index.ts";
import { readAseprite } from "../../../plugins/screen/assets/index.ts";
import { InkgateError, messageOf } from "../../../src/kernel/index.ts";
import type { Page } from "../atlas.ts";
import { fileBeside } from "../beside.ts";
import { describeFile } from "../describe-file.ts";
import { hashedName } from "../hashed-name.ts";
import { type AssetFile, type Imported, MADE_FOLDERS } from "../made.ts";
import { redraw, type SourcePage } from "./redraw.ts";
import { byName, clipsOf, type PackedSheet, readTexturePacker } from "./texture-packer.ts";

const APP = /"app"\s*:\s*"[^"]*(aseprite|libresprite|texturepacker|free-tex-packer)/i;
const IMAGE_TYPES = [".png", ".webp", ".jpg", ".jpeg"];

const textOf = async (root: string, path: string): Promise<string> =>
  new TextDecoder().decode(await readFile(join(root, path)));

/** A sheet as entries of the manifest: an image, and its clips. Nothing if neither Aseprite nor TexturePacker wrote the file. */
export async function importSheet(file: AssetFile): Promise<Imported | undefined> {
  const text = await textOf(file.root, file.path);
  const app = APP.exec(text)?.[1];
  // Exporters write their name last, so an export that was cut short has none.
  if (app === undefined && !(hasTwinImage(file) && !isJson(text))) return undefined;
  try {
    return await (/packer/i.test(app ?? "") ? importPacked(file, text) : importAseprite(file, text));
  } catch (cause) {
    if (cause instanceof InkgateError) throw cause;
    const place = v.isValiError(cause) ? v.getDotPath(cause.issues[0]) : null;
    const problem = `It cannot be read as a sprite sheet${place ? `, at ${place}` : ""}: ${messageOf(cause)}.`;
    throw new InkgateError(problem, "Export it again.", { cause });
  }
}

function hasTwinImage({ path, siblings }: AssetFile): boolean {
  return IMAGE_TYPES.some((type) => fileBeside(path, posix.parse(path).name + type, siblings) !== undefined);
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Exporters record the image's path on the artist's machine, or none, and files get renamed in pairs. */
function imageOf({ path, siblings }: AssetFile, named: string | undefined): string {
  const stem = posix.parse(path).name;
  const names = [...(named ? [named, named.replace(/.*[\\/]/, "")] : []), ...IMAGE_TYPES.map((type) => stem + type)];
  const found = names.map((name) => fileBeside(path, name, siblings)).find((file) => file !== undefined);
  if (found === undefined) throw new InkgateError("Its image is not there.", `Put it beside it, as ${stem}.png.`);
  return found;
}

/** The stage reads Aseprite's JSON as it is. It keeps its extension in its key if its image has the same name. */
async function importAseprite(file: AssetFile, text: string): Promise<Imported> {
  const { root, key, path } = file;
  const { frames } = readAseprite(new TextEncoder().encode(text));
  const image = imageOf(file, JSON.parse(text).meta.image);
  const { width = 0, height = 0 } = (await describeFile(root, key, image)) as Assets.ImageFile;
  if (frames.some(({ region }) => region.x + region.width > width || region.y + region.height > height)) {
    throw new InkgateError(`Its frames lie outside ${image}, which is ${width}×${height}.`, "Export the two together.");
  }
  const stemOf = (name: string): string => name.slice(0, name.lastIndexOf(".")).normalize().toLowerCase();
  const own = stemOf(image) === stemOf(path) ? `${key}.json` : key;
  return { entries: [{ kind: "data", key: own, path }], sources: [path], made: new Map() };
}

/** The newest drawing of each sheet, which spares `dev` the work when some other file changes. */
const drawn = new Map<string, { name: string; page: Page }>();

async function importPacked(file: AssetFile, text: string): Promise<Imported> {
  const { root, path, siblings } = file;
  const parts = new Map<string, PackedSheet>([[path, readTexturePacker(JSON.parse(text))]]);
  for (const [from, { related }] of parts) {
    for (const name of related) {
      const other = fileBeside(from, name, siblings);
      if (other === undefined) throw new InkgateError(`Its page "${name}" is not there.`, "Put that file beside it.");
      if (!parts.has(other)) parts.set(other, readTexturePacker(JSON.parse(await textOf(root, other))));
    }
  }
  const key = parts.size > 1 ? file.key.replace(/(?<=[^.\s_-])[\s_-]*\d+$/, "") : file.key;
  const pages = [...parts].flatMap(([from, part]) =>
    part.pages.map(({ image, frames }): SourcePage => ({ path: imageOf({ ...file, path: from }, image), frames })),
  );
  const names = pages.flatMap(({ frames }) => frames.map(({ name }) => name)).sort(byName);
  const twice = names.find((name, index) => name === names[index + 1]);
  if (twice !== undefined)
    throw new InkgateError(`Two of its frames are named "${twice}".`, "Rename one, and export it again.");
  if (names.length === 0) throw new InkgateError("It has no frames.", "Export it again, or remove it.");
  const clips = clipsOf(names, Object.assign({}, ...Array.from(parts.values(), ({ animations }) => animations)));

  const images = await Promise.all(pages.map((page) => readFile(join(root, page.path))));
  const name = hashedName(key, Buffer.concat([Buffer.from(JSON.stringify(pages)), ...images]), ".png");
  const earlier = drawn.get(join(root, path));
  const page = earlier?.name === name ? earlier.page : await redraw(root, pages);
  drawn.set(join(root, path), { name, page });

  const { png, width, height } = page;
  const frames = Object.fromEntries(Object.entries(page.frames).map(([frame, box]) => [`${key}.${frame}`, box]));
  const json = clipsJson(page, clips);
  const [imagePath, jsonPath] = [
    `${MADE_FOLDERS.sheets}/${name}`,
    `${MADE_FOLDERS.sheets}/${hashedName(key, json, ".json")}`,
  ];
  return {
    entries: [
      { kind: "image", key, path: imagePath, width, height, frames },
      { kind: "data", key: `${key}.json`, path: jsonPath },
    ],
    sources: [...parts.keys(), ...pages.map((source) => source.path)],
    made: new Map([
      [imagePath, png],
      [jsonPath, Buffer.from(json)],
    ]),
  };
}

/** Clips in Aseprite's format, the one that the stage reads. */
function clipsJson(page: Page, clips: ReadonlyMap<string, readonly string[]>): string {
  const frames: object[] = [];
  const frameTags = Array.from(clips, ([name, members]) => {
    for (const filename of members) {
      const { x, y, width: w, height: h } = page.frames[filename] as Assets.Rect;
      frames.push({ filename, frame: { x, y, w, h } });
    }
    return { name, from: frames.length - members.length, to: frames.length - 1 };
  });
  return JSON.stringify({ frames, meta: { frameTags } });
}
