import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { InkgateError } from "../../../src/kernel/index.ts";
import { type Project, readText } from "../../project/index.ts";
import type { Depths, Done } from "../protocol.ts";
import { Draft } from "./draft.ts";
import { changedMeanwhile } from "./rewrite.ts";

const UNDO_STEPS = 1000;
const UNDO_BYTES = 512 * 2 ** 20;

/** Null is no file. */
type Change = { readonly path: string; readonly from: Buffer | null; readonly to: Buffer | null };
type Step = { readonly told: string; readonly changes: readonly Change[] };

const bytesOf = (path: string): Buffer | null => (existsSync(path) ? readFileSync(path) : null);
const same = (a: Buffer | null, b: Buffer | null): boolean => (a && b ? a.equals(b) : a === b);
const weightOf = ({ changes }: Step): number =>
  changes.reduce((sum, { from, to }) => sum + (from?.length ?? 0) + (to?.length ?? 0), 0);

/** Every write of the editor goes through here: all of a step or none, inside the game's folder, and to be undone. */
export class GameFiles {
  readonly #project: Project;
  readonly #imported: () => readonly string[];
  readonly #stacks = { undo: [] as Step[], redo: [] as Step[] };
  /** The folders that edits have made. They go again when an undo empties them. */
  readonly #made = new Set<string>();

  /** `imported` gives the files that the game was last bundled from. */
  constructor(project: Project, imported: () => readonly string[]) {
    this.#project = project;
    this.#imported = imported;
  }

  get depths(): Depths {
    return { undo: this.#stacks.undo.length, redo: this.#stacks.redo.length };
  }

  draft(): Draft {
    return new Draft(this.#project, this.#imported());
  }

  /** Makes one step of undo of what `work` does to a draft. */
  change<Result extends { told: string }>(work: (draft: Draft) => Result): Result & Depths {
    const draft = this.draft();
    const result = work(draft);
    const changes = [...draft.written].flatMap(([given, contents]) => {
      const path = this.inside(given);
      const [from, to] = [bytesOf(path), contents === null ? null : Buffer.from(contents)];
      if (same(from, to)) return [];
      if (!(contents instanceof Uint8Array) && from) {
        readText(path);
        if (from.toString() !== draft.original(given)) throw changedMeanwhile(this.#name(path));
      }
      return { path, from, to };
    });
    if (changes.length > 0) {
      this.#apply(changes);
      const { undo } = this.#stacks;
      undo.push({ told: result.told, changes });
      let weight = undo.reduce((sum, step) => sum + weightOf(step), 0);
      while (undo.length > UNDO_STEPS || weight > UNDO_BYTES) weight -= weightOf(undo.shift() as Step);
      this.#stacks.redo = [];
    }
    return { ...result, ...this.depths };
  }

  /** A file that the maker has changed since is left alone, and its edits are forgotten. */
  revert(way: "undo" | "redo"): Done {
    const step = this.#stacks[way].at(-1);
    if (!step) throw new InkgateError(`There is nothing to ${way}.`, "Only edits made in the editor are kept.");
    const changes =
      way === "redo" ? step.changes : step.changes.map(({ path, from, to }) => ({ path, from: to, to: from }));
    const stale = changes.find(({ path, from }) => this.inside(path) !== path || !same(bytesOf(path), from));
    if (stale) {
      for (const stack of ["undo", "redo"] as const) {
        this.#stacks[stack] = this.#stacks[stack].filter(({ changes }) =>
          changes.every(({ path }) => path !== stale.path),
        );
      }
      const problem = `${this.#name(stale.path)} has changed meanwhile, so nothing was written.`;
      throw new InkgateError(problem, `Use ${way} in your text editor.`);
    }
    this.#apply(changes);
    this.#stacks[way].pop();
    this.#stacks[way === "undo" ? "redo" : "undo"].push(step);
    return { told: `${way === "undo" ? "Undid" : "Redid"}: ${step.told}`, ...this.depths };
  }

  /** The real path of a file, which need not exist. One that a link leads out of the game's folder is refused. */
  inside(path: string): string {
    const realOf = (one: string): string =>
      lstatSync(one, { throwIfNoEntry: false }) ? realpathSync(one) : join(realOf(dirname(one)), basename(one));
    const real = realOf(path);
    if (real.startsWith(join(this.#project.folder, sep))) return real;
    throw new InkgateError(`${this.#name(path)} leads out of the game's folder.`, "Nothing was written.");
  }

  #apply(changes: readonly Change[]): void {
    for (const { path, from } of changes) if (from) accessSync(path, constants.W_OK);
    const done: Change[] = [];
    try {
      // New files come first and old ones go last, so that the watcher never meets an import of nothing.
      const rank = ({ from, to }: Change): number => (from ? 1 : 0) + (to ? 0 : 1);
      for (const change of changes.toSorted((a, b) => rank(a) - rank(b))) {
        this.#write(change.path, change.to);
        done.push(change);
      }
    } catch (error) {
      for (const { path, from } of done) this.#write(path, from);
      throw error;
    }
  }

  /** The file is replaced in one step, so that neither the watcher nor a crash meets half of it. */
  #write(path: string, bytes: Buffer | null): void {
    if (!bytes) {
      rmSync(path);
      for (let at = dirname(path); this.#made.has(at) && readdirSync(at).length === 0; at = dirname(at)) rmdirSync(at);
      return;
    }
    for (let at = dirname(path); !existsSync(at); at = dirname(at)) this.#made.add(at);
    mkdirSync(dirname(path), { recursive: true });
    const draft = join(dirname(path), `.${crypto.randomUUID()}`);
    writeFileSync(draft, bytes, { mode: statSync(path, { throwIfNoEntry: false })?.mode ?? 0o666, flag: "wx" });
    renameSync(draft, path);
  }

  #name(path: string): string {
    return relative(this.#project.folder, path).replaceAll(sep, "/");
  }
}
