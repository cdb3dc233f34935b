import type { Show } from "./show.ts";

/** Ahead of every handler that may ask to keep a click. */
const FIRST = { priority: 1000 };

/** What the player asked for while the hero was busy, to be done when they are free. */
export class KeptClicks {
  readonly #show: Show;
  #kept: { scene: string; act(): void }[] = [];
  /** Whether a click is being handled that was not meant to hurry a line, and whether this script has had one. */
  #deliberate = false;
  #spoke = false;

  constructor(show: Show) {
    this.#show = show;
  }

  listen(): (() => void)[] {
    const { core, input } = this.#show.deps;
    const hear = (deliberate: boolean): void => {
      this.#deliberate = deliberate;
    };
    return [
      // Someone who clicks through a scene at leisure does not move the pointer.
      input.on("tap", ({ still }) => hear(!(still && this.#spoke)), FIRST),
      input.on("action", () => hear(false), FIRST),
      core.on("stage:line", ({ background, manner }) => {
        this.#spoke ||= !background && manner !== "flash";
      }),
      core.on("model:committed", ({ cause }) => {
        if (cause === "load" || cause === "restore") this.#kept = [];
      }),
    ];
  }

  keep(act: () => void): boolean {
    const { scene, pacer } = this.#show;
    if (!this.#deliberate || !scene || pacer.phase() !== "script") return false;
    this.#kept.push({ scene: scene.id, act });
    return true;
  }

  /** A conversation, a close-up, an ending or another scene makes what was kept pointless. */
  frame(): void {
    this.#deliberate = false;
    if (!this.#spoke && this.#kept.length === 0) return;
    const { scene, pacer } = this.#show;
    if (pacer.phase() === "script") return;
    this.#spoke = false;
    for (const kept of this.#kept.splice(0)) if (pacer.phase() === "idle" && kept.scene === scene?.id) kept.act();
  }
}
