import type { Frame } from "../../../../doors/index.ts";
import type { Assets } from "../../../../plugins/screen/assets/index.ts";
import type { Point } from "../../../../src/geometry/index.ts";
import type { Editor } from "../session.ts";

export type Asset = {
  readonly key: string;
  readonly kind: Assets.ManifestFile["kind"];
  readonly url: string;
  readonly path: string;
  /** The folder in `assets/` that its key puts it in. */
  readonly folder: string;
  readonly size?: Point;
  /** Where it lies, if it is one picture of a sheet. */
  readonly frame?: Frame;
  /** It has clips of its own. */
  readonly animated?: boolean;
};

const known = new WeakMap<object, readonly Asset[]>();

/** The address of a served file, which changes whenever the assets do, so that no old picture is kept. */
export function freshUrl(url: string, edition: Editor["edition"]): string {
  return `${new URL(url, location.origin).pathname}?${edition?.contentVersion}`;
}

/** The game's assets by key. The clips of a sheet count as part of its picture. */
export function assetsOf(edition: Editor["edition"]): readonly Asset[] {
  if (!edition) return [];
  const found = known.get(edition);
  if (found) return found;
  const files = Object.values(edition.content.manifest.bundles).flatMap((bundle) => bundle.files);
  const keys = new Set(files.map(({ key }) => key));
  const assets = files.flatMap((file): Asset[] => {
    const { key, kind, path } = file;
    const shown = file.kind === "font" ? (file.pages[0] ?? path) : path;
    const url = freshUrl(`/${shown.split("/").map(encodeURIComponent).join("/")}`, edition);
    const folder = path.includes("generated/")
      ? key.split(".").slice(0, -1).join("/")
      : path.split("/").slice(1, -1).join("/");
    const asset = { key, kind, url, path, folder };
    if (file.kind !== "image") return key.endsWith(".json") && keys.has(key.slice(0, -".json".length)) ? [] : [asset];
    const size = [file.width ?? 1, file.height ?? 1] as const;
    const frames = Object.entries(file.frames ?? {}).map(([key, { x, y, width, height }]): Asset => {
      return {
        ...asset,
        key,
        size: [width, height],
        frame: { url, size, crop: [x, y, width, height], anchor: [0.5, 1] },
      };
    });
    return [{ ...asset, size, animated: keys.has(`${key}.json`) }, ...frames];
  });
  known.set(
    edition,
    assets.sort((a, b) => a.key.localeCompare(b.key, "en", { numeric: true })),
  );
  return assets;
}
