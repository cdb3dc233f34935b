import { CanvasSource, ImageSource, Rectangle, Texture, type TextureSource } from "pixi.js";
import type { Assets } from "../../assets/index.ts";
import type { Rect } from "../types.ts";
import { dropGlyphShader } from "./glyph-shader.ts";
import { isLarge, LargePicture } from "./large-pictures.ts";

/** An image that can be drawn. A missing one has its own size and the placeholder's texture. */
export type Picture = Assets.ImageInfo & { readonly texture: Texture; readonly large?: LargePicture };

const CHECKS = 4;

function drawPlaceholder(): Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width: CHECKS, height: CHECKS });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  for (let y = 0; y < CHECKS; y++) {
    for (let x = 0; x < CHECKS; x++) {
      context.fillStyle = (x + y) % 2 ? "#2b2233" : "#c84bc8";
      context.fillRect(x, y, 1, 1);
    }
  }
  return new Texture({ source: new CanvasSource({ resource: canvas, scaleMode: "nearest" }) });
}

/** A part of a texture. */
export function cut({ source, frame }: Texture, { x, y, width, height }: Rect): Texture {
  return new Texture({ source, frame: new Rectangle(frame.x + x, frame.y + y, width, height) });
}

/** The textures of the images that `assets` has decoded: one source for each file. */
export class Textures {
  readonly sources = new Map<ImageBitmap, TextureSource | LargePicture>();
  readonly #pictures = new Map<string, Picture>();
  readonly #assets: Assets.Api;
  readonly #pixelArt: boolean;
  #placeholder: Texture | undefined;

  constructor(assets: Assets.Api, pixelArt: boolean) {
    this.#assets = assets;
    this.#pixelArt = pixelArt;
  }

  /** Nothing while the image loads. */
  get(key: string): Picture | undefined {
    const image = this.#assets.image(key);
    const picture = this.#pictures.get(key);
    if (picture && picture.bitmap === image.bitmap && picture.status === image.status) return picture;
    const made = this.#pictureOf(image);
    if (made) this.#pictures.set(key, made);
    else this.#pictures.delete(key);
    return this.#pictures.get(key);
  }

  /** Frees the sources of the bitmaps that `assets` has closed, or all of them. */
  sweep(all = false): void {
    const gone = (bitmap: ImageBitmap | undefined): boolean => all || bitmap?.width === 0;
    for (const [key, { bitmap }] of this.#pictures) if (gone(bitmap)) this.#pictures.delete(key);
    for (const [bitmap, source] of this.sources) {
      if (!gone(bitmap)) continue;
      this.sources.delete(bitmap);
      if (!(source instanceof LargePicture)) dropGlyphShader(source);
      source.destroy();
    }
  }

  #pictureOf(image: Assets.ImageInfo): Picture | undefined {
    const { status, bitmap, frame, fontPage } = image;
    if (status === "missing") {
      this.#placeholder ??= drawPlaceholder();
      return { ...image, texture: this.#placeholder };
    }
    if (!bitmap) return undefined;
    const options = {
      scaleMode: this.#pixelArt && !fontPage ? "nearest" : "linear",
      alphaMode: fontPage ? "no-premultiply-alpha" : "premultiply-alpha-on-upload",
      // Smaller copies would blur a font's distances, and bleed an atlas's frames into each other.
      autoGenerateMipmaps: !(this.#pixelArt || fontPage || frame),
    } as const;
    const source =
      this.sources.get(bitmap) ??
      (isLarge(bitmap) && !fontPage
        ? new LargePicture(bitmap, options)
        : new ImageSource({ ...options, resource: bitmap }));
    this.sources.set(bitmap, source);
    const part = frame && { frame: new Rectangle(frame.x, frame.y, frame.width, frame.height) };
    if (!(source instanceof LargePicture)) return { ...image, texture: new Texture({ source, ...part }) };
    let reduced: Texture | undefined;
    return {
      ...image,
      large: source,
      get texture() {
        reduced ??= new Texture({ source: source.reduced(), ...part });
        return reduced;
      },
    };
  }
}
