import type { Art, ClipFrames, ClipSpec } from "../vocabulary/looks.ts";

export const framesOf = (clip: ClipSpec): ClipFrames => ("frames" in clip ? clip.frames : clip);

/** The asset keys that some art needs. */
export function keysOf(art: Art | undefined): string[] {
  if (typeof art !== "object") return art === undefined ? [] : [art];
  return [art.image, art.aseprite, ...Object.values(art.clips ?? {}).flatMap(framesOf)].filter(
    (key) => typeof key === "string",
  );
}
