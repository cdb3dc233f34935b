import type { Anim } from "../anim/index.ts";

export type HapticKind = Anim.HapticKind;

/** Who took a press of Back. */
export type BackResult = "popup" | "intent" | "exit" | "none";

/** The device, as the game's shell sees it. Each `on…` returns its remover. */
export type PlatformProvider = {
  onPause(listener: () => void): () => void;
  onResume(listener: () => void): () => void;
  onBack(listener: () => void): () => void;
  haptic(kind: HapticKind): unknown;
  keepAwake(on: boolean): unknown;
  exit(): unknown;
};

export type Config = {
  /** Without one the plugin does nothing. */
  provider: PlatformProvider | undefined;
  /** Keeps the screen on while the game is in front. */
  keepAwake: boolean;
};

export type Api = {
  /** What the device's Back button does: closes a popup, else answers `back`, else leaves the game. */
  back(): BackResult;
};
