/** When something happened: by the events' timestamps, and by the frames that were stepped by hand until then. */
export type Moment = { readonly time: number; readonly stepped: number };

type Deps = { inPage(): boolean; isRunning(): boolean };

/** Times gestures by their events, so that they come out the same at any frame rate. */
export class Stopwatch {
  readonly #deps: Deps;
  #stepped = 0;
  #steppedBefore = 0;
  /** With no page there is no clock but the events' own, which frames carry forward. */
  #time = 0;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  frame(realMs: number): void {
    this.#steppedBefore = this.#stepped;
    if (!this.#deps.isRunning()) this.#stepped += realMs;
    this.#time += realMs;
  }

  /** The moment of an event with this timestamp, or else now. */
  at(timestamp?: number): Moment {
    this.#time = timestamp ?? (this.#deps.inPage() ? performance.now() : this.#time);
    return { time: this.#time, stepped: this.#stepped };
  }

  /** Since when the last frame's picture has been on show. A step by hand stands for time spent looking at it. */
  lastDrawn(): Moment {
    return { ...this.at(), stepped: this.#steppedBefore };
  }

  /** How long ago, as a frame sees it. Frames that are stepped by hand know only their own time. */
  since(moment: Moment): number {
    return this.#deps.isRunning() ? this.at().time - moment.time : this.#stepped - moment.stepped;
  }
}

/** A test that steps frames by hand makes time pass faster than timestamps show. */
export function between(from: Moment, to: Moment): number {
  return Math.max(to.time - from.time, to.stepped - from.stepped);
}
