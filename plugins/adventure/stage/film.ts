import { messageOf } from "../../../src/kernel/index.ts";
import { readSubtitles, SUBTITLES_SUFFIX, type Subtitle } from "../../screen/assets/index.ts";
import type { Deps } from "./deps.ts";
import { StageFilm } from "./resources.ts";
import type { Soundtrack } from "./soundtrack.ts";
import type { Task, Ticker, Timing } from "./ticker.ts";
import type { FilmData } from "./types.ts";

/** A press before this was meant for the line that the film follows. */
const SKIPPABLE_AFTER_MS = 1000;

/** Plays a `video` in an element that is not on the page, and hands its frames and subtitles to `StageFilm`. */
export class Film {
  readonly #deps: Deps;
  readonly #ticker: Ticker;
  readonly #soundtrack: Soundtrack;
  #running: { readonly task: Task; readonly element: HTMLVideoElement } | undefined;
  /** By key. They are small, and a change of language finds them at once. */
  readonly #subtitles = new Map<string, readonly Subtitle[]>();

  constructor(deps: Deps, ticker: Ticker, soundtrack: Soundtrack) {
    this.#deps = deps;
    this.#ticker = ticker;
    this.#soundtrack = soundtrack;
  }

  get playing(): boolean {
    return this.#running !== undefined;
  }

  /** A film that is missing, or that the browser cannot play, is passed over with a line in the log. */
  play(key: string, timing: Timing): Promise<void> | undefined {
    const { assets, world, input, core } = this.#deps;
    if (timing.instant || typeof document === "undefined") return undefined;
    const url = assets.url(key);
    if (url === undefined) return undefined;
    this.end();
    const element = document.createElement("video");
    Object.assign(element, { crossOrigin: "anonymous", playsInline: true, preload: "auto", src: url });
    let [elapsed, drawn, refused] = [0, -1, false];
    const step = (ms: number): boolean => {
      if (element.error) core.log.warn(`stage: the video "${key}" cannot be played: ${element.error.message}`);
      if (element.error || element.ended) return true;
      elapsed += ms;
      const { audio } = this.#soundtrack;
      element.volume = Math.min(1, audio?.volume("master") ?? 1);
      // iOS takes no notice of a volume.
      element.muted = refused || element.volume === 0 || audio?.muted("master") === true;
      if (ms > 0 && element.paused) {
        // Before the player's first press, a browser plays a film only without its sound.
        element.play().catch(({ name }: DOMException) => {
          refused ||= name === "NotAllowedError";
        });
      }
      if (element.readyState >= element.HAVE_CURRENT_DATA && element.currentTime !== drawn) {
        drawn = element.currentTime;
        world.setResource(StageFilm, { paint: painterOf(element) });
      }
      const subtitle = this.#subtitleAt(key, element.currentTime);
      world.setResource(StageFilm, { subtitle, skippable: elapsed >= SKIPPABLE_AFTER_MS });
      return false;
    };
    const finish = (): void => {
      this.#running = undefined;
      element.removeAttribute("src");
      element.load();
      world.setResource(StageFilm, StageFilm.initial);
      input.screenChanged();
    };
    this.#running = { task: { step, finish }, element };
    world.setResource(StageFilm, { key });
    return this.#ticker.run(this.#running.task, timing);
  }

  /** Stands still until the game's time runs again. */
  hold(): void {
    this.#running?.element.pause();
  }

  /** Returns whether a film took the press. */
  skip(): boolean {
    const { playing } = this;
    if (this.#deps.world.resource(StageFilm).skippable) this.end();
    return playing;
  }

  end(): void {
    if (this.#running) this.#ticker.end(this.#running.task);
  }

  #subtitleAt(film: string, seconds: number): string {
    const { assets, i18n } = this.#deps;
    const locale = i18n.locale().toLowerCase();
    const names = [`${film}.${locale}`, `${film}.${locale.split("-")[0]}`, film];
    const key = names.map((name) => name + SUBTITLES_SUFFIX).find((one) => assets.has(one));
    if (key === undefined) return "";
    if (!this.#subtitles.has(key)) {
      this.#subtitles.set(key, []);
      assets
        .fetch(key)
        .then((bytes) => bytes && this.#subtitles.set(key, readSubtitles(bytes)))
        .catch((error: unknown) => assets.reject(key, messageOf(error)));
    }
    const due = this.#subtitles.get(key)?.filter(({ start, end }) => start <= seconds && seconds < end) ?? [];
    return due.map(({ text }) => text).join("\n");
  }
}

function painterOf(element: HTMLVideoElement): FilmData["paint"] {
  return (context, box) => {
    const scale = Math.min(box.width / element.videoWidth, box.height / element.videoHeight);
    const [width, height] = [element.videoWidth * scale, element.videoHeight * scale];
    context.imageSmoothingEnabled = true;
    if (width > 0) context.drawImage(element, (box.width - width) / 2, (box.height - height) / 2, width, height);
  };
}
