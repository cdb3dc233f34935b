export type Phase = "input" | "animate" | "layout" | "sync" | "signals" | "render";

/** `delta` and `elapsed` are scaled milliseconds. They stand still while the game is paused. */
export type Time = { delta: number; elapsed: number; scale: number; frame: number; idle: boolean };

/** `realMs` is the frame's unscaled length, which also runs while paused: menus animate by it. */
export type FrameCallback = (time: Readonly<Time>, realMs: number) => void;

export type Config = {
  maxFps: 30 | 60 | 120;
  maxDeltaMs: number;
  idleFps: 0 | 30;
  idleAfterMs: number;
  /** With "manual", only `step` runs frames, in a browser too. */
  frames: "auto" | "manual";
};

export type Api = {
  onFrame(phase: Phase, callback: FrameCallback): () => void;
  snapshot(): Readonly<Time>;
  setScale(scale: number): void;
  /** Frames go on, so that menus work, but their `delta` is 0. */
  pause(): void;
  resume(): void;
  isPaused(): boolean;
  /** Whether the browser drives frames. Without it, `step` does. */
  isRunning(): boolean;
  /** Runs one frame of this length, uncapped, and also while paused. */
  step(deltaMs: number): void;
  /** Lifts the idle cap. */
  wake(): void;
};
