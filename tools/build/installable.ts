import { readFile } from "node:fs/promises";
import { basename, dirname, extname } from "node:path";
import { hashText, messageOf } from "../../src/kernel/index.ts";
import { hashedName, loadSharp, svgSource } from "../assets/index.ts";
import { BACKGROUND } from "../page/index.ts";
import type { Release } from "./write-release.ts";

export const APP_MANIFEST = "manifest.webmanifest";

export type Identity = {
  readonly id: string;
  readonly title: string;
  /** The path of the maker's icon. */
  readonly icon: string | undefined;
  /** Whether the engine's own icon is wanted as PNG files too, which iOS needs. */
  readonly adventure: boolean;
};
export type Installable = {
  /** The URL of the tab's icon. */
  readonly icon: string;
  readonly head: string;
  readonly manifest: string;
  readonly warnings: readonly string[];
};

/** A keyhole, on a colour that the game's id picks. */
function defaultIcon(id: string): Buffer {
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 32 32">
<path d="M0 0h32v32H0" fill="hsl(${hashText(id) % 360},40%,24%)"/>
<path d="M13.8 16.5a5 5 0 1 1 4.4 0L20 25h-8z" fill="#f0c978"/></svg>`);
}

/** A small icon is pixel art, and stays sharp. */
async function squarePng(source: Buffer, side: number): Promise<Buffer> {
  const sharp = await loadSharp();
  const { width, format } = await sharp(source).metadata();
  const kernel = format !== "svg" && width <= 64 ? "nearest" : "lanczos3";
  return sharp(source).resize(side, side, { fit: "contain", background: "#0000", kernel }).png().toBuffer();
}

/** Adds the icons to a release, and gives what lets a browser install it as an app with its own window. */
export async function makeInstallable(
  release: Release,
  { id, title, icon, adventure }: Identity,
): Promise<Installable> {
  const put = (contents: Uint8Array, extension: string): string => {
    const path = `assets/${hashedName("icon", contents, extension)}`;
    release.set(path, contents);
    return path;
  };
  const drawn = (source: Buffer): Promise<Buffer[]> => Promise.all([192, 512].map((side) => squarePng(source, side)));
  const own = async (file: string): Promise<Buffer[]> =>
    drawn(await (/\.svg$/i.test(file) ? svgSource(dirname(file), file) : readFile(file)));
  const warnings: string[] = [];
  const instead = (error: unknown): Promise<Buffer[]> => {
    warnings.push(
      `${basename(icon ?? "")} cannot be drawn, so the installed game has a plain icon: ${messageOf(error)}`,
    );
    return drawn(defaultIcon(id));
  };
  const tab = icon ? put(await readFile(icon), extname(icon)) : put(defaultIcon(id), ".svg");
  const [small, large] = icon ? await own(icon).catch(instead) : adventure ? await drawn(defaultIcon(id)) : [];
  const icons =
    small && large
      ? [
          { src: put(small, ".png"), sizes: "192x192", type: "image/png" },
          { src: put(large, ".png"), sizes: "512x512", type: "image/png" },
        ]
      : [{ src: tab, sizes: "any", type: "image/svg+xml" }];
  const manifest = {
    // An id is relative to the origin, so a release at a new path is still the same app.
    id: `/inkgate/${encodeURIComponent(id)}`,
    name: title,
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: BACKGROUND,
    theme_color: BACKGROUND,
    icons,
  };
  const head = [
    `<link rel="manifest" href="${APP_MANIFEST}">`,
    `<link rel="apple-touch-icon" href="${icons[0]?.src}">`,
    `<meta name="theme-color" content="${BACKGROUND}">`,
  ].join("\n");
  return { icon: tab, head, manifest: JSON.stringify(manifest), warnings };
}
