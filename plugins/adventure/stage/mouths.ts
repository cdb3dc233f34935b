import { messageOf } from "../../../src/kernel/index.ts";
import { type Assets, MOUTHS_SUFFIX, type MouthCue, readMouthCues } from "../../screen/assets/index.ts";
import type { Audio } from "../../screen/audio/index.ts";

type Shape = MouthCue["shape"];

/** How someone talks: in a mood, and with the shape of mouth that their voice clip calls for now. */
export type Talk = { readonly mood: string | undefined; readonly mouth: Shape | undefined };

/** For each of Rhubarb's shapes, those that can stand for it, the likest first. A shut and an open mouth are enough. */
const ALIKE: Record<Shape, string> = {
  A: "AX",
  B: "BCDE",
  C: "CBDE",
  D: "DCEB",
  E: "ECDB",
  F: "FEBCD",
  G: "GAX",
  H: "HCBD",
  X: "XA",
};

/** The shape for a loudness of at least so much. */
const OPENINGS: readonly (readonly [number, Shape])[] = [
  [0.7, "D"],
  [0.35, "C"],
  [0.1, "B"],
  [0, "X"],
];

/** The poses to try for someone who talks, the best first. A held pose comes before a mood, which would stand them up. */
export function talkPoses({ mood, mouth }: Talk, held: string | undefined): string[] {
  const shapes = mouth ? [...ALIKE[mouth]].map((shape) => `mouth-${shape}`) : [];
  const after = (prefix: string): string[] => [...shapes, "talk"].map((pose) => prefix + pose);
  return [...(held ? [...after(`${held}-`), held] : []), ...(mood ? after(`${mood}-`) : []), ...after("")];
}

/** Gives the shape of the mouth as a clip plays: by the cue file beside it, or else by its loudness. */
export function lipSync(assets: Assets.Api, clip: string, sound: Audio.SoundHandle): () => Shape | undefined {
  const key = clip + MOUTHS_SUFFIX;
  let cues: readonly MouthCue[] | undefined;
  let ended = false;
  void sound.done.then((ending) => {
    ended = ending === "ended";
  });
  if (assets.has(key)) {
    assets
      .fetch(key)
      .then((bytes) => {
        cues = bytes && readMouthCues(bytes);
      })
      .catch((error: unknown) => assets.reject(key, messageOf(error)));
  }
  return () => {
    const now = sound.progress();
    if (!now) return ended ? "X" : undefined;
    if (cues) return cues.findLast(({ start }) => start <= now.seconds)?.shape ?? "X";
    return OPENINGS.find(([least]) => now.loudness >= least)?.[1];
  };
}
