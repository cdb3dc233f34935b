import type { Saves } from "../saves/index.ts";
import type { Deps } from "./deps.ts";
import { message } from "./messages.ts";
import type { Api } from "./types.ts";

/** Tells the player when storage fails or another tab has played on. Gives why storage fails, while it does. */
export function warnOfSaves(deps: Deps, menus: Api): () => Saves.Reason | undefined {
  let trouble: Saves.Reason | undefined;
  deps.on("saves:saved", () => {
    trouble = undefined;
  });
  deps.on("saves:error", ({ reason }) => {
    if (reason === "full" || reason === "blocked") trouble = reason;
    menus.notify(message(`problem.${reason}`));
  });
  deps.on("saves:stale", (latest) => {
    if (menus.has("stale")) void menus.open("stale", { latest });
    else menus.notify(message("stale.lead"));
  });
  return () => trouble;
}
