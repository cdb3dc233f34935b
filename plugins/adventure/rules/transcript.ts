import { type Cue, type Facts, type Move, moveText, nameOf, type Program } from "../../../src/adventure/index.ts";
import { type Core, isRecord, Ring } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Events, Happening, TranscriptEntry } from "./types.ts";

const TOLD = new Set<Cue["type"]>(["say", "narrate", "flash", "arrive", "closeUp", "meanwhile", "end"]);

/** The recent moves and lines. They are put into words only when someone reads them. */
export class Transcript {
  readonly #ring: Ring<Cue | Flow.Input>;
  readonly #program: Program;
  readonly #core: Core<Events>;
  readonly #facts: () => Facts;
  /** For a cue whose speaker or scene has a name that can change: what that was at the time. */
  readonly #names = new WeakMap<Cue, string>();

  constructor(program: Program, limit: number, core: Core<Events>, facts: () => Facts) {
    this.#facts = facts;
    this.#ring = new Ring(limit);
    this.#program = program;
    this.#core = core;
  }

  readonly add = (entry: Cue | Flow.Input): void => {
    if ("type" in entry ? !TOLD.has(entry.type) : entry.kind !== "answer" || entry.name === "wait") return;
    if ("type" in entry && ((entry.type === "closeUp" && entry.onward) || (entry.type === "meanwhile" && !entry.scene)))
      return;
    if ("type" in entry) this.#noteName(entry);
    this.#ring.push(entry);
    if (this.#core.listens("adventure:transcript")) this.#core.emit("adventure:transcript", this.#worded(entry));
  };

  clear(): void {
    this.#ring.clear();
  }

  entries(): TranscriptEntry[] {
    return this.#ring.toArray().map((entry) => this.#worded(entry));
  }

  happenings(): Happening[] {
    return this.#ring
      .toArray()
      .map((entry) => ("type" in entry ? this.#lineOf(entry) : { type: "move", move: moveIn(entry) }));
  }

  #noteName(cue: Cue): void {
    const { cast, scenes } = this.#program;
    const named =
      cue.type === "say" ? cast.get(cue.who as string) : "scene" in cue ? scenes.get(cue.scene as string) : undefined;
    if (named && (named.names.length > 1 || named.names[0]?.wording.values))
      this.#names.set(cue, nameOf(named, this.#facts()).text);
  }

  #worded(entry: Cue | Flow.Input): TranscriptEntry {
    if ("type" in entry) return this.#lineOf(entry);
    const [move, { name, payload }] = [moveIn(entry), entry];
    const raw = `answer ${name}${payload === null ? "" : ` ${JSON.stringify(payload)}`}`;
    return { type: "move", text: move ? moveText(move) : raw };
  }

  #lineOf(entry: Cue): Exclude<TranscriptEntry, { type: "move" }> {
    if (entry.type === "end") return { type: "end", who: null, id: entry.ending, text: entry.line?.text ?? "" };
    if (entry.type === "arrive" || entry.type === "closeUp" || entry.type === "meanwhile") {
      const id = entry.scene as string;
      return {
        type: "scene",
        who: null,
        id,
        text: this.#names.get(entry) ?? this.#program.scenes.get(id)?.title ?? "",
      };
    }
    const { type, who, text, id } = entry as Cue & { type: "say" };
    const name = this.#names.get(entry);
    return name === undefined ? { type, who, text, id } : { type, who, name, text, id };
  }
}

function moveIn({ name: intent, payload }: Flow.Input): Move | undefined {
  return isRecord(payload) && typeof payload.target === "string" ? ({ intent, payload } as Move) : undefined;
}

/** An entry as one line of plain text. */
export function transcriptLine(entry: TranscriptEntry, { cast }: Program): string {
  if (entry.type === "move") return `> ${entry.text}`;
  if (entry.type === "scene") return `[${entry.text}]`;
  if (entry.type === "end") return `${entry.text} (The end: ${entry.id})`.trim();
  return entry.who === null ? entry.text : `${entry.name ?? cast.get(entry.who)?.name}: ${entry.text}`;
}
