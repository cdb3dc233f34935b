/** A gain that moves in straight lines, and can turn round in the middle of one without a jump. */
export class Fader {
  readonly node: GainNode;
  #ramp: { from: number; to: number; start: number; end: number };

  constructor(output: AudioNode, level: number) {
    this.node = output.context.createGain();
    this.node.gain.value = level;
    this.node.connect(output);
    this.#ramp = { from: level, to: level, start: 0, end: 0 };
  }

  fadeTo(level: number, ms: number): void {
    const { gain, context } = this.node;
    const now = context.currentTime;
    const { from, to, start, end } = this.#ramp;
    if (level === to) return;
    // Firefox has no cancelAndHoldAtTime, so the level of this moment is worked out here.
    const present = now >= end ? to : from + ((to - from) * (now - start)) / (end - start);
    this.#ramp = { from: present, to: level, start: now, end: now + ms / 1000 };
    gain.cancelScheduledValues(now);
    gain.setValueAtTime(ms > 0 ? present : level, now);
    if (ms > 0) gain.linearRampToValueAtTime(level, this.#ramp.end);
  }
}
