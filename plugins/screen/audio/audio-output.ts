import { type Log, messageOf, Ring } from "../../../src/kernel/index.ts";
import type { Time } from "../../logic/time/index.ts";
import type { Clips } from "./clips.ts";
import type { Device } from "./device.ts";
import { Mixer } from "./mixer.ts";
import type { Config, JournalEntry } from "./types.ts";

/** What loops and one-shots both play through. */
export class AudioOutput {
  readonly config: Config;
  readonly mixer: Mixer;
  readonly clips: Clips;
  readonly journal: Ring<JournalEntry>;
  /** Set while the app runs, where there is Web Audio. */
  device: Device | undefined;
  readonly #time: Time.Api;
  readonly #log: Log;

  constructor(config: Config, clips: Clips, time: Time.Api, log: Log) {
    this.config = config;
    this.mixer = new Mixer(config.buses);
    this.clips = clips;
    this.journal = new Ring(config.journal);
    this.#time = time;
    this.#log = log;
  }

  /** Where a bus takes sound in. Only with a device. */
  input(bus: string): AudioNode {
    return this.mixer.strip(bus).fader?.node as AudioNode;
  }

  note(key: string, kind: JournalEntry["kind"], bus: string): void {
    this.journal.push({ key, kind, bus, at: this.#time.snapshot().elapsed });
  }

  failed(key: string, error: unknown): void {
    this.#log.error(`audio: "${key}" could not be played: ${messageOf(error)}`, { key });
  }
}
