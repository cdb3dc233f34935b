import { accessSync, constants, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { hexHash, InkgateError, messageOf } from "../../../src/kernel/index.ts";
import { follow, lineOf, type Node, ownSources, readText, scenesIn } from "../../project/index.ts";
import type { Calls, Depths, Version } from "../protocol.ts";
import { changedMeanwhile, rewrite, whyFixed } from "./rewrite.ts";

const UNDO_LIMIT = 200;

type Parsed = { readonly path: string; readonly text: string; readonly scenes: ReadonlyMap<string, readonly Node[]> };
type Change = { readonly path: string; readonly from: string; readonly to: string };

/** The files that a game's scenes are written in. Nothing outside the game's folder is read or written. */
export class SceneFiles {
  readonly #folder: string;
  readonly #sources: () => readonly string[];
  readonly #parsed = new Map<string, Parsed>();
  readonly #stacks = { undo: [] as Change[], redo: [] as Change[] };

  /** `sources` gives the files that the game imports. */
  constructor(folder: string, sources: () => readonly string[]) {
    this.#folder = folder;
    this.#sources = sources;
  }

  source({ scene, paths }: Calls["source"]["ask"]): Calls["source"]["answer"] {
    const { path, text, root } = this.#find(scene);
    const places = paths.map((steps) => {
      const found = follow(root, steps);
      const fixed = whyFixed(text, found, true);
      return { line: lineOf(found.node), ...(fixed && { fixed }) };
    });
    return { ...this.#status(path, text), places };
  }

  locate(places: readonly string[]): Record<string, string> {
    const files = this.#files().flatMap((path) => this.#parse(path, () => true) ?? []);
    const located = places.flatMap((place) => {
      // No id holds a colon, so this is a file and line already.
      if (place.includes(":")) return [];
      const [scene = "", ...steps] = place.split(".");
      const { path = "", scenes } = files.find(({ scenes }) => scenes.has(scene)) ?? {};
      const [root] = scenes?.get(scene) ?? [];
      return root ? [[place, `${this.#name(path)}:${lineOf(follow(root, steps).node)}`]] : [];
    });
    return Object.fromEntries(located);
  }

  write({ scene, version, ...edit }: Calls["write"]["ask"]): Calls["write"]["answer"] {
    const { path, text, root } = this.#find(scene);
    if (hexHash(text) !== version) throw changedMeanwhile(this.#name(path));
    const { text: next, line } = rewrite(this.#name(path), text, root, edit);
    if (next !== text) {
      scenesIn(next, path);
      this.#save(path, next);
      this.#stacks.undo = [...this.#stacks.undo.slice(1 - UNDO_LIMIT), { path, from: next, to: text }];
      this.#stacks.redo = [];
    }
    return { ...this.#status(path, next), line };
  }

  /** A file that the maker has changed since is left alone, and its edits are forgotten. */
  revert(way: "undo" | "redo"): Version & Depths {
    const change = this.#stacks[way].at(-1);
    if (!change) throw new InkgateError(`There is nothing to ${way}.`, "Only edits made in the editor are kept.");
    const { path, from, to } = change;
    if (!this.#files().includes(path) || readFileSync(path, "utf8") !== from) {
      for (const stack of ["undo", "redo"] as const) {
        this.#stacks[stack] = this.#stacks[stack].filter((other) => other.path !== path);
      }
      const problem = `${this.#name(path)} has changed meanwhile, so nothing was written.`;
      throw new InkgateError(problem, `Use ${way} in your text editor.`);
    }
    this.#save(path, to);
    this.#stacks[way].pop();
    this.#stacks[way === "undo" ? "redo" : "undo"].push({ path, from: to, to: from });
    return this.#status(path, to);
  }

  #files(): string[] {
    return ownSources(this.#folder, this.#sources());
  }

  #parse(path: string, wanted: (text: string) => boolean, onFault?: (error: unknown) => void): Parsed | undefined {
    // Unlike `readText`, this keeps a byte order mark, which has to be written back.
    const text = readFileSync(path, "utf8");
    if (!wanted(text)) return undefined;
    try {
      if (this.#parsed.get(path)?.text !== text) this.#parsed.set(path, { path, text, scenes: scenesIn(text, path) });
      return this.#parsed.get(path);
    } catch (error) {
      onFault?.(error);
      return undefined;
    }
  }

  #find(scene: string): Parsed & { root: Node } {
    const faults: string[] = [];
    const [found, other] = this.#files().flatMap((path) => {
      const onFault = (error: unknown): unknown => faults.push(`${this.#name(path)}: ${messageOf(error)}`);
      const parsed = this.#parse(path, (text) => text.includes(scene), onFault);
      return parsed?.scenes.get(scene)?.map((root) => ({ ...parsed, root })) ?? [];
    });
    if (found && !other) return found;
    const call = `scene(${JSON.stringify(scene)}, { … })`;
    if (found && other) {
      const places = [found, other].map(({ path, root }) => `${this.#name(path)}:${lineOf(root)}`).join(" and ");
      throw new InkgateError(`${call} is written twice, at ${places}.`, "Keep one, so that it can be edited here.");
    }
    if (faults.length > 0) throw new InkgateError(faults.join("\n"), "Mend that, and save the file.");
    throw new InkgateError(
      `No file in the game's folder has ${call}.`,
      "A scene that code builds cannot be edited here.",
    );
  }

  /** The file is replaced in one step, so that neither the watcher nor a crash meets half of it. */
  #save(path: string, text: string): void {
    readText(path);
    accessSync(path, constants.W_OK);
    const draft = join(dirname(path), `.${basename(path)}.${crypto.randomUUID()}`);
    writeFileSync(draft, text, { mode: statSync(path).mode, flag: "wx" });
    renameSync(draft, path);
  }

  #name(path: string): string {
    return relative(this.#folder, path).replaceAll(sep, "/");
  }

  #status(path: string, text: string): Version & Depths {
    const { undo, redo } = this.#stacks;
    return { file: this.#name(path), version: hexHash(text), undo: undo.length, redo: redo.length };
  }
}
