import { type Program, type SavesSpec, savesOf } from "../../../src/adventure/index.ts";
import { frozenCopy, messageOf } from "../../../src/kernel/index.ts";
import type { State } from "./format.ts";
import { changesBetweenLedgers, type Ledger, ledgerOf, stateOf } from "./ledger.ts";
import type { Position } from "./position.ts";
import { Renamer } from "./renames.ts";
import { SaveError } from "./save-error.ts";

/** Today's version of a game, and the way there from the earlier ones. */
export class Edition {
  readonly id: string;
  readonly version: number;
  readonly rewinds: boolean;
  readonly renamer: Renamer;
  readonly #migrations: NonNullable<SavesSpec["migrations"]>;

  constructor(program: Program) {
    const { version, rewind, renames, migrations } = savesOf(program);
    this.id = program.id;
    this.version = version;
    this.rewinds = rewind;
    this.renamer = new Renamer(renames);
    this.#migrations = migrations.toSorted((a, b) => a.from - b.from);
  }

  /** A position in today's ids and version. The log notes what that changed, so a rewind can go back past it. */
  upgrade(old: Position): Position {
    const { version, renamer } = this;
    const position = { ...old, version, pending: old.pending.map((entry) => renamer.entry(entry)) };
    let ledger = renamer.ledger(old.ledger);
    // A game that has yet to reach its first safe point starts over by today's rules.
    if (old.pending[0]?.kind === "start") return { ...position, ledger };
    for (const step of this.#migrations) if (step.from >= old.version) ledger = renamer.ledger(migrate(step, ledger));
    const changes = ledger === old.ledger ? [] : changesBetweenLedgers(old.ledger, ledger);
    if (changes.length === 0 && old.version === version) return position;
    const log = old.log.cut();
    log.add([{ kind: "update", payload: old.version, changes }]);
    return { ...position, ledger, log };
  }
}

function migrate({ from, up }: NonNullable<SavesSpec["migrations"]>[number], ledger: Ledger): Ledger {
  try {
    const state = structuredClone(stateOf(ledger));
    const returned: unknown = up(state);
    if (returned instanceof Promise) throw new Error("it is async");
    return ledgerOf(frozenCopy(state, "state") as State);
  } catch (cause) {
    const problem = `The migration from version ${from} failed: ${messageOf(cause)}`;
    throw new SaveError("migration", problem, "Mend it in game.saves.migrations. The save is untouched.", { cause });
  }
}
