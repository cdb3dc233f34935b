import { metrics } from "../../../fonts/metrics.ts";
import { hexHash, messageOf } from "../../../src/kernel/index.ts";
import type { Assets } from "../assets/index.ts";
import { type BitmapFont, parseBitmapFont } from "./bmfont.ts";
import type { FontMetrics } from "./types.ts";

/** A font whose pages are the images `<key>#0`, `<key>#1` and so on. */
export type Atlas = BitmapFont & { readonly key: string };

const SYSTEM_FAMILIES = '"Noto Sans", system-ui, sans-serif';

type Shipped = keyof typeof metrics;
const isShipped = (font: string): font is Shipped => Object.hasOwn(metrics, font);
const shippedKey = (font: string): string => `inkgate.font-${font}`;

function unpack(font: Shipped): FontMetrics {
  const advances = new Map<string, number>();
  for (const [first, run] of Object.entries(metrics[font].advances)) {
    for (const [index, quarters] of run.entries())
      advances.set(String.fromCharCode(Number(first) + index), quarters / 4);
  }
  return { ...metrics[font], advances, kernings: new Map(), pixel: font === "pixel" ? 1 / 8 : undefined };
}

/**
 * The fonts of one app. The shipped ones can be measured at once, and their files are fetched when they are first
 * drawn. A game's own font stands in as the body font while it loads, and while it cannot be read.
 */
export class Fonts {
  readonly #assets: Assets.Api;
  readonly #onArrived: () => void;
  readonly #shipped = new Map<Shipped, FontMetrics>();
  readonly #atlases = new Map<string, Atlas>();
  readonly #loads = new Map<string, Promise<void>>();
  readonly #families = new Map<string, string>();
  #drawn = false;
  #listing: Promise<void> | undefined;

  constructor(assets: Assets.Api, onArrived: () => void) {
    this.#assets = assets;
    this.#onArrived = onArrived;
  }

  /** Tells `assets` where the shipped files are. */
  allowDrawing(): Promise<void> {
    this.#listing ??= this.#listShipped();
    return this.#listing;
  }

  /** A manifest that is still on its way has no font to fetch yet. */
  async preload(font: string): Promise<void> {
    await this.allowDrawing();
    if (isShipped(font) || this.#assets.has(font)) void this.load(font);
  }

  async #listShipped(): Promise<void> {
    const { urls } = await import("../../../fonts/urls.ts");
    const files = Object.entries(urls).map(
      ([font, [path = "", ...pages]]) => ({ kind: "font", key: shippedKey(font), path, pages, eager: 1 }) as const,
    );
    this.#assets.add("inkgate.fonts", { tier: "lazy", files });
    this.#drawn = true;
  }

  metrics(font: string): FontMetrics {
    if (!isShipped(font)) {
      this.load(font);
      return this.#atlases.get(font) ?? this.metrics("body");
    }
    const unpacked = this.#shipped.get(font) ?? unpack(font);
    this.#shipped.set(font, unpacked);
    return unpacked;
  }

  /** Nothing until it has arrived. */
  atlas(font: string): Atlas | undefined {
    if (isShipped(font) && !this.#drawn) return undefined;
    this.load(font);
    const broken = !isShipped(font) && this.#assets.status(font) === "missing";
    return this.#atlases.get(font) ?? (broken ? this.atlas("body") : undefined);
  }

  /** The CSS font families in which the browser draws what a font's atlas lacks. Nothing until they have arrived. */
  family(font: string): string | undefined {
    const key = `${font}#face`;
    if (!this.#drawn || !this.#assets.has(key)) return SYSTEM_FAMILIES;
    if (!this.#loads.has(key)) this.#loads.set(key, this.#fetchFace(key));
    return this.#families.get(key);
  }

  /** Loads the game's own fonts among these, whose metrics come only with their files. */
  async loadOwn(fonts: readonly string[]): Promise<void> {
    await Promise.all(fonts.filter((font) => !isShipped(font)).map((font) => this.load(font)));
  }

  load(font: string): Promise<void> {
    const loading = this.#loads.get(font) ?? this.#fetch(font);
    this.#loads.set(font, loading);
    return loading;
  }

  async settled(): Promise<void> {
    await Promise.all(this.#loads.values());
  }

  async #fetchFace(key: string): Promise<void> {
    const bytes = await this.#assets.fetch(key);
    const name = `inkgate-${hexHash(this.#assets.file(key)?.path ?? key)}`;
    try {
      if (bytes) document.fonts.add(await new FontFace(name, bytes).load());
    } catch (error) {
      this.#assets.reject(key, messageOf(error));
    }
    this.#families.set(key, `${name}, ${SYSTEM_FAMILIES}`);
    this.#onArrived();
  }

  async #fetch(font: string): Promise<void> {
    const key = isShipped(font) ? shippedKey(font) : font;
    const bytes = await this.#assets.fetch(key);
    if (!bytes) {
      const forget = this.#assets.onChange((changed) => {
        if (changed !== key || this.#assets.status(key) !== "ready") return;
        forget();
        this.#loads.set(font, this.#fetch(font));
      });
    }
    try {
      if (bytes) this.#atlases.set(font, { ...parseBitmapFont(new TextDecoder().decode(bytes), font), key });
    } catch (error) {
      this.#assets.reject(key, messageOf(error));
    }
    this.#onArrived();
  }
}
