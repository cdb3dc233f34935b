import { frozenCopy, InkgateError, type Json, type Log } from "../../../src/kernel/index.ts";
import { isThumbnail } from "./format.ts";
import type { Parts } from "./position.ts";
import type { Part } from "./types.ts";

type Draw = () => Promise<string | undefined>;

/** What other plugins add to a save: their parts, and a picture. One that fails is logged, and the save goes ahead. */
export class Attachments {
  readonly #parts = new Map<string, Part>();
  readonly #log: Log;
  #draw: Draw | undefined;

  constructor(log: Log) {
    this.#log = log;
  }

  get hasParts(): boolean {
    return this.#parts.size > 0;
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
    const parts: [string, Json][] = [];
    for (const [name, part] of this.#parts) {
      this.#attempt(name, () => parts.push([name, frozenCopy(part.capture(moment), `The part "${name}"`)]));
    }
    return Object.fromEntries(parts);
  }

  resume(saved: Parts, exact: boolean): void {
    for (const [name, part] of this.#parts) {
      this.#attempt(name, () => part.resume(Object.hasOwn(saved, name) ? saved[name] : undefined, exact));
    }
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
