import { dirname } from "node:path";
import { messageOf } from "../../kernel/index.ts";
import type { Content } from "../page/start-game.ts";
import { openProject } from "../project/project.ts";
import { bundleGame } from "./game-bundle.ts";
import { Watcher } from "./watcher.ts";

/** What the server tells each page, on connecting and after each edit. */
export type Edition =
  | { readonly type: "game"; readonly url: string; readonly content: Content; readonly warnings: readonly string[] }
  | { readonly type: "error"; readonly text: string };

/** The mend for a broken game may be a file in a folder that nobody watches yet, so it is tried again this often. */
const RETRY_MS = 1000;

/** Keeps the newest edition of a game as its files change. The files of the last good one stay to be served. */
export class Editions {
  latest: Edition | undefined;
  /** By URL path. Nothing else of the game's folder is served. */
  files: ReadonlyMap<string, Blob> = new Map();
  readonly #file: string;
  readonly #engine: readonly string[];
  readonly #onEdition: (edition: Edition) => void;
  readonly #watcher = new Watcher(() => void this.refresh());
  #queue: Promise<void> = Promise.resolve();
  #closed = false;

  constructor(file: string, engine: readonly string[], onEdition: (edition: Edition) => void) {
    this.#file = file;
    this.#engine = engine;
    this.#onEdition = onEdition;
  }

  refresh(): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      if (this.#closed) return;
      const edition = await this.#read().catch(
        (error: unknown): Edition => ({ type: "error", text: messageOf(error) }),
      );
      if (edition.type === "error") this.#watcher.fireIn(RETRY_MS);
      if (Bun.deepEquals(edition, this.latest)) return;
      this.latest = edition;
      this.#onEdition(edition);
    });
    return this.#queue;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#queue;
    this.#watcher.close();
  }

  async #read(): Promise<Edition> {
    const project = openProject(this.#file);
    const code = await bundleGame(project, this.#engine);
    this.#watcher.watch(new Set(code.sources.filter((path) => !path.includes("node_modules")).map(dirname)));
    this.files = new Map([...code.files].map(([name, file]) => [`/game/${name}`, file]));
    return { type: "game", url: `/game/${code.entry}`, content: { bundles: {}, locales: {} }, warnings: [] };
  }
}
