import { readFileSync, statSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { InkgateError, messageOf } from "../../../src/kernel/index.ts";
import { ownSources } from "../own-sources.ts";
import type { Project } from "../project.ts";
import { Module } from "./module.ts";
import { lineOf, type Syntax } from "./syntax.ts";

/** A piece of syntax, with the file that it stands in. */
export type Ref<Part extends Syntax = Syntax> = { readonly module: Module; readonly node: Part };
/** The text of one of the game's own files of code, or nothing for any other path. */
export type ReadCode = (path: string) => string | undefined;

type Home = Pick<Project, "file" | "folder" | "screen">;

const ENDINGS = ["", ".ts", ".tsx", ".js", ".jsx", ".mjs", ".mts", "/index.ts", "/index.js"];
/** The last parse of each file, so that an edit parses only what it changed. */
const parsed = new Map<string, Module>();

export function moduleOf(path: string, text: string): Module {
  if (parsed.get(path)?.text !== text) parsed.set(path, new Module(path, text));
  return parsed.get(path) as Module;
}

/** Reads code whose real path is inside the folder. A byte order mark is kept, because it has to be written back. */
export function codeIn(folder: string, kind?: RegExp): ReadCode {
  return (path) => {
    const [real] = ownSources(folder, [path], kind);
    return real !== undefined && statSync(real).isFile() ? readFileSync(real, "utf8") : undefined;
  };
}

/** The maker's code, read and never run: the game file, `screen.ts`, and all in the game's folder that they import. */
export class GameSource {
  readonly project: Home;
  readonly modules = new Map<string, Module>();
  /** The files that do not parse, each with why. */
  readonly faults = new Map<string, string>();
  readonly #read: ReadCode;
  readonly #imported = new Map<string, string | undefined>();

  /** `more` are files that the game is known to import, such as those behind an alias. */
  constructor(project: Home, more: readonly string[] = [], read: ReadCode = codeIn(project.folder)) {
    this.project = project;
    this.#read = read;
    const open = new Set([project.file, ...(project.screen ? [project.screen] : []), ...more]);
    for (const path of open) {
      const text = read(path);
      if (text === undefined) continue;
      try {
        this.modules.set(path, moduleOf(path, text));
      } catch (error) {
        this.faults.set(path, `${this.nameOf(path)}: ${messageOf(error)}`);
      }
      // While a file is broken, it still leads to those that it led to.
      for (const { value } of parsed.get(path)?.imports ?? []) {
        const target = this.pathOf(path, value);
        if (target) open.add(target);
      }
    }
  }

  /** The file that a relative import means. */
  pathOf(from: string, specifier: string): string | undefined {
    if (!specifier.startsWith(".")) return undefined;
    const path = resolve(dirname(from), specifier);
    if (!this.#imported.has(path)) {
      const tried = [path, path.replace(/\.m?jsx?$/, "")].flatMap((stem) => ENDINGS.map((end) => resolve(stem + end)));
      this.#imported.set(
        path,
        tried.find((one) => this.#read(one) !== undefined),
      );
    }
    return this.#imported.get(path);
  }

  /** A file's path in the game's folder, with `/`. */
  nameOf(path: string): string {
    return relative(this.project.folder, path).replaceAll(sep, "/");
  }

  /** As `scenes/quay.ts:12`. */
  placeOf({ module, node }: Ref): string {
    return `${this.nameOf(module.path)}:${lineOf(node)}`;
  }

  /** For work that has to see all of the code. */
  checkWhole(): void {
    if (this.faults.size > 0)
      throw new InkgateError([...this.faults.values()].join("\n"), "Mend that, and save the file.");
  }

  /** The data of each `scene("id", …)` call with this id. */
  scenes(id: string): Ref[] {
    return [...this.modules.values()].flatMap(
      (module) => module.scenes.get(id)?.map((node) => ({ module, node })) ?? [],
    );
  }

  /** The one place where a scene is written. */
  scene(id: string): Ref {
    const [found, other] = this.scenes(id);
    if (found && !other) return found;
    const call = `scene(${JSON.stringify(id)}, { … })`;
    if (found && other) {
      const places = `${this.placeOf(found)} and ${this.placeOf(other)}`;
      throw new InkgateError(`${call} is written twice, at ${places}.`, "Keep one, so that it can be edited here.");
    }
    this.checkWhole();
    throw new InkgateError(
      `No file in the game's folder has ${call}.`,
      "A scene that code builds cannot be edited here.",
    );
  }
}
