import { Fader } from "./fader.ts";
import type { Playback } from "./playback.ts";
import type { TrackOptions } from "./types.ts";

/**
 * Loops a file through a media element, which decodes as it goes: a track costs its file's size, not ten times that.
 * It resolves, silent, once the track runs.
 */
export async function playStream(url: string, output: AudioNode, loop: TrackOptions["loop"]): Promise<Playback> {
  const element = new Audio();
  element.crossOrigin = "anonymous";
  element.loop = !loop;
  element.src = url;
  const fader = new Fader(output, 0);
  const source = (output.context as AudioContext).createMediaElementSource(element);
  source.connect(fader.node);

  function free(): void {
    element.removeAttribute("src");
    element.load();
    source.disconnect();
    fader.node.disconnect();
  }
  function resume(): void {
    // Refused only when a pause or `free` follows before it has started.
    element.play().catch(() => {});
  }
  function tick(): void {
    if (loop?.end !== undefined && element.currentTime >= loop.end) element.currentTime = loop.start;
  }
  element.ontimeupdate = tick;
  element.onended = () => {
    element.currentTime = loop?.start ?? 0;
    resume();
  };
  try {
    await element.play();
  } catch (error) {
    free();
    throw error;
  }
  return {
    fader,
    tick,
    stop(fadeMs) {
      fader.fadeTo(0, fadeMs);
      setTimeout(free, fadeMs);
    },
    hold: (held) => (held ? element.pause() : resume()),
  };
}
