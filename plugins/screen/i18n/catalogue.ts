import { InkgateError, isRecord, messageOf } from "../../../src/kernel/index.ts";
import { localeTag } from "./locale-tag.ts";
import type { CompiledMessage, CompiledMessages, Source } from "./types.ts";

/** The messages of every locale, each loaded when it is first needed. A later source overrides an earlier one. */
export class Catalogue {
  readonly #sources = new Map<string, Source[]>();
  readonly #tables = new Map<string, Map<string, CompiledMessage>>();

  add(locale: string, source: Source): void {
    const tag = localeTag(locale);
    this.#sources.set(tag, [...(this.#sources.get(tag) ?? []), source]);
    this.#tables.delete(tag);
  }

  locales(): string[] {
    return [...this.#sources.keys()].sort();
  }

  get(tag: string, key: string): CompiledMessage | undefined {
    return this.#tables.get(tag)?.get(key);
  }

  keys(tag: string): Iterable<string> {
    return this.#tables.get(tag)?.keys() ?? [];
  }

  /** A load that failed is tried again by the next call. */
  async load(tag: string): Promise<void> {
    const sources = this.#sources.get(tag);
    if (!sources || this.#tables.has(tag)) return;
    try {
      const tables = await Promise.all(sources.map(read));
      this.#tables.set(tag, new Map(tables.flatMap((table) => Object.entries(table))));
    } catch (cause) {
      const fix = "Check the import under `strings` or `locales`, and that `inkgate assets` has run.";
      throw new InkgateError(`The strings of "${tag}" did not load: ${messageOf(cause)}`, fix, { cause });
    }
  }
}

async function read(source: Source): Promise<CompiledMessages> {
  const loaded = typeof source === "function" ? await source() : source;
  const table = isRecord(loaded) && isRecord(loaded.default) ? loaded.default : loaded;
  if (!isRecord(table)) throw new Error("they are not an object of messages.");
  const stray = Object.keys(table).find((key) => typeof table[key] !== "string" && !Array.isArray(table[key]));
  if (stray !== undefined) throw new Error(`"${stray}" is neither text nor a compiled message.`);
  return table as CompiledMessages;
}
