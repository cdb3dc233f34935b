import * as v from "valibot";
import type { Point } from "../../../src/geometry/index.ts";
import type { Frame, Rect } from "./types.ts";

/** The key of an animated picture is its first frame. With this after it, it is the sheet of all of them. */
export const SHEET_SUFFIX = "#sheet";
const MOST_FRAMES = 100_000;

export type AsepriteFrame = {
  readonly region: Rect;
  /** The size before it was trimmed, and where what is left lies in that. */
  readonly size: Point;
  readonly offset: Point;
  readonly ms: number;
  /** Only in the clips that are made of a TexturePacker sheet. */
  readonly pivot?: Frame["pivot"] | undefined;
  readonly scale?: number | undefined;
};
export type AsepriteTag = { readonly name: string; readonly frames: readonly number[]; readonly loop: boolean };

/** The keys of a sheet's `frames`. A program that rewrites JSON may have put "ida 10" before "ida 2". */
function namesInOrder(frames: object): string[] {
  const names = Object.keys(frames);
  const oneSeries = new Set(names.map((name) => name.replace(/\d+(?=\D*$)/, ""))).size === 1;
  return oneSeries ? names.sort(new Intl.Collator("en", { numeric: true }).compare) : names;
}

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const box = v.object({ x: v.number(), y: v.number(), w: v.number(), h: v.number() });
const frame = v.object({
  frame: box,
  rotated: v.optional(v.literal(false, "Its frames are rotated")),
  spriteSourceSize: v.optional(box),
  sourceSize: v.optional(v.object({ w: v.number(), h: v.number() })),
  duration: v.optional(v.pipe(v.number(), v.gtValue(0)), 100),
  pivot: v.optional(v.object({ x: v.number(), y: v.number() })),
  scale: v.optional(v.number()),
});
const tag = v.object({
  name: v.string(),
  from: index,
  to: index,
  direction: v.optional(v.picklist(["forward", "reverse", "pingpong", "pingpong_reverse"]), "forward"),
  repeat: v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(Number), index)),
});
const exported = v.object({
  frames: v.pipe(
    v.custom<object>((frames) => typeof frames === "object" && frames !== null, "It has no frames"),
    v.transform((frames) => namesInOrder(frames).map((name) => (frames as Record<string, unknown>)[name])),
    v.array(frame),
    v.nonEmpty("It has no frames"),
  ),
  meta: v.object({ frameTags: v.optional(v.array(tag), []) }),
});

/** Reads the JSON of a sprite sheet that Aseprite exported, as a hash or as an array. */
export function readAseprite(bytes: Uint8Array): { frames: AsepriteFrame[]; tags: AsepriteTag[] } {
  const { frames, meta } = v.parse(exported, JSON.parse(new TextDecoder().decode(bytes)));
  return {
    frames: frames.map(
      ({
        frame: { x, y, w, h },
        spriteSourceSize: kept = { x: 0, y: 0, w, h },
        sourceSize,
        duration,
        pivot,
        scale,
      }) => ({
        region: { x, y, width: w, height: h },
        size: [sourceSize?.w ?? w, sourceSize?.h ?? h],
        // Inner padding is part of the frame, and not of what was kept.
        offset: [kept.x - (w - kept.w) / 2, kept.y - (h - kept.h) / 2],
        ms: duration,
        pivot,
        scale,
      }),
    ),
    tags: meta.frameTags.map(({ name, from, to, direction, repeat }) => {
      if (from > to || to >= frames.length) throw new Error(`The tag "${name}" names frames that it does not have`);
      const there = Array.from({ length: to - from + 1 }, (_, step) =>
        /reverse/.test(direction) ? to - step : from + step,
      );
      const bounces = /pingpong/.test(direction) && there.length > 1;
      if (!repeat) return { name, frames: [...there, ...(bounces ? there.slice(1, -1).reverse() : [])], loop: true };
      if (repeat * there.length > MOST_FRAMES) throw new Error(`The tag "${name}" plays over ${MOST_FRAMES} frames`);
      // Each way of a ping-pong is one repeat, and starts after the frame that it turned on.
      const ways = Array.from({ length: repeat }, (_, turn) =>
        bounces && turn > 0 ? (turn % 2 ? there.toReversed() : there).slice(1) : there,
      );
      return { name, frames: ways.flat(), loop: false };
    }),
  };
}
