import type { Flow } from "../../logic/flow/index.ts";
import type { LoopOptions, SoundOptions } from "./types.ts";

export type LoopRequest = LoopOptions & { readonly keys: readonly string[] };
export type SoundRequest = SoundOptions & { readonly key: string };

export function keyList(keys: string | readonly string[] | null): readonly string[] {
  return typeof keys === "string" ? [keys] : (keys ?? []);
}

/** Cross-fades to a track, or fades out with `null`. The node goes on at once. */
export function music(key: string | null, options: LoopOptions = {}): Flow.Descriptor {
  return { kind: "music", payload: { ...options, keys: keyList(key) }, cosmetic: true };
}

/** Sets the loops that play under the music. `null` fades them all out. */
export function ambience(keys: string | readonly string[] | null, options: LoopOptions = {}): Flow.Descriptor {
  return { kind: "ambience", payload: { ...options, keys: keyList(keys) }, cosmetic: true };
}

/** Speaks a clip. The node goes on when it has ended, or is known not to start. */
export function voice(key: string, options: Omit<SoundOptions, "bus"> = {}): Flow.Descriptor {
  return { kind: "voice", payload: { ...options, key }, cosmetic: true };
}
