import { readdirSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { messageOf } from "../../src/kernel/index.ts";
import type { Edition } from "../editions/index.ts";
import { codeIn, openProject, type Project } from "../project/index.ts";
import { bundleGame } from "./game-bundle.ts";
import { type Served, type ServedContent, serveContent } from "./served-content.ts";
import { Watcher } from "./watcher.ts";

/** Editors save in several steps, which count as one edit if they are this close. */
const SETTLE_MS = 15;
/** The mend for a broken game may be a file in a folder that nobody watches yet, so it is tried again this often. */
const RETRY_MS = 1000;
/** A page may ask for an edition's code after later ones have come, and a browser never tries a failed import again. */
const CODE_KEPT = 20;
const CONTENT_FOLDER = /^(assets|strings|features)$/i;
const CONTENT_PATH = /^(features[\\/][^\\/]+[\\/])?(assets|strings)($|[\\/]|\.ts$)|^features([\\/][^\\/]+)?$/i;
/** What editors and operating systems write beside the files that matter. */
const LITTER = /^\.|~$/;

/** Keeps the newest edition of a game as its files change. The files of the last good one stay to be served. */
export class Editions {
  latest: Edition | undefined;
  /** The files of the last code that bundled. */
  sources: readonly string[] = [];
  readonly #project: Project;
  readonly #engine: readonly string[];
  readonly #onEdition: (edition: Edition) => void;
  // The folders of the code are watched without their subfolders, among which may be node_modules.
  readonly #codeWatcher = new Watcher(false, (path) => this.#changed(path));
  readonly #contentWatcher = new Watcher(true, (path) => this.#changed(path));
  #code: readonly ReadonlyMap<string, Blob>[] = [];
  #content: (ServedContent & { version: number }) | undefined;
  // It starts from the time, so that a page that outlives the server never takes new content for old.
  #contentVersion = Date.now();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #queue: Promise<void> = Promise.resolve();
  #closed = false;

  constructor(project: Project, engine: readonly string[], onEdition: (edition: Edition) => void) {
    this.#project = project;
    this.#engine = engine;
    this.#onEdition = onEdition;
  }

  /** The file at a URL path. Only the bundled code, the assets and the translations have one. */
  file(path: string): ReturnType<Served> | undefined {
    return this.#code.find((files) => files.has(path))?.get(path) ?? this.#content?.files.get(path)?.();
  }

  refresh(): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      if (this.#closed) return;
      const edition = await this.#read().catch(
        (error: unknown): Edition => ({ type: "error", text: messageOf(error) }),
      );
      if (edition.type === "error") this.#timer ??= this.#refreshIn(RETRY_MS);
      if (Bun.deepEquals(edition, this.latest)) return;
      this.latest = edition;
      this.#onEdition(edition);
    });
    return this.#queue;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#queue;
    clearTimeout(this.#timer);
    this.#codeWatcher.close();
    this.#contentWatcher.close();
  }

  #refreshIn(ms: number): ReturnType<typeof setTimeout> {
    return setTimeout(() => {
      this.#timer = undefined;
      void this.refresh();
    }, ms);
  }

  #changed(path: string): void {
    if (LITTER.test(basename(path))) return;
    if (CONTENT_PATH.test(relative(this.#project.folder, path))) this.#contentVersion += 1;
    clearTimeout(this.#timer);
    this.#timer = this.#refreshIn(SETTLE_MS);
  }

  async #read(): Promise<Edition> {
    const project = openProject(this.#project.file);
    const code = await bundleGame(project, this.#engine);
    const own = code.sources.filter((path) => !path.includes(`${sep}node_modules${sep}`));
    this.sources = own;
    this.#codeWatcher.watch(new Set([project.folder, ...own.map(dirname)]));
    if (this.#content?.version !== this.#contentVersion) {
      const version = this.#contentVersion;
      const names = readdirSync(project.folder).filter((name) => CONTENT_FOLDER.test(name));
      // A folder may have been replaced by another of its name.
      this.#contentWatcher.close();
      this.#contentWatcher.watch(new Set(names.map((name) => join(project.folder, name))));
      this.#content = { ...(await serveContent(project)), version };
    }
    const files = new Map([...code.files].map(([name, file]) => [`/game/${name}`, file]));
    this.#code = [files, ...this.#code].slice(0, CODE_KEPT);
    const codeVersion = String(Bun.hash(own.map(codeIn(project.folder)).join("\0")));
    const { content, assetKeys, version, warnings } = this.#content;
    return {
      type: "game",
      url: `/game/${code.entry}`,
      codeVersion,
      content,
      assetKeys,
      contentVersion: version,
      warnings,
    };
  }
}
