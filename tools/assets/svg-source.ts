import { existsSync, readdirSync, realpathSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import { InkgateError } from "../../src/kernel/index.ts";
import { folded } from "./beside.ts";
import { withImage } from "./images.ts";

const MAX_BYTES = 200 * 1024 * 1024;
const MAX_DEPTH = 8;
const COMMENT_OR_LINK = /<!--[\s\S]*?-->|(<(?:\w+:)?(?:image|feImage)\b[^>]*?\s(?:\w+:)?href\s*=\s*)("[^"]*"|'[^']*')/g;
const ENTITIES: Record<string, string> = { "&amp;": "&", "&apos;": "'", "&quot;": '"', "&lt;": "<", "&gt;": ">" };

/** The picture that an SVG file links to. Editors record its path on the artist's machine, in any letter case. */
function linkedFile(root: string, file: string, link: string): string {
  const written = link.replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity).replaceAll("\\", "/");
  const wanted = written.replace(/(%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
  const name = folded(wanted.replace(/.*\//, ""));
  const onTheWeb = /^\w{2,}:\/\/[^/]/.test(wanted);
  for (const folder of onTheWeb ? [] : [resolve(dirname(file), dirname(wanted)), dirname(file)]) {
    const inside = existsSync(folder) && (realpathSync(folder) + sep).startsWith(realpathSync(root) + sep);
    const found = (inside ? readdirSync(folder, { withFileTypes: true }) : []).find((one) => folded(one.name) === name);
    if (found?.isFile()) return join(folder, found.name);
  }
  throw new InkgateError(
    `It shows the picture "${wanted.slice(0, 200)}", which is not in the game's folder.`,
    "Put that file beside it, or embed it.",
  );
}

async function asDataUrl(root: string, file: string, depth: number): Promise<string> {
  if (/\.svg$/i.test(file))
    return `data:image/svg+xml;base64,${(await svgSource(root, file, depth + 1)).toString("base64")}`;
  const png = await withImage(relative(root, file), (sharp) => sharp(file).autoOrient().png().toBuffer());
  return `data:image/png;base64,${png.toString("base64")}`;
}

/** An SVG file as sharp can draw it: known by its first bytes, and with the pictures that it links to inside it. */
export async function svgSource(root: string, file: string, depth = 0): Promise<Buffer> {
  if (depth > MAX_DEPTH) throw new InkgateError("Its linked pictures link to each other.", "Embed one of them.");
  // One character a byte, so that the file's own encoding passes through.
  const text = (await readFile(file, "latin1")).replace(/^(\xef\xbb\xbf)?\s*/, "").replaceAll("\r\n", "\n");
  const parts: string[] = [];
  let [done, size] = [0, text.length];
  for (const { 0: whole, 1: start, 2: quoted, index } of text.matchAll(COMMENT_OR_LINK)) {
    if (quoted === undefined || /^.\s*(data:|#|.$)/.test(quoted)) continue;
    const link = Buffer.from(quoted.slice(1, -1), "latin1").toString();
    const url = await asDataUrl(root, linkedFile(root, file, link), depth);
    parts.push(text.slice(done, index), `${start}"${url}"`);
    [done, size] = [index + whole.length, size + url.length];
    if (size > MAX_BYTES) break;
  }
  if (size > MAX_BYTES) throw new InkgateError(`It comes to over ${MAX_BYTES / 2 ** 20} MB.`, "Export it as PNG.");
  // libvips knows the format by "<svg" in the first kilobyte, which a licence or a DOCTYPE can fill.
  const marked = [...parts, text.slice(done)].join("").replace(/^(<\?xml[^>]*>)?/, "$1<!--<svg-->");
  return Buffer.from(marked, "latin1");
}
