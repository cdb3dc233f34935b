import { Choice, FlowBase, Gather, type InkObject, type ParsedObject, Sequence, Tag, Text } from "./inkjs.ts";
import type { Parsed } from "./parse.ts";

/** The owner of what stands before the first knot. No knot can have this name. */
export const TOP = "-";
const MOST_WORDS = 5;

/** The first words of a text, as an id. It is never a number, which `choose` takes for a position. */
function slug(text: string): string {
  const plain = text.normalize().toLowerCase().replace(/['’]/g, "");
  const words = plain.match(/[\p{L}\p{N}\p{M}]+/gu) ?? ["on"];
  const id = [...words.slice(0, MOST_WORDS).join("-")].slice(0, 60).join("");
  return /^\d+$/.test(id) ? `n${id}` : id;
}

/** The id itself the first time, and then numbered. */
export function unused(id: string, taken: Set<string>): string {
  let free = id;
  for (let count = 2; taken.has(free); count++) free = `${id}-${count}`;
  taken.add(free);
  return free;
}

/**
 * The names that saves know the parts of a story by. Ink numbers its choices and sequences, so that adding one moves the
 * rest. Here each is named by its label, or else by its first words and those of the choice that it stands under.
 */
export class Names {
  /** By the container of its content: each choice's name among those of its menu, and its place. */
  readonly choices = new Map<InkObject, { readonly id: string; readonly where: string }>();
  readonly #names = new Map<InkObject, string>();
  readonly #owners = new Map<InkObject, string>();
  readonly #taken = new Set<string>();
  readonly #parsed: Parsed;

  constructor(parsed: Parsed) {
    this.#parsed = parsed;
    for (const part of parsed.tree.content) this.#walk(part, TOP, TOP);
  }

  of(container: InkObject): string {
    return this.#names.get(container) ?? "";
  }

  /** The knot or stitch that something stands in. */
  ownerOf(object: InkObject | null): string {
    return object ? (this.#owners.get(object) ?? this.ownerOf(object.parent)) : TOP;
  }

  #name(container: InkObject, name: string): string {
    this.#names.set(container, unused(name, this.#taken));
    return this.of(container);
  }

  /** Returns what the parts after it stand under: a nested weave follows its choice. */
  #walk(part: ParsedObject, outer: string, path: string): string | undefined {
    let [owner, inner] = [outer, path];
    if (part instanceof FlowBase) {
      owner = inner = this.#name(part.runtimeObject, outer === TOP ? `${part.name}` : `${outer}.${part.name}`);
      this.#owners.set(part.runtimeObject, owner);
    } else if (part instanceof Choice && part.innerContentContainer) {
      const id =
        part.name ?? (part.isInvisibleDefault ? "else" : slug(textOf([part.startContent, part.choiceOnlyContent])));
      this.choices.set(part.innerContentContainer, { id, where: this.#parsed.whereOf(part.debugMetadata) });
      return this.#withContent(
        part,
        owner,
        this.#name(part.innerContentContainer, part.name ? `${owner}.${id}` : `${path}/${id}`),
      );
    } else if (part instanceof Gather) {
      if (part.name) this.#name(part.runtimeObject, `${owner}.${part.name}`);
      return this.#withContent(part, owner, path);
    } else if (part instanceof Sequence) this.#name(part.runtimeObject, `${owner}~${slug(textOf([part]))}`);
    this.#withContent(part, owner, inner);
    return undefined;
  }

  #withContent({ content }: ParsedObject, owner: string, path: string): string {
    let under = path;
    for (const part of content ?? []) {
      under = this.#walk(part, owner, part instanceof Choice || part instanceof Gather ? path : under) ?? under;
    }
    return path;
  }
}

function textOf(parts: readonly (ParsedObject | null)[]): string {
  let inTag = false;
  const texts = parts.map((part) => {
    if (part instanceof Tag) inTag = part.isStart;
    if (inTag || !part) return "";
    return part instanceof Text ? part.text : part.content?.length ? ` ${textOf(part.content)}` : "";
  });
  return texts.join("");
}
