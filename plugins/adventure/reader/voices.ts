import type { Assets } from "../../screen/assets/index.ts";
import type { Audio } from "../../screen/audio/index.ts";
import { clipOfLine } from "../voices/index.ts";
import type { Deps } from "./deps.ts";

export type Sound = { readonly audio: Audio.Api; readonly assets: Assets.Api };

const SETTING = "voices";

/** Plays the clips of the newest passage in turn, unless the reader has turned that off. */
export class Voices {
  readonly #deps: Deps;
  readonly #sound: Sound | undefined;
  /** Whether a passage with a clip has been shown. Until then there is nothing to turn off. */
  offered = false;
  /** The clips of the passage that was last begun. */
  #begun = "";
  #playing: Audio.SoundHandle | undefined;

  constructor(deps: Deps, sound: Sound | undefined) {
    this.#deps = deps;
    this.#sound = sound;
  }

  get on(): boolean {
    return this.#deps.saves.settings.get(SETTING) !== false;
  }

  toggle(): void {
    this.#deps.saves.settings.set(SETTING, !this.on);
    this.stop();
  }

  stop(): void {
    this.#playing?.stop();
    this.#playing = undefined;
    this.#begun = "";
  }

  /** A passage that is being heard, or has been, is not begun again. */
  follow(): void {
    const [{ adventure, locale }, sound] = [this.#deps, this.#sound];
    if (!sound) return;
    const all = adventure.happenings();
    const passage = all.slice(all.findLastIndex(({ type }) => type === "move") + 1);
    const clips = passage.flatMap((line) =>
      line.type === "move" ? [] : (clipOfLine(sound.assets, locale(), line.id, line.who) ?? []),
    );
    this.offered ||= clips.length > 0;
    if (clips.join() === this.#begun) return;
    this.stop();
    this.#begun = clips.join();
    if (this.on) void this.#play(sound, clips);
  }

  async #play({ audio, assets }: Sound, clips: readonly string[]): Promise<void> {
    for (const [at, clip] of clips.entries()) {
      const playing = audio.voice(clip);
      this.#playing = playing;
      const next = clips[at + 1];
      if (next !== undefined) void assets.fetch(next);
      await playing.done;
      if (this.#playing !== playing) return;
    }
  }
}
