import { CanvasSource, Rectangle, Texture, type TextureSourceOptions } from "pixi.js";
import type { Rect } from "../types.ts";

/** Every WebGL 2 and WebGPU device in use takes a texture of this side. */
export const MAX_SIDE = 4096;
/** A tile overlaps its neighbours by this much, so that smoothing shows no seam. */
const MARGIN = 16;
const STEP = 2048 - 2 * MARGIN;

/** A part of one tile, and where it lies in the region that was asked for. */
export type Piece = { readonly texture: Texture; readonly x: number; readonly y: number };

export const isLarge = ({ width, height }: ImageBitmap): boolean => Math.max(width, height) > MAX_SIDE;

/** A picture that is too large for one texture. Each tile is copied out when it is first drawn. */
export class LargePicture {
  readonly #bitmap: ImageBitmap;
  readonly #options: TextureSourceOptions;
  readonly #sources = new Map<string, CanvasSource>();

  constructor(bitmap: ImageBitmap, options: TextureSourceOptions) {
    this.#bitmap = bitmap;
    this.#options = options;
  }

  /** The textures are the caller's to destroy, without their sources. */
  pieces({ x, y, width, height }: Rect): Piece[] {
    const pieces: Piece[] = [];
    const [right, bottom] = [Math.min(x + width, this.#bitmap.width), Math.min(y + height, this.#bitmap.height)];
    for (let top = Math.max(0, Math.floor(y / STEP) * STEP); top < bottom; top += STEP) {
      for (let left = Math.max(0, Math.floor(x / STEP) * STEP); left < right; left += STEP) {
        const tile = this.#tileAt(left, top);
        const [fromX, fromY] = [Math.max(x, left), Math.max(y, top)];
        const size = [Math.min(right, left + STEP) - fromX, Math.min(bottom, top + STEP) - fromY];
        const frame = new Rectangle(fromX - tile.x, fromY - tile.y, ...size);
        pieces.push({ texture: new Texture({ source: this.#copy(tile, 1), frame }), x: fromX - x, y: fromY - y });
      }
    }
    return pieces;
  }

  /** All of it at a lower resolution, for what cannot be drawn in pieces. */
  reduced(): CanvasSource {
    const { width, height } = this.#bitmap;
    return this.#copy({ x: 0, y: 0, width, height }, 2 ** -Math.ceil(Math.log2(Math.max(width, height) / MAX_SIDE)));
  }

  destroy(): void {
    for (const source of this.#sources.values()) source.destroy();
  }

  #tileAt(left: number, top: number): Rect {
    const [x, y] = [Math.max(0, left - MARGIN), Math.max(0, top - MARGIN)];
    const { width, height } = this.#bitmap;
    return {
      x,
      y,
      width: Math.min(width, left + STEP + MARGIN) - x,
      height: Math.min(height, top + STEP + MARGIN) - y,
    };
  }

  #copy({ x, y, width, height }: Rect, resolution: number): CanvasSource {
    const known = this.#sources.get(`${x} ${y} ${resolution}`);
    if (known) return known;
    const size = { width: Math.ceil(width * resolution), height: Math.ceil(height * resolution) };
    const resource = Object.assign(document.createElement("canvas"), size);
    resource.getContext("2d")?.drawImage(this.#bitmap, x, y, width, height, 0, 0, size.width, size.height);
    const source = new CanvasSource({ ...this.#options, resource, resolution });
    this.#sources.set(`${x} ${y} ${resolution}`, source);
    return source;
  }
}
