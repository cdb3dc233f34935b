import { type Cue, type Move, moveText, type Program } from "../../../src/adventure/index.ts";
import { type Core, isRecord, Ring } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Events, Happening, TranscriptEntry } from "./types.ts";

const TOLD = new Set<Cue["type"]>(["say", "narrate", "flash", "arrive", "end"]);

/** The recent moves and lines. They are put into words only when someone reads them. */
export class Transcript {
  readonly #ring: Ring<Cue | Flow.Input>;
  readonly #program: Program;
  readonly #core: Core<Events>;

  constructor(program: Program, limit: number, core: Core<Events>) {
    this.#ring = new Ring(limit);
    this.#program = program;
    this.#core = core;
  }

  readonly add = (entry: Cue | Flow.Input): void => {
    if ("type" in entry ? !TOLD.has(entry.type) : entry.kind !== "answer" || entry.name === "wait") return;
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

  #worded(entry: Cue | Flow.Input): TranscriptEntry {
    if ("type" in entry) return this.#lineOf(entry);
    const [move, { name, payload }] = [moveIn(entry), entry];
    const raw = `answer ${name}${payload === null ? "" : ` ${JSON.stringify(payload)}`}`;
    return { type: "move", text: move ? moveText(move) : raw };
  }

  #lineOf(entry: Cue): Exclude<TranscriptEntry, { type: "move" }> {
    if (entry.type === "end") return { type: "end", who: null, id: entry.ending, text: entry.line?.text ?? "" };
    if (entry.type === "arrive") {
      return { type: "scene", who: null, id: entry.scene, text: this.#program.scenes.get(entry.scene)?.title ?? "" };
    }
    const { type, who, text, id } = entry as Cue & { type: "say" };
    return { type, who, text, id };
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
  return entry.who === null ? entry.text : `${cast.get(entry.who)?.name}: ${entry.text}`;
}
