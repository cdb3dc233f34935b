/** About as long as a mouth holds one shape. */
const WINDOW_SECONDS = 0.06;
/** A clip that is quieter than this all through is silence with some noise. */
const LEAST_PEAK = 0.01;

const known = new WeakMap<AudioBuffer, Float32Array>();

/** A clip's loudness at a time, from 0 to 1, where 1 is its own loudest. */
export function loudnessAt(buffer: AudioBuffer, seconds: number): number {
  const levels = known.get(buffer) ?? levelsOf(buffer);
  known.set(buffer, levels);
  return levels[Math.floor(seconds / WINDOW_SECONDS)] ?? 0;
}

function levelsOf(buffer: AudioBuffer): Float32Array {
  const span = buffer.sampleRate * WINDOW_SECONDS;
  const powers = new Float32Array(Math.ceil(buffer.length / span));
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let at = 0; at < powers.length; at++) {
      let sum = powers[at] as number;
      for (const sample of samples.subarray(at * span, (at + 1) * span)) sum += sample * sample;
      powers[at] = sum;
    }
  }
  const levels = powers.map((sum) => Math.sqrt(sum / span));
  const peak = levels.reduce((most, level) => Math.max(most, level), LEAST_PEAK);
  return levels.map((level) => level / peak);
}
