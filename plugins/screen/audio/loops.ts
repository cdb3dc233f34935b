import { InkgateError } from "../../../src/kernel/index.ts";
import type { AudioOutput } from "./audio-output.ts";
import { type Playback, playBuffer } from "./playback.ts";
import { playStream } from "./stream.ts";
import type { LoopOptions } from "./types.ts";

type Loop = { options: LoopOptions; loading?: boolean; playback?: Playback | undefined };

/** A set of looping tracks on one bus. It remembers what is wanted, and starts that as soon as sound can play. */
export class Loops {
  readonly #output: AudioOutput;
  readonly #kind: "music" | "ambience";
  readonly #bus: string;
  readonly #loops = new Map<string, Loop>();

  constructor(output: AudioOutput, kind: "music" | "ambience", bus: string) {
    this.#output = output;
    this.#kind = kind;
    this.#bus = bus;
  }

  keys(): string[] {
    return [...this.#loops.keys()];
  }

  want(keys: readonly string[], given: LoopOptions = {}): void {
    const { tracks, musicFadeMs } = this.#output.config;
    const fadeMs = given.fadeMs ?? musicFadeMs;
    const wanted = new Map(keys.map((key) => [key, checked(key, { ...tracks[key], ...given, fadeMs })]));
    for (const [key, loop] of this.#loops) {
      if (wanted.has(key)) continue;
      loop.playback?.stop(fadeMs);
      this.#loops.delete(key);
    }
    for (const [key, options] of wanted) {
      const loop = Object.assign(this.#loops.get(key) ?? {}, { options }) as Loop;
      loop.playback?.fader.fadeTo(options.volume ?? 1, fadeMs);
      this.#loops.set(key, loop);
    }
    // A fast walk asks for one track after another. Only the last is worth fetching.
    queueMicrotask(() => this.sync());
  }

  sync(): void {
    if (!this.#output.device?.running) return;
    for (const [key, loop] of this.#loops) {
      if (loop.loading) continue;
      loop.loading = true;
      this.#start(key, loop).catch((error: unknown) => this.#output.failed(key, error));
    }
  }

  hold(held: boolean): void {
    for (const { playback } of this.#loops.values()) playback?.hold(held);
  }

  async #start(key: string, loop: Loop): Promise<void> {
    const playback = await this.#open(key, loop.options);
    if (this.#loops.get(key) !== loop) return playback?.stop(0);
    if (!playback) return;
    loop.playback = playback;
    playback.hold(!this.#output.device?.opening);
    playback.fader.fadeTo(loop.options.volume ?? 1, loop.options.fadeMs ?? 0);
    this.#output.note(key, this.#kind, this.#bus);
  }

  async #open(key: string, options: LoopOptions): Promise<Playback | undefined> {
    const { clips, device } = this.#output;
    const output = this.#output.input(this.#bus);
    const file = clips.fileOf(key);
    const { loop = file?.loop ?? { start: 0 }, stream = file?.stream && !options.loop } = options;
    const url = stream && device?.live ? clips.urlOf(key) : undefined;
    const decode = (): Promise<AudioBuffer | undefined> => clips.buffer(key);
    // iOS lets a media element start only inside a gesture. Decoding needs none, and reports a broken file.
    const streamed =
      url &&
      (await playStream({ url, loop, decode: options.stream ? undefined : decode }, output).catch(() => undefined));
    if (streamed) return streamed;
    const buffer = await decode();
    return buffer && playBuffer(buffer, output, { volume: 0, loop });
  }
}

function checked(key: string, options: LoopOptions): LoopOptions {
  const { loop, fadeMs = 0, volume = 1 } = options;
  if (loop && !(loop.start >= 0 && (loop.end ?? Number.POSITIVE_INFINITY) > loop.start)) {
    throw new InkgateError(
      `The track "${key}" loops from ${loop.start} to ${loop.end}.`,
      "Give both in seconds, with `start` before `end`.",
    );
  }
  if (![fadeMs, volume].every((value) => Number.isFinite(value) && value >= 0)) {
    throw new InkgateError(`The track "${key}" has fadeMs ${fadeMs} and volume ${volume}.`, "Use numbers from 0 up.");
  }
  return options;
}
