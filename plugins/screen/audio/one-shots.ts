import type { AudioOutput } from "./audio-output.ts";
import { loudnessAt } from "./loudness.ts";
import { CLICKLESS_MS } from "./mixer.ts";
import { type Playback, playBuffer } from "./playback.ts";
import type { Ending, SoundHandle, SoundOptions } from "./types.ts";

/** An effect that has not started by now would no longer match the picture. */
const GIVE_UP_MS = 500;
/** A line waits for its voice, so that can come over a slow connection. */
const VOICE_DOWNLOAD_MS = 5000;
/** Past this, the oldest effect makes room. */
const MAX_EFFECTS = 32;

type Shot = {
  readonly key: string;
  readonly kind: "sfx" | "voice";
  readonly options: SoundOptions;
  readonly began: (started: boolean) => void;
  readonly ended: (ending: Ending) => void;
  waitedMs: number;
  buffer?: AudioBuffer;
  playback?: Playback;
};

/** Sounds that play once: effects, any number at a time, and one voice. */
export class OneShots {
  readonly #output: AudioOutput;
  readonly #onVoiceEnded: (key: string, ending: Ending) => void;
  readonly #shots = new Set<Shot>();
  #voice: Shot | undefined;
  #paused = false;

  constructor(output: AudioOutput, onVoiceEnded: (key: string, ending: Ending) => void) {
    this.#output = output;
    this.#onVoiceEnded = onVoiceEnded;
  }

  speaking(): string | null {
    return this.#voice?.playback ? this.#voice.key : null;
  }

  play(key: string, kind: Shot["kind"], options: SoundOptions): SoundHandle {
    const { clips, device, mixer } = this.#output;
    mixer.strip(options.bus ?? kind);
    const [started, began] = deferred<boolean>();
    const [done, ended] = deferred<Ending>();
    const shot: Shot = { key, kind, options, began, ended, waitedMs: 0 };
    if (kind === "voice") {
      this.hush();
      this.#voice = shot;
    }
    this.#shots.add(shot);
    if (this.#shots.size > MAX_EFFECTS)
      this.#end([...this.#shots].find((one) => one.kind === "sfx") ?? shot, "stopped");
    if (!device?.opening) this.#end(shot, "silent");
    else {
      void clips.buffer(key).then((buffer) => {
        if (!buffer) return this.#end(shot, "silent");
        shot.buffer = buffer;
        this.sync();
      });
    }
    const progress = (): ReturnType<SoundHandle["progress"]> => {
      const seconds = this.#shots.has(shot) ? shot.playback?.played?.() : undefined;
      return shot.buffer && seconds !== undefined ? { seconds, loudness: loudnessAt(shot.buffer, seconds) } : undefined;
    };
    return { started, done, progress, stop: () => this.#end(shot, "stopped") };
  }

  /** Starts what is loaded, if sound can play. */
  sync(): void {
    if (!this.#output.device?.running) return;
    for (const shot of this.#shots) {
      if (!shot.buffer || shot.playback) continue;
      try {
        this.#start(shot, shot.buffer);
      } catch (error) {
        this.#output.failed(shot.key, error);
        this.#end(shot, "silent");
      }
    }
  }

  tick(realMs: number): void {
    for (const shot of this.#shots) {
      const voice = shot.kind === "voice";
      // The first line of a game waits behind the title, whose button is what unlocks the sound.
      if (shot.playback || (voice && this.#paused)) continue;
      shot.waitedMs += realMs;
      const patience = voice && this.#output.device?.running ? VOICE_DOWNLOAD_MS : GIVE_UP_MS;
      if (shot.waitedMs >= patience) this.#end(shot, "silent");
    }
  }

  /** Speech stands still with the game. Effects go on, so that a menu can click. */
  pause(paused: boolean): void {
    this.#paused = paused;
    this.#voice?.playback?.hold(paused);
  }

  hush(): void {
    if (this.#voice) this.#end(this.#voice, "stopped");
  }

  stopAll(): void {
    for (const shot of this.#shots) this.#end(shot, "stopped");
  }

  #start(shot: Shot, buffer: AudioBuffer): void {
    const { bus = shot.kind, ...options } = shot.options;
    shot.playback = playBuffer(buffer, this.#output.input(bus), {
      ...options,
      onEnded: () => this.#end(shot, "ended"),
    });
    this.#output.note(shot.key, shot.kind, bus);
    shot.began(true);
    if (shot !== this.#voice) return;
    this.#output.mixer.duck("music", this.#output.config.duck);
    shot.playback.hold(this.#paused);
  }

  #end(shot: Shot, ending: Ending): void {
    if (!this.#shots.delete(shot)) return;
    if (ending === "stopped") shot.playback?.stop(CLICKLESS_MS);
    shot.began(false);
    shot.ended(ending);
    if (shot !== this.#voice) return;
    this.#voice = undefined;
    this.#output.mixer.duck("music", 1);
    this.#onVoiceEnded(shot.key, ending);
  }
}

function deferred<Value>(): [Promise<Value>, (value: Value) => void] {
  let resolve: (value: Value) => void = () => {};
  const promise = new Promise<Value>((given) => {
    resolve = given;
  });
  return [promise, resolve];
}
