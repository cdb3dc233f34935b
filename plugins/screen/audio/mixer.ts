import { didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import { Fader } from "./fader.ts";
import type { Volumes } from "./types.ts";

export const DEFAULT_BUSES: Volumes = { master: 1, music: 0.6, sfx: 1, voice: 1 };
/** A change of level that takes this long makes no click. */
export const CLICKLESS_MS = 15;
const DUCK_MS = 200;

type Strip = { volume: number; muted: boolean; duck: number; fader?: Fader };

/** The buses. They keep their levels with or without a device. */
export class Mixer {
  readonly #strips = new Map<string, Strip>();

  constructor(buses: Volumes) {
    for (const [bus, volume] of Object.entries({ ...DEFAULT_BUSES, ...buses })) {
      this.#strips.set(bus, { volume: 1, muted: false, duck: 1 });
      this.setVolume(bus, volume ?? DEFAULT_BUSES[bus] ?? 1);
    }
  }

  connect(context: BaseAudioContext): void {
    const master = this.strip("master");
    master.fader = new Fader(context.destination, levelOf(master));
    for (const strip of this.#strips.values()) strip.fader ??= new Fader(master.fader.node, levelOf(strip));
  }

  has(bus: string): boolean {
    return this.#strips.has(bus);
  }

  strip(bus: string): Strip {
    const strip = this.#strips.get(bus);
    if (strip) return strip;
    const known = [...this.#strips.keys()];
    throw new InkgateError(
      `There is no audio bus "${bus}".`,
      `${didYouMean(String(bus), known)}The buses are: ${known.join(", ")}. Add one in pluginConfigs.audio.buses.`,
    );
  }

  setVolume(bus: string, value: number): void {
    if (!Number.isFinite(value)) {
      throw new InkgateError(`The volume of the bus "${bus}" cannot be ${value}.`, "Pass a number from 0 to 1.");
    }
    this.#change(bus, { volume: Math.min(1, Math.max(0, value)) }, CLICKLESS_MS);
  }

  mute(bus: string, muted: boolean): void {
    this.#change(bus, { muted }, CLICKLESS_MS);
  }

  duck(bus: string, duck: number): void {
    this.#change(bus, { duck }, DUCK_MS);
  }

  #change(bus: string, patch: Partial<Strip>, ms: number): void {
    const strip = Object.assign(this.strip(bus), patch);
    // Before the clock runs nothing has been heard, and a ramp would let the old level through.
    strip.fader?.fadeTo(levelOf(strip), strip.fader.node.context.currentTime > 0 ? ms : 0);
  }
}

function levelOf({ volume, muted, duck }: Strip): number {
  return muted ? 0 : volume * duck;
}
