import { type Art, type ClipSpec, framesOf, type SheetSpec } from "../../../src/adventure/index.ts";
import type { Point } from "../../../src/geometry/index.ts";
import { messageOf } from "../../../src/kernel/index.ts";
import { type AsepriteFrame, type Assets, readAseprite, SHEET_SUFFIX } from "../../screen/assets/index.ts";
import type { Renderer } from "../../screen/renderer/index.ts";
import type { Hand } from "./directions.ts";

export type Picture = Partial<Renderer.SpriteData> & { readonly texture: string };
/** One frame of a clip. `size` is known only of one from a sheet that was exported. */
export type Cel = { readonly picture: Picture; readonly ms: number; readonly size?: Point };
export type Clip = { readonly cels: readonly Cel[]; readonly ms: number; readonly loop: boolean };
export type Sheet = {
  /** By `clipKey`. */
  readonly clips: ReadonlyMap<string, Clip>;
  /** What shows when no clip fits. */
  readonly still: Clip;
  readonly faces: Hand;
  readonly anchor: Point;
};

const FPS = 8;

/** "Walk Left", "walk_left" and "walk-left" are one clip. */
export const clipKey = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[\s_.:/-]/g, "");

export function clipOf(cels: readonly Cel[], loop: boolean): Clip {
  return { cels, loop, ms: cels.reduce((sum, { ms }) => sum + ms, 0) };
}

/** Turns the maker's art into clips, once each. */
export class Sheets {
  readonly #assets: Assets.Api;
  readonly #known = new Map<Art, Sheet>();

  constructor(assets: Assets.Api) {
    this.#assets = assets;
  }

  /** Nothing while its Aseprite file loads. */
  get(art: Art): Sheet | undefined {
    const known = this.#known.get(art);
    if (known) return known;
    const spec = typeof art === "string" ? this.#specOf(art) : art;
    const key = spec.aseprite;
    const bytes = key === undefined ? undefined : this.#assets.bytes(key);
    if (key !== undefined && !bytes) {
      if (this.#assets.status(key) !== "loading") void this.#assets.fetch(key);
      return this.#assets.status(key) === "missing" ? build(this.#assets, { ...spec, clips: {} }) : undefined;
    }
    try {
      this.#known.set(art, build(this.#assets, spec, bytes));
    } catch (error) {
      this.#assets.reject(key as string, `it is no sheet that Aseprite exported (${messageOf(error)})`);
    }
    return this.#known.get(art);
  }

  /** A picture has its clips in the JSON of its own name, if there is one. */
  #specOf(image: string): SheetSpec {
    const aseprite = `${image}.json`;
    return this.#assets.has(aseprite) ? { image, aseprite } : { image };
  }

  /** A frame's size, or 0 by 0 while its picture loads. */
  sizeOf({ picture, size }: Cel): Point {
    if (size) return size;
    const { width, height } = this.#assets.image(picture.texture);
    return [width / (picture.columns ?? 1), height / (picture.rows ?? 1)];
  }
}

function build(assets: Assets.Api, spec: SheetSpec, aseprite?: Uint8Array): Sheet {
  const { image = "", columns = 1, rows = 1, faces = "right" } = spec;
  const exported = aseprite && readAseprite(aseprite);
  const frameAt = (key: string): Assets.Frame | undefined =>
    (assets.file(key) as Assets.ImageFile | undefined)?.frames?.[key];
  const anchorOf = ({ pivot }: Pick<AsepriteFrame, "pivot"> = {}): Point =>
    spec.anchor ?? (pivot ? [pivot.x, pivot.y] : [0.5, 1]);
  const anchor = anchorOf(exported?.frames[0] ?? frameAt(image));
  const texture = assets.has(image + SHEET_SUFFIX) ? image + SHEET_SUFFIX : image;
  const cut = (frame: AsepriteFrame): Cel => {
    const { region, size, offset, ms, scale = 1 } = frame;
    const [x, y] = anchorOf(frame);
    const inside = { x: (x * size[0] - offset[0]) / region.width, y: (y * size[1] - offset[1]) / region.height };
    const scaled = scale !== 1 && { width: region.width / scale };
    return { picture: { texture, region, anchor: inside, ...scaled }, size: [size[0] / scale, size[1] / scale], ms };
  };
  const whole = (key: string, ms: number, cell?: Partial<Picture>): Cel => {
    const frame = frameAt(key);
    const [x, y] = anchorOf(frame);
    const picture = { texture: key, ...cell, anchor: { x, y } };
    if (!frame?.scale) return { picture, ms };
    const [width, height] = [frame.width / (cell?.columns ?? 1), frame.height / (cell?.rows ?? 1)];
    return {
      picture: { ...picture, width: width / frame.scale },
      size: [width / frame.scale, height / frame.scale],
      ms,
    };
  };
  const celOf = (frame: number | string, fps: number | undefined): Cel => {
    const ms = 1000 / (fps ?? FPS);
    if (typeof frame === "string") return whole(frame, ms);
    if (!exported) return whole(image, ms, { columns, rows, frame });
    const found = exported.frames[frame];
    if (!found) throw new Error(`A clip names frame ${frame}, which it does not have`);
    return cut(fps === undefined ? found : { ...found, ms });
  };

  const clips = new Map<string, Clip>();
  const add = (name: string, clip: ClipSpec): void => {
    const { fps = spec.fps, loop = true } = "frames" in clip ? clip : {};
    const cels = framesOf(clip).map((frame) => celOf(frame, fps));
    clips.set(clipKey(name), clipOf(cels, loop));
  };
  for (const tag of exported?.tags ?? []) add(tag.name, tag);
  for (const [name, clip] of Object.entries(spec.clips ?? {})) add(name, clip);
  // A sheet with no clips is one that plays all its frames.
  if (clips.size === 0) add("idle", [...Array(exported?.frames.length ?? columns * rows).keys()]);
  const [first] = clips.values();
  return { clips, faces, anchor, still: clipOf((first as Clip).cels.slice(0, 1), true) };
}
