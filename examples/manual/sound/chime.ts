import type { Audio } from "inkgate";

export function addChime(audio: Audio.Api): void {
  const wave = Float32Array.from({ length: 8000 }, (_, at) => Math.sin(at * 0.25) * (1 - at / 8000) * 0.5);
  audio.addSound("chime", { sampleRate: 22_050, channels: [wave] });
}
