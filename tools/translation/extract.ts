import * as screen from "../../plugins/adventure/index.ts";
import { type Line, type Named, nameId, type Program, type Wording } from "../../src/adventure/index.ts";
import { isRecord } from "../../src/kernel/index.ts";
import { ICU, withPlaceholderNotes } from "./placeholders.ts";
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
function engineMessages({ verbs, spec }: Program): Map<string, string> {
  if (spec.story?.alone) {
    const loading = Object.entries(screen.menusMessages).filter(([key]) => key.startsWith("inkgate.menu.page."));
    return new Map([...Object.entries(screen.readerWords), ...loading]);
  }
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
  const worded = (wording: Wording, notes: Record<string, string | undefined>): Entry =>
    withPlaceholderNotes(entry(wording.id, wording.text, notes, wording.values !== undefined), program, wording);
  const listed = new Set<string>();
  const addNames = (section: string, { names }: Named, notes: Record<string, string>): void => {
    for (const { wording } of names.toReversed()) {
      if (!listed.has(wording.id)) add(section, worded(wording, notes));
      listed.add(wording.id);
    }
  };
  // A person or a thing can share these names, which are listed last all the same.
  const shared = new Set(
    [...program.cast.values(), ...program.items.values()].flatMap(({ names }) => names.map(({ wording }) => wording)),
  );
  // A story by itself shows neither its one scene nor its reader.
  const alone = program.spec.story?.alone;
  for (const scene of alone ? [] : program.scenes.values()) {
    const { id, title, targets, exits } = scene;
    addNames(id, scene, { Scene: title, Kind: "the scene's title" });
    for (const { kind, names } of [...targets.values(), ...exits.values()]) {
      const own = { names: names.filter(({ wording }) => !shared.has(wording)) };
      addNames(id, own, { Scene: title, Kind: `the name of ${kind === "exit" ? "an" : "a"} ${kind}` });
    }
    for (const { id: region, spec } of scene.regions.values()) {
      add(
        id,
        entry(nameId.region(id, region), spec.name ?? "", { Scene: title, Kind: "the name of a place to walk to" }),
      );
    }
  }
  for (const who of alone ? [] : program.cast.values()) addNames("cast", who, { Kind: "the name of a character" });
  for (const item of program.items.values()) addNames("items", item, { Kind: "the name of an item" });
  for (const bag of program.bags.values()) addNames("items", bag, { Kind: "the name of an inventory" });
  for (const [id, { spec }] of alone ? [] : program.vars) {
    const notes = { Kind: `a value of the variable "${id}", for a HUD that shows it` };
    for (const option of typeof spec === "object" && spec.kind === "oneOf" ? spec.options : [])
      add("vars.", entry(nameId.value(id, option), option, notes));
  }
  for (const line of program.lines.values()) {
    const [section = ""] = line.owner.split(/[.#]/);
    if (alone && section !== "ink") continue;
    const notes = {
      Scene: program.scenes.get(section)?.title,
      Knot: section === "ink" && line.owner !== "ink.-" ? line.owner.slice("ink.".length) : undefined,
      Speaker: speakersOf(program, line)
        .map(({ name }) => name)
        .join(" or "),
      Kind: KINDS[line.manner],
    };
    add(section, worded(line, notes));
  }
  add("inkgate.", entry(screen.TITLE_ID, program.spec.title ?? "", { Kind: "the game's title" }));
  for (const [key, text] of engineMessages(program)) {
    add(
      "inkgate.",
      withPlaceholderNotes(entry(key, text, { Kind: "the engine's own words" }, text.includes("{")), program),
    );
  }
  return [...sections.values()].flat().filter(({ source }) => source.trim() !== "");
}
