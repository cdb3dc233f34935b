import { type FSWatcher, watch } from "node:fs";
import { join } from "node:path";

/** Watches a changing set of folders, and tells the path of whatever changes in them. */
export class Watcher {
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #recursive: boolean;
  readonly #onChange: (path: string) => void;

  constructor(recursive: boolean, onChange: (path: string) => void) {
    this.#recursive = recursive;
    this.#onChange = onChange;
  }

  /** A folder that is not there is passed over. */
  watch(folders: ReadonlySet<string>): void {
    for (const [folder, watcher] of this.#watchers) {
      if (folders.has(folder)) continue;
      watcher.close();
      this.#watchers.delete(folder);
    }
    for (const folder of folders) {
      if (this.#watchers.has(folder)) continue;
      try {
        const watcher = watch(folder, { recursive: this.#recursive }, (_, name) =>
          this.#onChange(join(folder, name ?? "")),
        );
        this.#watchers.set(
          folder,
          watcher.on("error", () => this.#onChange(folder)),
        );
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
      }
    }
  }

  close(): void {
    this.watch(new Set());
  }
}
