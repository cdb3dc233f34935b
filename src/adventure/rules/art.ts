import type { Art, ClipFrames, ClipSpec, Portrait } from "../vocabulary/looks.ts";

export const framesOf = (clip: ClipSpec): ClipFrames => ("frames" in clip ? clip.frames : clip);

/** The asset keys that some art needs. */
export function keysOf(art: Art | undefined): string[] {
  if (typeof art !== "object") return art === undefined ? [] : [art];
  return [art.image, art.aseprite, ...Object.values(art.clips ?? {}).flatMap(framesOf)].filter(
    (key) => typeof key === "string",
  );
}

/** The asset key of the portrait for a mood. */
export function portraitOf(portrait: Portrait | undefined, mood = "default"): string | undefined {
  return typeof portrait === "object" ? portrait[Object.hasOwn(portrait, mood) ? mood : "default"] : portrait;
}

/** The asset keys of the portraits for every mood. */
export const portraitsOf = (portrait: Portrait | undefined): string[] =>
  typeof portrait === "string" ? [portrait] : Object.values(portrait ?? {});
