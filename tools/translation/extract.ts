import * as screen from "../../plugins/adventure/index.ts";
import { nameId } from "../../plugins/adventure/stage/index.ts";
import type { Line, Program } from "../../src/adventure/index.ts";
import { isRecord } from "../../src/kernel/index.ts";
import { ICU } from "./compile-po.ts";
import type { Entry } from "./po-file.ts";

export type Speaker = { readonly id: string; readonly name: string };

const NARRATOR: Speaker = { id: "narrator", name: "Narrator" };
const KINDS: Record<Line["manner"], string> = {
  say: "speech",
  choice: "a choice in a conversation",
  narrate: "narration",
  flash: "a note in the status line",
  end: "the last words of the game",
};

function entry(id: string, source: string, notes: Record<string, string | undefined>, icu = false): Entry {
  const lines = Object.entries(notes).flatMap(([name, value]) =>
    value ? `${name}: ${value.replace(/\s+/g, " ")}` : [],
  );
  return {
    id,
    source,
    translation: "",
    notes: lines,
    comment: undefined,
    flags: icu ? [ICU] : [],
    previous: undefined,
  };
}

/** Who may say a line. One with no speaker belongs to whoever is playing. */
export function speakersOf({ cast, heroes }: Program, { manner, who }: Line): readonly Speaker[] {
  if (manner === "flash") return [];
  if (manner === "narrate" || manner === "end") return [NARRATOR];
  return who === undefined ? heroes : [cast.get(who) ?? NARRATOR];
}

/** A plugin of the adventure's screen lists its words in an export whose name ends in `Messages`. */
function engineMessages({ verbs }: Program): Map<string, string> {
  const tables = Object.entries<unknown>(screen).flatMap(([name, table]) =>
    name.endsWith("Messages") && isRecord(table) ? Object.entries(table as Record<string, string>) : [],
  );
  return new Map([...tables, ...Array.from(verbs.values(), ({ id, label }) => [screen.verbKey(id), label] as const)]);
}

/** Every line, name and engine message of a game, untranslated: the opening, scene after scene, and then the rest. */
export function extract(program: Program): Entry[] {
  const sections = new Map<string, Entry[]>([["intro", []]]);
  const add = (section: string, made: Entry): unknown =>
    sections.get(section)?.push(made) ?? sections.set(section, [made]);
  for (const { id, title, targets, exits } of program.scenes.values()) {
    add(id, entry(nameId.scene(id), title, { Scene: title, Kind: "the scene's title" }));
    for (const target of targets.values()) {
      if (target.kind === "person" && target.name === program.cast.get(target.id)?.name) continue;
      add(id, entry(nameId.target(id, target.id), target.name, { Scene: title, Kind: `the name of a ${target.kind}` }));
    }
    for (const exit of exits.values()) {
      add(id, entry(nameId.exit(id, exit.id), exit.name, { Scene: title, Kind: "the name of an exit" }));
    }
  }
  for (const { id, name } of program.cast.values())
    add("cast", entry(nameId.cast(id), name, { Kind: "the name of a character" }));
  for (const { id, name } of program.items.values())
    add("items", entry(nameId.item(id), name, { Kind: "the name of an item" }));
  for (const line of program.lines.values()) {
    const [section = ""] = line.owner.split(/[.#]/);
    const notes = {
      Scene: program.scenes.get(section)?.title,
      Speaker: speakersOf(program, line)
        .map(({ name }) => name)
        .join(" or "),
      Kind: KINDS[line.manner],
    };
    add(section, entry(line.id, line.text, notes, line.values !== undefined));
  }
  add("inkgate.", entry(screen.TITLE_ID, program.spec.title ?? "", { Kind: "the game's title" }));
  for (const [key, text] of engineMessages(program)) {
    add("inkgate.", entry(key, text, { Kind: "the engine's own words" }, text.includes("{")));
  }
  return [...sections.values()].flat().filter(({ source }) => source.trim() !== "");
}
