import { type Program, type SavesSpec, savesOf } from "../../../src/adventure/index.ts";
import { frozenCopy, messageOf } from "../../../src/kernel/index.ts";
import type { State } from "./format.ts";
import type { Position } from "./position.ts";
import { Renamer } from "./renames.ts";
import { SaveError } from "./save-error.ts";
import { changesBetweenFacts, type SavedFacts, savedFactsOf, stateOf } from "./saved-facts.ts";

/** Today's version of a game, and the way there from the earlier ones. */
export class Edition {
  readonly id: string;
  readonly version: number;
  readonly rewinds: boolean;
  readonly renamer: Renamer;
  readonly #migrations: NonNullable<SavesSpec["migrations"]>;

  constructor(program: Program) {
    const { version, rewind, migrations } = savesOf(program);
    this.id = program.id;
    this.version = version;
    this.rewinds = rewind;
    this.renamer = new Renamer(program);
    this.#migrations = migrations.toSorted((a, b) => a.from - b.from);
  }

  /** A position in today's ids and version. The log notes what that changed, so a rewind can go back past it. */
  upgrade(old: Position): Position {
    const { version, renamer } = this;
    const pending = old.pending.map((entry) => renamer.entry(entry));
    const position = { ...old, version, pending, shown: old.shown?.count ? renamer.shown(old.shown) : old.shown };
    let savedFacts = renamer.savedFacts(old.savedFacts);
    // A game that has yet to reach its first safe point starts over by today's rules.
    if (old.pending[0]?.kind === "start") return { ...position, savedFacts };
    for (const step of this.#migrations) {
      if (step.from >= old.version) savedFacts = renamer.savedFacts(migrate(step, savedFacts));
    }
    const changes = savedFacts === old.savedFacts ? [] : changesBetweenFacts(old.savedFacts, savedFacts);
    if (changes.length === 0 && old.version === version) return position;
    const log = old.log.cut();
    log.add([{ kind: "update", payload: old.version, changes }]);
    return { ...position, savedFacts, log };
  }
}

function migrate({ from, up }: NonNullable<SavesSpec["migrations"]>[number], savedFacts: SavedFacts): SavedFacts {
  try {
    const state = structuredClone(stateOf(savedFacts));
    const returned: unknown = up(state);
    if (returned instanceof Promise) throw new Error("it is async");
    return savedFactsOf(frozenCopy(state, "state") as State);
  } catch (cause) {
    const problem = `The migration from version ${from} failed: ${messageOf(cause)}`;
    throw new SaveError("migration", problem, "Mend it in game.saves.migrations. The save is untouched.", { cause });
  }
}
