import type { Assets } from "../../../plugins/screen/assets/index.ts";

export type Cel = Assets.Frame & { readonly duration?: number };

/** Clips in Aseprite's format, the one that the stage reads. Without `repeat` they loop. */
export function clipsJson(clips: ReadonlyMap<string, readonly Cel[]>, repeat?: number): Buffer {
  const frames: object[] = [];
  const frameTags = Array.from(clips, ([name, cels]) => {
    for (const { x, y, width: w, height: h, pivot, scale, duration } of cels)
      frames.push({ frame: { x, y, w, h }, pivot, scale, duration });
    return { name, from: frames.length - cels.length, to: frames.length - 1, repeat };
  });
  return Buffer.from(JSON.stringify({ frames, meta: { frameTags } }));
}
