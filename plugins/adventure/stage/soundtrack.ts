import type { SceneRules } from "../../../src/adventure/index.ts";
import type { Audio } from "../../screen/audio/index.ts";
import { audioOf, clipOfLine } from "../voices/index.ts";
import type { Deps } from "./deps.ts";

/** Music, ambience, sounds and voices. Without the `audio` plugin it only remembers the music. */
export class Soundtrack {
  /** That of the scene where the hero stands, or a script's. */
  music: string | null = null;
  #home: SceneRules | undefined;
  #shown: SceneRules | undefined;
  /** The music of a close-up or a `meanwhile`, which plays only while that is on show. */
  #over: string | null | undefined;
  /** What `audio` was last told. A route that passes through many scenes at once tells it only of the last. */
  #told: { music: unknown; ambience: unknown } = { music: null, ambience: null };
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  get audio(): Audio.Api | undefined {
    return audioOf(this.#deps.core);
  }

  /** `home` is where the hero stands. */
  follow(home: SceneRules, shown: SceneRules): void {
    if (home !== this.#home && home.spec.music !== undefined) this.music = home.spec.music;
    if (shown !== this.#shown) this.#over = shown === home ? undefined : shown.spec.music;
    [this.#home, this.#shown] = [home, shown];
  }

  playMusic(key: string | null): void {
    this.music = key;
    this.#over = undefined;
  }

  reset(): void {
    this.music = null;
    this.#home = this.#shown = this.#over = undefined;
  }

  /** A film has the ear to itself. The sounds of a scene go on behind a close-up that has none. */
  frame(film: boolean): void {
    const own = this.#shown?.spec.ambience ?? (this.#shown?.closeUp ? this.#home?.spec.ambience : null);
    const [music, ambience] = film ? [null, null] : [this.#over === undefined ? this.music : this.#over, own ?? null];
    if (music === this.#told.music && ambience === this.#told.ambience) return;
    if (music !== this.#told.music) this.audio?.music(music);
    if (ambience !== this.#told.ambience) this.audio?.ambience(ambience);
    this.#told = { music, ambience };
  }

  voiceOf(id: string, who: string | null): string | undefined {
    return this.audio && clipOfLine(this.#deps.assets, this.#deps.i18n.locale(), id, who);
  }
}
