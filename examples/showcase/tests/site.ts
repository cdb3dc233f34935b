import { fileURLToPath } from "node:url";
import { emitManifest, readPath, scanAssets } from "inkgate/assets";

const root = fileURLToPath(new URL("..", import.meta.url));

export const entry = new URL("./page.ts", import.meta.url);
const scan = await scanAssets({ root });
const made = await Promise.all(Array.from(scan.made.keys(), async (path) => [path, await readPath(scan, path)]));
/** What to serve beside the page: the game's folder, the manifest of its assets, and what is made of its sheets and fonts. */
export const site = { root, files: { "assets.json": emitManifest(scan), ...Object.fromEntries(made) } };
