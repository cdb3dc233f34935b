import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Assets } from "../../plugins/screen/assets/index.ts";
import { InkgateError, isRecord, messageOf } from "../../src/kernel/index.ts";

export type Declared = Assets.BundleSpec & { readonly name: string };

/** The bundles that the `assets.ts` beside an `assets/` folder exports, in written order. */
export async function declaredBundles(root: string, folder: string): Promise<Declared[]> {
  const file = resolve(root, folder, "../assets.ts");
  if (!existsSync(file)) return [];
  let exported: Record<string, unknown>;
  try {
    // The query keeps a long-running process from reading an old copy.
    exported = await import(`${pathToFileURL(file).href}?at=${Math.round((await stat(file)).mtimeMs)}`);
  } catch (cause) {
    const fix =
      "Keep it to `export const bundles = defineBundles({ ... })`, with no value imported from generated files.";
    throw new InkgateError(`${file} could not be loaded: ${messageOf(cause)}`, fix, { cause });
  }
  return [...new Set(Object.values(exported))]
    .filter(isRecord)
    .flatMap((bundles) => Object.entries(bundles))
    .flatMap(([name, spec]) => (isRecord(spec) && "tier" in spec ? [{ ...(spec as Assets.BundleSpec), name }] : []));
}
