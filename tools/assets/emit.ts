import { join, relative, sep } from "node:path";
import type { Assets } from "../../plugins/screen/assets/index.ts";
import { withFiles, withPaths } from "./made.ts";
import type { Scan } from "./scan.ts";

/** Near the start of each file that the command writes. A file without it is a maker's own. */
export const MARK = "Written by `inkgate assets`";

function union(name: string, members: readonly string[]): string {
  const lines = members.map((member) => `\n  | ${JSON.stringify(member)}`);
  return `export type ${name} =${lines.join("") || " never"};\n`;
}

/** The module with the types `AssetKey` and `BundleKey`, for `defineGame`. */
export function emitKeys({ keys, manifest }: Scan): string {
  const bundles = Object.keys(manifest.bundles).sort();
  return `// ${MARK} from the asset folders. Change those, not this.\n\n${union("AssetKey", keys)}\n${union("BundleKey", bundles)}`;
}

export function manifestText(manifest: Assets.Manifest): string {
  return `${JSON.stringify({ note: `${MARK}.`, ...manifest }, null, 2)}\n`;
}

/** The manifest as JSON, with paths that start from the `folder` that it will lie in. */
export function emitManifest({ root, manifest }: Scan, folder: string = root): string {
  const move = (path: string): string => relative(folder, join(root, path)).replaceAll(sep, "/");
  return manifestText(withFiles(manifest, (file) => withPaths(file, move)));
}
