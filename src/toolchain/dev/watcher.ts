import { type FSWatcher, watch } from "node:fs";

/** Editors save in several steps, which count as one change if they are this close, in milliseconds. */
const SETTLE = 15;

/** Watches a changing set of folders, each without its subfolders, since a game's folder may hold node_modules. */
export class Watcher {
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #onChange: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  watch(folders: ReadonlySet<string>): void {
    for (const [folder, watcher] of this.#watchers) {
      if (folders.has(folder)) continue;
      watcher.close();
      this.#watchers.delete(folder);
    }
    for (const folder of folders) {
      if (this.#watchers.has(folder)) continue;
      const changed = (): void => this.fireIn(SETTLE);
      try {
        this.#watchers.set(folder, watch(folder, changed).on("error", changed));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
      }
    }
  }

  fireIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#onChange, ms);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.watch(new Set());
  }
}
