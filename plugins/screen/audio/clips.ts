import { InkgateError, messageOf } from "../../../src/kernel/index.ts";
import type { Assets } from "../assets/index.ts";
import { bufferOf, checkSamples } from "./samples.ts";
import type { Samples } from "./types.ts";

const MB = 1024 * 1024;

type Cached = { readonly buffer: Promise<AudioBuffer | undefined>; bytes: number };

/** Sounds by key: files, decoded when they are first played, and samples that the game made. */
export class Clips {
  context: BaseAudioContext | undefined;
  readonly #assets: Assets.Api;
  readonly #budget: number;
  readonly #made = new Map<string, Samples>();
  /** The longest unused first. */
  readonly #cache = new Map<string, Cached>();

  constructor(assets: Assets.Api, cacheMb: number) {
    this.#assets = assets;
    this.#budget = cacheMb * MB;
  }

  add(key: string, samples: Samples): void {
    if (this.#assets.has(key)) throw new InkgateError(`"${key}" is the key of a file.`, "Give the sound another key.");
    checkSamples(key, samples);
    this.#cache.delete(key);
    this.#made.set(key, { ...samples, channels: samples.channels.map((channel) => channel.slice()) });
  }

  remove(key: string): void {
    if (this.#made.delete(key)) this.#cache.delete(key);
  }

  fileOf(key: string): Assets.AudioFile | undefined {
    const file = this.#assets.file(key);
    return file?.kind === "audio" ? file : undefined;
  }

  /** Nothing for a sound that is only a part of a file. */
  urlOf(key: string): string | undefined {
    const file = this.fileOf(key);
    return file && file.offset === undefined ? this.#assets.url(key) : undefined;
  }

  /** Nothing if the sound is missing or broken, which `assets` logs once. */
  buffer(key: string): Promise<AudioBuffer | undefined> {
    let cached = this.#cache.get(key);
    if (!cached) {
      cached = { bytes: 0, buffer: this.#load(key) };
      void cached.buffer.then((buffer) => this.#keep(key, buffer));
    }
    this.#cache.delete(key);
    this.#cache.set(key, cached);
    return cached.buffer;
  }

  async #load(key: string): Promise<AudioBuffer | undefined> {
    try {
      const made = this.#made.get(key);
      if (made) return bufferOf(made);
      const bytes = await this.#read(key);
      return bytes && (await this.#decode(bytes));
    } catch (error) {
      this.#assets.reject(key, `${messageOf(error)}. Sounds are WAV, OGG or MP3, or else M4A, Opus or FLAC.`);
      return undefined;
    }
  }

  async #decode(bytes: Uint8Array): Promise<AudioBuffer | undefined> {
    try {
      // Decoding takes the memory that it is given, and these bytes are shared.
      return await this.context?.decodeAudioData(bytes.slice().buffer);
    } catch (error) {
      if (new TextDecoder().decode(bytes.subarray(0, 4)) !== "OggS") throw error;
      return (await import("./ogg.ts")).decodeOgg(bytes);
    }
  }

  async #read(key: string): Promise<Uint8Array | undefined> {
    const streamed = this.fileOf(key)?.stream && this.#assets.status(key) !== "missing";
    if (!streamed) return this.#assets.fetch(key);
    const response = await fetch(this.urlOf(key) as string);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  }

  #keep(key: string, buffer: AudioBuffer | undefined): void {
    const cached = this.#cache.get(key);
    if (!cached || !buffer) return void this.#cache.delete(key);
    cached.bytes = buffer.length * buffer.numberOfChannels * 4;
    let total = [...this.#cache.values()].reduce((sum, { bytes }) => sum + bytes, 0);
    // A track too large to keep must not push the small effects out first.
    const leaving = cached.bytes > this.#budget ? [[key, cached] as const] : this.#cache;
    for (const [other, { bytes }] of leaving) {
      if (total <= this.#budget) break;
      this.#cache.delete(other);
      total -= bytes;
    }
  }
}
