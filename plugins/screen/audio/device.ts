import type { Config } from "./types.ts";

/** The events that browsers count as a gesture. A touch counts only when it ends. */
const GESTURES = ["mousedown", "pointerup", "touchend", "keydown"];

/** The audio context, which browsers keep locked until the player has done something. */
export class Device {
  readonly context: BaseAudioContext;
  /** The same context, unless it renders offline. */
  readonly live: AudioContext | undefined;
  readonly #owned: boolean;
  readonly #listeners = new AbortController();
  #gestured = false;
  #hidden = false;

  /** No device, where there is no Web Audio. */
  static open(given: Config["context"], onChange: () => void): Device | undefined {
    if (given) return new Device(typeof given === "function" ? given() : given, false, onChange);
    if (typeof AudioContext === "undefined") return undefined;
    // Otherwise an iPhone takes Web Audio for a ringtone, which its silent switch mutes.
    Object.assign((navigator as { audioSession?: object }).audioSession ?? {}, { type: "playback" });
    return new Device(new AudioContext(), true, onChange);
  }

  private constructor(context: BaseAudioContext, owned: boolean, onChange: () => void) {
    this.context = context;
    this.live = "startRendering" in context ? undefined : (context as AudioContext);
    this.#owned = owned;
    const { signal } = this.#listeners;
    context.addEventListener("statechange", onChange, { signal });
    // The listeners stay: a phone call or the lock screen can suspend the context again.
    for (const type of GESTURES) addEventListener(type, () => this.#unlock(), { signal, capture: true });
  }

  get running(): boolean {
    return !this.live || this.live.state === "running";
  }

  /** Whether sound plays now, or is about to because the player has just made a gesture. */
  get opening(): boolean {
    return !this.#hidden && (this.running || this.#gestured);
  }

  /** A gamepad button counts as a gesture but sends no event. */
  poll(): void {
    if (!this.opening && navigator.userActivation?.isActive) this.#unlock();
  }

  /** Stops the audio clock while the game is in the background. */
  hide(hidden: boolean): void {
    this.#hidden = hidden;
    // Either is refused only by a context that has been closed.
    (hidden ? this.live?.suspend() : this.live?.resume())?.catch(() => {});
  }

  async close(): Promise<void> {
    this.#listeners.abort();
    if (this.#owned) await this.live?.close();
  }

  #unlock(): void {
    // Escape, and events made by a script, unlock nothing.
    if (navigator.userActivation?.isActive === false) return;
    this.#gestured = true;
    if (!this.running && !this.#hidden) this.hide(false);
  }
}
