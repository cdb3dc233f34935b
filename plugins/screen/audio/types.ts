import type { Json } from "../../../src/kernel/index.ts";

/** `master` carries the others. Ambience plays on `sfx`. A game can add buses of its own in the config. */
export type Bus = "master" | "music" | "sfx" | "voice" | (string & {});
export type Volumes = { readonly [Name in Bus]?: number | undefined };

/** How a looping track plays. */
export type TrackOptions = {
  readonly volume?: number;
  /** In seconds. The track plays up to `end`, by default its own, and then repeats from `start`. */
  readonly loop?: { readonly start: number; readonly end?: number };
  /** With true it is never decoded whole. By default a track that the manifest streams is, once it is halfway through. */
  readonly stream?: boolean;
};
export type LoopOptions = TrackOptions & { readonly fadeMs?: number };
export type SoundOptions = {
  readonly bus?: Bus;
  readonly volume?: number;
  /** From -1, left, to 1, right. */
  readonly pan?: number;
  /** The speed, which moves the pitch too. */
  readonly rate?: number;
};

/** One array a channel: floats from -1 to 1, signed 16-bit, or unsigned 8-bit samples. */
export type Samples = {
  readonly sampleRate: number;
  readonly channels: readonly (Float32Array | Int16Array | Uint8Array)[];
};

/** `silent` means that the clip never sounded: it was missing, broken or late, or sound was locked. */
export type Ending = "ended" | "stopped" | "silent";
export type SoundHandle = {
  /** True once the clip sounds, false when it never will. */
  readonly started: Promise<boolean>;
  readonly done: Promise<Ending>;
  /** How far it has played, and its loudness there from 0 to 1, where 1 is its own loudest. Nothing unless it sounds. */
  progress(): { readonly seconds: number; readonly loudness: number } | undefined;
  stop(): void;
};

export type JournalEntry = {
  readonly key: string;
  readonly kind: "sfx" | "voice" | "music" | "ambience";
  readonly bus: string;
  /** Game time, in milliseconds. */
  readonly at: number;
};

export type Config = {
  buses: Volumes;
  musicFadeMs: number;
  /** Reads the volumes from the committed player, after every commit. */
  volumes: ((player: Json) => Volumes | undefined) | undefined;
  /** Takes the place of the browser's `AudioContext`. The game closes one that it made itself. */
  context: BaseAudioContext | (() => BaseAudioContext) | undefined;
  /** How many started sounds `journal()` keeps. */
  journal: number;
  /** The options of looping tracks by key, so that a scene's music can have loop points. */
  tracks: Readonly<Record<string, TrackOptions>>;
  /** What music is multiplied by while a voice speaks. */
  duck: number;
  /** How much decoded sound is kept for replaying. */
  cacheMb: number;
};

export type Events = {
  "audio:voice-ended": { key: string; ending: Ending };
};

export type Api = {
  setVolume(bus: Bus, value: number): void;
  volume(bus: Bus): number;
  /** Silences a bus and keeps its volume. */
  mute(bus: Bus, on: boolean): void;
  muted(bus: Bus): boolean;
  /** Whether the browser lets sound play. */
  unlocked(): boolean;
  journal(): readonly JournalEntry[];
  play(key: string, options?: SoundOptions): SoundHandle;
  /** Speaks a clip, and stops the one before it. It holds while the game is paused. */
  voice(key: string, options?: Omit<SoundOptions, "bus">): SoundHandle;
  /** Cross-fades to a track, or fades out with `null`. The track that is playing goes on undisturbed. */
  music(key: string | null, options?: LoopOptions): void;
  /** Sets the loops that play under the music. Those that stay in the list go on undisturbed. */
  ambience(keys: string | readonly string[] | null, options?: LoopOptions): void;
  /** The loops that were asked for, heard yet or not, and the voice clip that is sounding. */
  current(): { music: string | null; ambience: readonly string[]; voice: string | null };
  /** Makes samples playable under a key that no file has. */
  addSound(key: string, samples: Samples): void;
  removeSound(key: string): void;
};
