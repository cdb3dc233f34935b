import MagicString from "magic-string";
import { InkgateError, messageOf } from "../../../src/kernel/index.ts";
import { isInk } from "../../ink/index.ts";
import { codeIn, GameSource, type Module, moduleOf, type Project, type ReadCode, Values } from "../../project/index.ts";
import { folded } from "./fold.ts";

/** The game's files with some edits made, none of which is on disk yet. */
export class Draft {
  readonly project: Project;
  /** The new contents by path. Null is a file that goes. */
  readonly written = new Map<string, string | Uint8Array | null>();
  readonly #onDisk = new Map<string, string | undefined>();
  readonly #imported: readonly string[];
  readonly #readCode: ReadCode;
  readonly #readInk: ReadCode;
  #values: Values | undefined;

  constructor(project: Project, imported: readonly string[]) {
    this.project = project;
    this.#imported = imported;
    this.#readCode = codeIn(project.folder);
    this.#readInk = codeIn(project.folder, /\.ink$/i);
  }

  get values(): Values {
    this.#values ??= new Values(
      new GameSource(this.project, this.#imported, (path) => (isInk(path) ? undefined : this.read(path))),
    );
    return this.#values;
  }

  get source(): GameSource {
    return this.values.source;
  }

  read(path: string): string | undefined {
    const own = this.written.get(path);
    if (own !== undefined) return typeof own === "string" ? own : undefined;
    return this.original(path);
  }

  /** The text that the edits started from. */
  original(path: string): string | undefined {
    if (!this.#onDisk.has(path)) this.#onDisk.set(path, this.#readCode(path) ?? this.#readInk(path));
    return this.#onDisk.get(path);
  }

  put(path: string, contents: string | Uint8Array | null): void {
    this.written.set(path, contents);
    this.#values = undefined;
  }

  /** Puts code that the editor has made, which must parse. */
  putCode(path: string, text: string): void {
    try {
      moduleOf(path, text);
    } catch (cause) {
      const problem = `That would not be valid code in ${this.source.nameOf(path)}: ${messageOf(cause)}.`;
      throw new InkgateError(problem, "Nothing was written. Make this change in the code.", { cause });
    }
    this.put(path, text);
  }

  edit(module: Module, change: (out: MagicString) => void): void {
    this.editAll((outOf) => change(outOf(module)));
  }

  /** Edits any number of files, each by the positions of the text that it has now. */
  editAll(change: (outOf: (module: Module) => MagicString) => void): void {
    const outs = new Map<string, MagicString>();
    change(({ path, text }) => outs.get(path) ?? (outs.set(path, new MagicString(text)).get(path) as MagicString));
    for (const [path, out] of outs) this.putCode(path, out.toString());
  }

  /** Breaks the lines that the edits have made too long. */
  tidy(): void {
    for (const [path, text] of this.written) {
      if (typeof text === "string" && !isInk(path)) this.put(path, folded(path, this.original(path) ?? "", text));
    }
  }
}
