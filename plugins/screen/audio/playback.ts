import { Fader } from "./fader.ts";
import type { SoundOptions, TrackOptions } from "./types.ts";

/** A clip on its way to a bus. */
export type Playback = {
  readonly fader: Fader;
  /** Fades out, then frees its nodes. */
  stop(fadeMs: number): void;
  hold(held: boolean): void;
  /** How many seconds of it have been played. */
  played?(): number;
};

type BufferOptions = Omit<SoundOptions, "bus"> &
  Pick<TrackOptions, "loop"> & {
    /** Where to start, in seconds. */
    readonly from?: number;
    readonly onEnded?: () => void;
  };

/** Plays decoded sound. With `loop` it repeats, exact to the sample. */
export function playBuffer(buffer: AudioBuffer, output: AudioNode, options: BufferOptions): Playback {
  const { volume = 1, pan = 0, rate = 1, loop, onEnded } = options;
  const { context } = output;
  const panner = pan === 0 ? undefined : new StereoPannerNode(context, { pan });
  panner?.connect(output);
  const fader = new Fader(panner ?? output, volume);
  let source: AudioBufferSourceNode | undefined;
  let offset = options.from ?? 0;
  let since = 0;

  function free(): void {
    fader.node.disconnect();
    panner?.disconnect();
    onEnded?.();
  }
  function start(): void {
    const looping = loop && { loop: true, loopStart: loop.start, loopEnd: loop.end ?? buffer.duration };
    source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate, ...looping });
    source.onended = free;
    source.connect(fader.node);
    source.start(0, offset);
    since = context.currentTime;
  }
  start();
  return {
    fader,
    played: () => offset + (source ? (context.currentTime - since) * rate : 0),
    stop(fadeMs) {
      if (!source) return free();
      fader.fadeTo(0, fadeMs);
      source.stop(context.currentTime + fadeMs / 1000);
    },
    hold(held) {
      // A loop is held only by the whole device, whose clock stops.
      if (loop || held === !source) return;
      if (!source) return start();
      offset += (context.currentTime - since) * rate;
      source.onended = null;
      source.stop();
      source = undefined;
    },
  };
}
