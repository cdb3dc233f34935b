import {
  type Cue,
  type Facts,
  type Move,
  moveText,
  type Named,
  nameOf,
  type Program,
  playerOf,
  type Spoken,
} from "../../../src/adventure/index.ts";
import { type Core, isRecord, Ring } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Events, Happening, MoveNames, TranscriptEntry } from "./types.ts";

const TOLD = new Set<Cue["type"]>(["say", "narrate", "flash", "arrive", "end"]);

/** The moves besides verbs that name something. */
const NAMING = new Set(["give", "go", "switch"]);

/** A cue or an input of this run, or what a save has brought back. */
type Kept = Cue | Flow.Input | { readonly restored: Happening };

/** The recent moves and lines. They are put into words only when someone reads them. */
export class Transcript {
  readonly #ring: Ring<Kept>;
  readonly #program: Program;
  readonly #core: Core<Events>;
  readonly #facts: () => Facts;
  /** For a cue whose speaker or scene has a name that can change: what that was at the time. */
  readonly #names = new WeakMap<Cue, Spoken>();
  readonly #moveNames = new WeakMap<Flow.Input, MoveNames>();
  /** The ids that stand for something whose name can change, in any scene. Most moves name none. */
  readonly #changing: ReadonlySet<unknown>;
  /** Remarks in the background that were made in another scene than the player's. */
  readonly #unheard = new WeakSet<Kept>();

  constructor(program: Program, limit: number, core: Core<Events>, facts: () => Facts) {
    this.#facts = facts;
    this.#ring = new Ring(limit);
    this.#program = program;
    this.#core = core;
    const inScenes = [...program.scenes.values()].flatMap(({ targets, exits }) => [targets, exits]);
    const named = [program.cast, program.items, ...inScenes].flatMap((table): [string, Named][] => [...table]);
    this.#changing = new Set(named.filter(([, one]) => canChange(one)).map(([id]) => id));
  }

  addCue(cue: Cue, background: boolean): void {
    if (!isTold(cue)) return;
    this.#noteName(cue);
    const unheard = background && cue.type === "say" && this.#isElsewhere(cue.who);
    if (unheard) this.#unheard.add(cue);
    this.#add(cue, !unheard);
  }

  addAnswer(input: Flow.Input): void {
    if (input.name === "wait") return;
    if (this.#mayChange(input)) this.#noteMoveNames(input);
    this.#add(input, true);
  }

  #add(entry: Kept, heard: boolean): void {
    const core = this.#core;
    this.#ring.push(entry);
    if (core.listens("adventure:transcript")) core.emit("adventure:transcript", this.#worded(entry));
    if (heard && core.listens("adventure:happening")) core.emit("adventure:happening", this.#happening(entry));
  }

  reset(happenings: readonly Happening[]): void {
    this.#ring.clear();
    for (const restored of happenings) this.#ring.push({ restored });
  }

  entries(): TranscriptEntry[] {
    return this.#ring.toArray().map((entry) => this.#worded(entry));
  }

  happenings(last: number): Happening[] {
    const heard = this.#ring.toArray().filter((entry) => !this.#unheard.has(entry));
    return heard.slice(Math.max(0, heard.length - last)).map((entry) => this.#happening(entry));
  }

  #isElsewhere(who: string | null): boolean {
    const [speaker, facts] = [this.#program.cast.get(who ?? ""), this.#facts()];
    const scene = speaker ? facts.get(speaker.scene) : null;
    return scene !== null && scene !== facts.get(playerOf(this.#program, facts).scene);
  }

  #noteName(cue: Cue): void {
    const { cast, scenes } = this.#program;
    const named =
      cue.type === "say" ? cast.get(cue.who as string) : "scene" in cue ? scenes.get(cue.scene as string) : undefined;
    if (canChange(named)) this.#names.set(cue, nameOf(named, this.#facts()));
  }

  #mayChange({ payload }: Flow.Input): boolean {
    const changing = this.#changing;
    return changing.size > 0 && isRecord(payload) && (changing.has(payload.target) || changing.has(payload.item));
  }

  #noteMoveNames(input: Flow.Input): void {
    const { intent, payload } = moveIn(input) ?? {};
    const { cast, items, scenes, verbs } = this.#program;
    if (!intent || !payload || !("target" in payload) || !(verbs.has(intent) || NAMING.has(intent))) return;
    const facts = this.#facts();
    const scene = scenes.get(facts.get(playerOf(this.#program, facts).scene) as string);
    const [id, tool] = [payload.target, items.get(payload.item ?? "")];
    const exit = scene?.exits.get(id);
    const target = intent === "go" ? exit : (scene?.targets.get(id) ?? cast.get(id) ?? items.get(id) ?? exit);
    if (!canChange(tool) && !canChange(target)) return;
    const names = { ...(tool && { item: nameOf(tool, facts) }), ...(target && { target: nameOf(target, facts) }) };
    this.#moveNames.set(input, names);
  }

  #worded(entry: Kept): TranscriptEntry {
    const happening = this.#happening(entry);
    if (happening.type === "move") {
      return { type: "move", text: happening.move ? moveText(happening.move) : (happening.answer ?? "") };
    }
    const { type, who, text, id, called } = happening;
    if (!called) return { type, who, text, id };
    return type === "scene" ? { type, who, text: called.text, id } : { type, who, name: called.text, text, id };
  }

  #happening(entry: Kept): Happening {
    if ("restored" in entry) return entry.restored;
    if (!("type" in entry)) {
      const [move, { name, payload }] = [moveIn(entry), entry];
      const names = this.#moveNames.get(entry);
      if (move) return { type: "move", move, ...(names && { names }) };
      return { type: "move", move, answer: `answer ${name}${payload === null ? "" : ` ${JSON.stringify(payload)}`}` };
    }
    if (entry.type === "end") return { type: "end", who: null, id: entry.ending, text: entry.line?.text ?? "" };
    const called = this.#names.get(entry);
    if (entry.type === "arrive" || entry.type === "closeUp" || entry.type === "meanwhile") {
      const id = entry.scene as string;
      const text = called?.text ?? this.#program.scenes.get(id)?.title ?? "";
      const from = entry.type === "arrive" && entry.from;
      return { type: "scene", who: null, id, text, ...(called && { called }), ...(from && { from }) };
    }
    const { type, who, text, id, values, item } = entry as Cue & { type: "say" };
    return { type, who, text, id, ...(values && { values }), ...(item && { item }), ...(called && { called }) };
  }
}

/** A close-up that closes on the way elsewhere is not told of, nor the end of a "meanwhile". */
function isTold(cue: Cue): boolean {
  if (cue.type === "closeUp") return !cue.onward;
  return cue.type === "meanwhile" ? cue.scene !== null : TOLD.has(cue.type);
}

function canChange(named: Named | undefined): named is Named {
  return named !== undefined && (named.names.length > 1 || named.names[0]?.wording.values !== undefined);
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
