import { frozenCopy, InkgateError, type Json, type Log } from "../../../src/kernel/index.ts";
import { isThumbnail, type Parts } from "./format.ts";
import type { Part } from "./types.ts";

type Draw = () => Promise<string | undefined>;

/** The part that names those which come from an earlier frame than the rest. */
const NEARBY = "inkgate.nearby";

const nearbyIn = (parts: Parts): readonly Json[] => (Array.isArray(parts[NEARBY]) ? parts[NEARBY] : []);

/** What other plugins add to a save: their parts, and a picture. One that fails is logged, and the save goes ahead. */
export class Attachments {
  readonly #parts = new Map<string, Part>();
  readonly #log: Log;
  #draw: Draw | undefined;
  /** The parts of a loaded save that nothing here knows, such as the stage's in a terminal. They are handed on. */
  #carried: Parts = {};

  constructor(log: Log) {
    this.#log = log;
  }

  get hasParts(): boolean {
    return this.#parts.size > 0 || Object.keys(this.#carried).length > 0;
  }

  get draws(): boolean {
    return this.#draw !== undefined;
  }

  attach(name: string, part: Part): () => void {
    if (this.#parts.has(name)) throw new InkgateError(`Saves have a part "${name}" already.`, "Give it another name.");
    this.#parts.set(name, part);
    return () => void (this.#parts.get(name) === part && this.#parts.delete(name));
  }

  capture(moment: "save" | "move"): Parts {
    const parts = Object.entries(this.#carried);
    for (const [name, part] of this.#parts) {
      this.#attempt(name, () => parts.push([name, frozenCopy(part.capture(moment), `The part "${name}"`)]));
    }
    return Object.fromEntries(parts);
  }

  resume(saved: Parts, exact: boolean): void {
    const nearby = nearbyIn(saved);
    const unknown = Object.entries(saved).filter(([name]) => name !== NEARBY && !this.#parts.has(name));
    this.#carried = Object.fromEntries(unknown);
    if (!exact || unknown.some(([name]) => nearby.includes(name))) this.age();
    for (const [name, part] of this.#parts) {
      const own = Object.hasOwn(saved, name) ? saved[name] : undefined;
      this.#attempt(name, () => part.resume(own, exact && !nearby.includes(name)));
    }
  }

  /** Notes that the game has moved on from the frame that the carried parts are of. */
  age(): void {
    const names = Object.keys(this.#carried);
    if (names.length > 0 && !names.includes(NEARBY)) this.#carried = { ...this.#carried, [NEARBY]: names };
  }

  drawWith(draw: Draw): () => void {
    this.#draw = draw;
    return () => {
      if (this.#draw === draw) this.#draw = undefined;
    };
  }

  async thumbnail(): Promise<string | null> {
    try {
      const url = await this.#draw?.();
      if (url === undefined || isThumbnail(url)) return url ?? null;
      throw new InkgateError("The thumbnail is no picture.", "Give a PNG, JPEG or WebP image as a base64 data URL.");
    } catch (error) {
      this.#log.error("saves: a thumbnail failed", { error });
      return null;
    }
  }

  #attempt(part: string, call: () => unknown): void {
    try {
      call();
    } catch (error) {
      this.#log.error("saves: a part failed and was passed over", { part, error });
    }
  }
}
