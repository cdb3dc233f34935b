import { hexHash } from "../../../src/kernel/index.ts";
import type { TextTypes } from "../../screen/text/index.ts";
import type { Saves } from "../saves/index.ts";
import { advise } from "./advisor.ts";
import type { Context } from "./types.ts";

type Deps = Pick<Context, "menus" | "saves" | "text">;
type ArrivalDeps = Deps & Parameters<typeof advise>[0];

let loads = 0;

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

/** An update can strand a save that loads whole. The player is told, unless they have left that game by then. */
export async function warnIfLost(deps: ArrivalDeps): Promise<void> {
  const { menus, saves, text } = deps;
  const own = ++loads;
  // A save that cannot be judged is played as it is.
  const hint = menus.has("hints") ? await advise(deps).catch(() => undefined) : undefined;
  if (hint?.kind !== "lost" || own !== loads || menus.stack().includes("title")) return;
  if (hint.rewind === undefined) menus.notify(text("hints.lost"));
  else if (await menus.confirm(text("hints.rewind", { moves: hint.rewind }), text("rewind")))
    await saves.rewind(hint.rewind);
}

/** Goes back to the game after a load, and says so if something in the save was lost, or the game itself. */
export function arrived(deps: ArrivalDeps, loaded: Saves.Loaded | undefined): void {
  const { menus, saves, text } = deps;
  menus.closeAll();
  if (loaded) void warnIfLost(deps);
  const losses = loaded?.notes.filter(isLoss) ?? [];
  if (losses.length === 0) return;
  // What does not fit stays in the save, so every later load has the same notes.
  const digest = hexHash(losses.map(({ message }) => message).join());
  if (digest === saves.settings.get(TOLD) && !losses.some(({ code }) => code === "dropped-move")) return;
  saves.settings.set(TOLD, digest);
  menus.notify(text("load.changed"));
}
