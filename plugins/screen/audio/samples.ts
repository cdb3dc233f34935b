import { InkgateError } from "../../../src/kernel/index.ts";
import type { Samples } from "./types.ts";

const MAX_SECONDS = 600;

export function checkSamples(key: string, { sampleRate, channels }: Samples): void {
  const refuse = (problem: string, fix: string): never => {
    throw new InkgateError(`The sound "${key}" ${problem}.`, fix);
  };
  if (!(sampleRate >= 8000 && sampleRate <= 96_000)) {
    refuse(`has a sample rate of ${sampleRate}`, "Use one from 8000 to 96000.");
  }
  const length = channels?.[0]?.length ?? 0;
  const typed = (channel: unknown): boolean => [Float32Array, Int16Array, Uint8Array].some((t) => channel instanceof t);
  if (length === 0 || channels.length > 2 || !channels.every((one) => typed(one) && one.length === length)) {
    refuse(
      "has no usable samples",
      "Pass one or two channels of equal length: Float32Array, Int16Array or Uint8Array.",
    );
  }
  if (length / sampleRate > MAX_SECONDS) refuse(`is longer than ${MAX_SECONDS} seconds`, "Ship it as a file.");
}

export function bufferOf({ sampleRate, channels }: Samples): AudioBuffer {
  const buffer = new AudioBuffer({ sampleRate, numberOfChannels: channels.length, length: channels[0]?.length ?? 0 });
  for (const [index, channel] of channels.entries()) {
    const [zero, full] =
      channel instanceof Uint8Array ? [128, 128] : channel instanceof Int16Array ? [0, 32_768] : [0, 1];
    buffer.getChannelData(index).set(Float32Array.from(channel, (sample) => (sample - zero) / full));
  }
  return buffer;
}
