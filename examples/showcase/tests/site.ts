import { fileURLToPath } from "node:url";
import { emitManifest, scanAssets } from "inkgate/assets";

const root = fileURLToPath(new URL("..", import.meta.url));

export const entry = new URL("./page.ts", import.meta.url);
/** What to serve beside the page: the game's folder, and the manifest of its assets. */
export const site = { root, files: { "assets.json": emitManifest(await scanAssets({ root })) } };
