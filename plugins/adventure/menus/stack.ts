import { lifecyclePlugin } from "../../logic/lifecycle/index.ts";
import type { Deps } from "./deps.ts";
import type { Screen } from "./types.ts";

const PAUSE = "menu";

export type Entry = {
  readonly key: number;
  readonly name: string;
  /** Nothing until its code and its first state have loaded. */
  screen: Screen | undefined;
  state: object;
  busy: boolean;
  readonly closed: AbortController;
  resolve(result: unknown): void;
};

/** The open screens. The game is paused while there is one. */
export class Stack {
  entries: readonly Entry[] = [];
  readonly #deps: Deps;
  #made = 0;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  push(name: string, state: object): { entry: Entry; result: Promise<unknown> } {
    const closed = new AbortController();
    const entry: Entry = { key: ++this.#made, name, state, closed, screen: undefined, busy: false, resolve: () => {} };
    const result = new Promise((resolve) => {
      entry.resolve = resolve;
    });
    this.#become([...this.entries, entry]);
    return { entry, result };
  }

  /** Closes an entry and those over it. */
  close(entry: Entry | undefined, result?: unknown): void {
    const at = entry ? this.entries.indexOf(entry) : -1;
    if (at < 0) return;
    const closed = this.entries.slice(at);
    this.#become(this.entries.slice(0, at));
    for (const one of closed.reverse()) {
      one.closed.abort();
      one.resolve(one === entry ? result : undefined);
    }
  }

  #become(entries: readonly Entry[]): void {
    this.entries = entries;
    this.#deps.require(lifecyclePlugin)[entries.length > 0 ? "push" : "pop"](PAUSE);
    this.#deps.emit("menus:changed", { stack: entries.map(({ name }) => name) });
  }
}
