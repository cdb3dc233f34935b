import type { SceneRules } from "../../../src/adventure/index.ts";
import type { Plugin } from "../../../src/kernel/index.ts";
import type { Audio } from "../../screen/audio/index.ts";
import type { Deps } from "./deps.ts";

/** Music, ambience, sounds and voices. Without the `audio` plugin it only remembers the music. */
export class Soundtrack {
  music: string | null = null;
  #ambience: string | readonly string[] | null = null;
  /** What `audio` was last told. A route that passes through many scenes at once tells it only of the last. */
  #told: { music: unknown; ambience: unknown } = { music: null, ambience: null };
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** It is asked for by name, so that a game with no sound does not bundle it. */
  get audio(): Audio.Api | undefined {
    const { core } = this.#deps;
    return core.has("audio") ? (core.require({ name: "audio" } as Plugin) as Audio.Api) : undefined;
  }

  enter({ spec }: SceneRules): void {
    if (spec.music !== undefined) this.music = spec.music;
    this.#ambience = spec.ambience ?? null;
  }

  frame(): void {
    const [{ music }, ambience] = [this, this.#ambience];
    if (music === this.#told.music && ambience === this.#told.ambience) return;
    if (music !== this.#told.music) this.audio?.music(music);
    if (ambience !== this.#told.ambience) this.audio?.ambience(ambience);
    this.#told = { music, ambience };
  }

  /** The key of a line's clip: that of the player's language, else that of none. */
  voiceOf(id: string): string | undefined {
    const { assets, i18n } = this.#deps;
    return this.audio && [`voice.${i18n.locale()}.${id}`, `voice.${id}`].find((key) => assets.has(key));
  }
}
