import { frozenCopy, InkgateError, isRecord, messageOf } from "../../../src/kernel/index.ts";
import type { Config, Json, RngState, SaveDoc } from "./types.ts";

/** A save that this version of the game cannot read. The stored save is left as it was. */
export class SaveUnreadableError extends InkgateError {
  override name = "SaveUnreadableError";
  readonly savedVersion: number;
  readonly schemaVersion: number;

  constructor(savedVersion: number, schemaVersion: number, reason: string, fix: string, cause?: unknown) {
    super(`The save of version ${savedVersion} cannot be read by version ${schemaVersion}: ${reason}.`, fix, { cause });
    this.savedVersion = savedVersion;
    this.schemaVersion = schemaVersion;
  }
}

export function isRngState(value: unknown): value is RngState {
  if (!isRecord(value) || !isRecord(value.streams)) return false;
  return Number.isFinite(value.seed) && Object.values(value.streams).every(Number.isInteger);
}

/** A stored save, brought to the current version and checked. */
export function readSave(saved: { state: Json; version: number }, { schemaVersion, migrations }: Config): SaveDoc {
  const unreadable = (reason: string, fix: string, cause?: unknown) =>
    new SaveUnreadableError(saved.version, schemaVersion, reason, fix, cause);
  const restoreIt = "Restore a backup of the save, or start a new game.";
  if (!Number.isInteger(saved.version)) throw unreadable("its version is not a whole number", restoreIt);
  if (saved.version > schemaVersion) throw unreadable("it is newer than the game", "Update the game.");

  let state: unknown = saved.state;
  for (let version = saved.version; version < schemaVersion; version++) {
    const step = migrations.find(({ from }) => from === version);
    if (!step) throw unreadable(`no migration starts at ${version}`, `Add { from: ${version}, up } to migrations.`);
    try {
      state = step.up(structuredClone(state) as Json);
    } catch (error) {
      throw unreadable(`the migration from ${version} failed (${messageOf(error)})`, "Mend that migration.", error);
    }
  }
  if (!isRecord(state) || state.player === undefined || !isRngState(state.rng)) {
    throw unreadable("it is not { player, rng: { seed, streams } }", restoreIt);
  }
  try {
    // A migration that builds a new document need not know of the alarm.
    const dueAt = [state, saved.state].map((doc) => Object(doc).dueAt).find(Number.isFinite);
    return frozenCopy({ player: state.player, rng: state.rng, dueAt }, "save") as SaveDoc;
  } catch (error) {
    throw unreadable("it is not plain JSON", messageOf(error), error);
  }
}
