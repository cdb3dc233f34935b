import * as v from "valibot";
import type { Point } from "../../../src/geometry/index.ts";
import type { Rect } from "./types.ts";

export type AsepriteFrame = {
  readonly region: Rect;
  /** The size before it was trimmed, and where what is left lies in that. */
  readonly size: Point;
  readonly offset: Point;
  readonly ms: number;
};
export type AsepriteTag = { readonly name: string; readonly frames: readonly number[]; readonly loop: boolean };

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const box = v.object({ x: v.number(), y: v.number(), w: v.number(), h: v.number() });
const frame = v.object({
  frame: box,
  rotated: v.optional(v.literal(false, "Its frames are rotated")),
  spriteSourceSize: v.optional(box),
  sourceSize: v.optional(v.object({ w: v.number(), h: v.number() })),
  duration: v.optional(v.pipe(v.number(), v.gtValue(0)), 100),
});
const tag = v.object({
  name: v.string(),
  from: index,
  to: index,
  direction: v.optional(v.picklist(["forward", "reverse", "pingpong", "pingpong_reverse"]), "forward"),
  repeat: v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(Number))),
});
const exported = v.object({
  frames: v.pipe(
    v.custom<object>((frames) => typeof frames === "object" && frames !== null, "It has no frames"),
    v.transform(Object.values),
    v.array(frame),
    v.nonEmpty("It has no frames"),
  ),
  meta: v.object({ frameTags: v.optional(v.array(tag), []) }),
});

/** Reads the JSON of a sprite sheet that Aseprite exported, as a hash or as an array. */
export function readAseprite(bytes: Uint8Array): { frames: AsepriteFrame[]; tags: AsepriteTag[] } {
  const { frames, meta } = v.parse(exported, JSON.parse(new TextDecoder().decode(bytes)));
  return {
    frames: frames.map(({ frame: { x, y, w, h }, spriteSourceSize, sourceSize, duration }) => ({
      region: { x, y, width: w, height: h },
      size: [sourceSize?.w ?? w, sourceSize?.h ?? h],
      offset: [spriteSourceSize?.x ?? 0, spriteSourceSize?.y ?? 0],
      ms: duration,
    })),
    tags: meta.frameTags.map(({ name, from, to, direction, repeat }) => {
      if (from > to || to >= frames.length) throw new Error(`The tag "${name}" names frames that it does not have`);
      const there = Array.from({ length: to - from + 1 }, (_, step) =>
        /reverse/.test(direction) ? to - step : from + step,
      );
      const loop = !repeat;
      const back = /pingpong/.test(direction) ? there.slice(loop ? 1 : 0, -1).reverse() : [];
      return { name, frames: [...there, ...back], loop };
    }),
  };
}
