import { hexHash } from "../../../src/kernel/index.ts";
import type { TextTypes } from "../../screen/text/index.ts";
import type { Saves } from "../saves/index.ts";
import type { Context } from "./types.ts";

type Deps = Pick<Context, "menus" | "saves" | "text">;

/** The setting that remembers which lasting notes the player has been told of. */
const TOLD = "inkgate.notesTold";

/**
 * Asks before the running game is left, if it has moves that no save holds. Otherwise it asks `usual`, if there is
 * such a question.
 */
export async function mayLeave(
  { menus, saves, text }: Deps,
  yes: TextTypes.Content,
  usual?: TextTypes.Content,
): Promise<boolean> {
  await saves.flush();
  const question = saves.unsaved() ? text("unsaved.ask") : usual;
  return question === undefined || menus.confirm(question, yes);
}

/** A script that starts again loses nothing, and nor does the mark of a line or choice that the game has dropped. */
function isLoss({ code, where }: Saves.Note): boolean {
  return code !== "script-restarted" && !(code === "unknown-id" && where.startsWith("marks."));
}

/** Goes back to the game after a load, and says so if something in the save was lost. */
export function arrived({ menus, saves, text }: Deps, loaded: Saves.Loaded | undefined): void {
  menus.closeAll();
  const losses = loaded?.notes.filter(isLoss) ?? [];
  if (losses.length === 0) return;
  // What does not fit stays in the save, so every later load has the same notes.
  const digest = hexHash(losses.map(({ message }) => message).join());
  if (digest === saves.settings.get(TOLD) && !losses.some(({ code }) => code === "dropped-move")) return;
  saves.settings.set(TOLD, digest);
  menus.notify(text("load.changed"));
}
