import { InkgateError, isRecord } from "../../../src/kernel/index.ts";
import { checkTier } from "./define.ts";
import type { Manifest, ManifestBundle, ManifestFile, Status, Tier } from "./types.ts";

export type Bundle = { readonly name: string; tier: Tier; readonly entries: Entry[]; holds: number };

/** One file, and how far it has loaded. */
export type Entry = {
  readonly file: ManifestFile;
  readonly bundle: Bundle;
  readonly fontPage: boolean;
  readonly pages: readonly Entry[];
  status: Status;
  loading?: Promise<void> | undefined;
  bytes?: Uint8Array<ArrayBuffer> | undefined;
  bitmap?: ImageBitmap | undefined;
  /** The bytes of memory that it takes. */
  size: number;
  /** When it was last asked for, on a clock that counts requests. */
  used: number;
};

export const filesOf = ({ bundles }: Manifest): ManifestFile[] => Object.values(bundles).flatMap(({ files }) => files);

/** The keys that a file answers to: its own, and those of its frames. */
export function keysOf(file: ManifestFile): string[] {
  return [file.key, ...Object.keys((file.kind === "image" && file.frames) || {})];
}

/** Every bundle and file that the game knows of. */
export class Catalogue {
  readonly bundles = new Map<string, Bundle>();
  readonly entries = new Map<string, Entry>();

  add(name: string, { tier, files }: ManifestBundle): Bundle {
    checkTier(name, tier);
    const bundle = this.bundles.get(name) ?? { name, tier, entries: [], holds: 0 };
    this.bundles.set(name, bundle);
    for (const file of files) {
      const { pages = [], eager, face } = file.kind === "font" ? file : {};
      const parts = pages
        .map((path, index) => this.#enter(bundle, { kind: "image", key: `${file.key}#${index}`, path }, true, []))
        .slice(0, eager);
      if (face) this.#enter(bundle, { kind: "data", key: `${file.key}#face`, path: face }, false, []);
      bundle.entries.push(...parts, this.#enter(bundle, file, false, parts));
    }
    return bundle;
  }

  addManifest(manifest: Manifest): void {
    if (!isRecord(manifest) || manifest.version !== 1 || !isRecord(manifest.bundles)) {
      throw new InkgateError("The asset manifest is not { version: 1, bundles }.", "Run `inkgate assets` to write it.");
    }
    for (const [name, contents] of Object.entries(manifest.bundles)) this.add(name, contents);
  }

  #enter(bundle: Bundle, file: ManifestFile, fontPage: boolean, pages: readonly Entry[]): Entry {
    const entry: Entry = { file, bundle, fontPage, pages, status: "idle", size: 0, used: 0 };
    for (const key of keysOf(file)) {
      const other = this.entries.get(key)?.file.path;
      if (other) throw new InkgateError(`The asset key "${key}" means both ${other} and ${file.path}.`, "Rename one.");
      this.entries.set(key, entry);
    }
    return entry;
  }
}
