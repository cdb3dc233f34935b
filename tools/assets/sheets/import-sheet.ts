import { readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import * as v from "valibot";
import { type Assets, readAseprite } from "../../../plugins/screen/assets/index.ts";
import { InkgateError, messageOf } from "../../../src/kernel/index.ts";
import { fileBeside, folded } from "../beside.ts";
import { describeFile } from "../describe-file.ts";
import { hashedName } from "../hashed-name.ts";
import type { AssetFile, Imported } from "../made.ts";
import { misexport } from "./aseprite-export.ts";
import { type Cel, madeSheet } from "./made-sheet.ts";
import { drawOnce, redraw, type SourcePage } from "./redraw.ts";
import { byName, clipsOf, type PackedSheet, readTexturePacker } from "./texture-packer.ts";

const APP = /"app"\s*:\s*"[^"]*(aseprite|libresprite|texturepacker|free-tex-packer)/i;
const IMAGE_TYPES = [".png", ".webp", ".jpg", ".jpeg", ".gif"];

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
  const json = JSON.parse(text);
  const doubt = json.frames && json.meta ? misexport(json) : undefined;
  // With no tags, the game may be naming the frames by their places.
  if (doubt && json.meta.frameTags?.length > 0) throw doubt;
  const { frames } = readAseprite(new TextEncoder().encode(text));
  const image = imageOf(file, json.meta.image);
  const { width = 0, height = 0 } = (await describeFile(root, key, image)) as Assets.ImageFile;
  if (frames.some(({ region }) => region.x + region.width > width || region.y + region.height > height)) {
    throw new InkgateError(`Its frames lie outside ${image}, which is ${width}×${height}.`, "Export the two together.");
  }
  const stemOf = (name: string): string => folded(name.slice(0, name.lastIndexOf(".")));
  const own = stemOf(image) === stemOf(path) ? `${key}.json` : key;
  return { entries: [{ kind: "data", key: own, path }], sources: [path], made: new Map(), warning: doubt?.message };
}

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

  const images = await Promise.all(pages.map((source) => readFile(join(root, source.path))));
  const name = hashedName(key, Buffer.concat([Buffer.from(JSON.stringify(pages)), ...images]), ".png");
  const page = await drawOnce(join(root, path), name, () => redraw(root, pages));

  const packed = pages.flatMap(({ frames }) => frames);
  // Exporters write the middle for a pivot that nobody has set, and a figure stands on its feet.
  const pivoted = packed.some(({ pivot }) => pivot && (pivot.x !== 0.5 || pivot.y !== 0.5));
  const cels = new Map(
    packed.map(({ name, pivot, scale }) => [
      name,
      { ...(page.frames[name] as Cel), ...(pivoted && pivot && { pivot }), ...(scale !== 1 && { scale }) },
    ]),
  );
  const frames = Object.fromEntries(Array.from(cels, ([frame, cel]) => [`${key}.${frame}`, cel]));
  const celsOf = (members: readonly string[]): Cel[] => members.map((member) => cels.get(member) as Cel);
  const sheet = {
    name,
    page,
    image: { key, frames },
    clips: new Map(Array.from(clips, ([clip, members]) => [clip, celsOf(members)])),
  };
  return { ...madeSheet(key, sheet), sources: [...parts.keys(), ...pages.map((source) => source.path)] };
}
