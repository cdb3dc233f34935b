import type { Flow } from "../plugins/logic/flow/index.ts";
import { messageOf } from "../src/kernel/index.ts";
import type { DoorApp } from "./door.ts";
import { type Cheat, recordsOf } from "./records.ts";

/** Where a maker is in their game, as JSON. It fits the next edition of that game as far as it can. */
export type Place = {
  /** An adventure's save, else a bookmark, or nothing before the first rest. */
  readonly at: string | Flow.Bookmark | null;
  readonly cheats: readonly Cheat[];
  readonly paused: boolean;
};

export function placeOf(app: DoorApp): Place {
  const paused = app.lifecycle.reasons().includes("devtools");
  return { at: app.saves?.capture() ?? bookmarkOf(app), cheats: recordsOf(app).cheats, paused };
}

function bookmarkOf({ flow }: DoorApp): Flow.Bookmark | null {
  try {
    return flow.bookmark();
  } catch {
    return null;
  }
}

/** Takes a started app to a place, and says what could not be kept. */
export async function returnTo(app: DoorApp, { at, cheats, paused }: Place): Promise<string[]> {
  try {
    const loaded = typeof at === "string" ? await app.saves?.restore(at) : undefined;
    if (at !== null && typeof at !== "string") await app.flow.restore(at);
    recordsOf(app).cheats.push(...cheats);
    if (paused) app.lifecycle.push("devtools");
    // A reworded line restarts its script, which is what the maker wants to see.
    return (loaded?.notes ?? []).filter(({ code }) => code !== "script-restarted").map(({ message }) => message);
  } catch (error) {
    return [`Your place could not be kept, so the game starts again. ${messageOf(error)}`];
  }
}
