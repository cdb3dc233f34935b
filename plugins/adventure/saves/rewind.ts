import { checkCount } from "../../../src/kernel/index.ts";
import { planFor } from "./arrival.ts";
import { countMoves, entryMove, entryText } from "./log.ts";
import { lastMoves, movesAt } from "./position.ts";
import { copyOf } from "./saved-facts.ts";
import type { Session } from "./session.ts";
import type { Api } from "./types.ts";

type RewindApi = Pick<Api, "canRewind" | "rewind" | "canUndoRewind" | "undoRewind" | "past" | "history">;

/** Looks and goes back, by at most `limit` moves at once. */
export function createRewind(session: Session, limit: number): RewindApi {
  const { arrivalDeps, attachments } = session;
  const { recorder, adventure } = arrivalDeps;

  async function rewind(moves: number, edits: boolean | undefined): Promise<number> {
    const found = session.before(moves, edits);
    if (!found) return 0;
    // The furthest point is stored before it is left. The steps of a longer way back are not worth a write each.
    if (session.rewoundFrom.length === 0) void session.autosave.flush();
    const now = session.position(attachments.capture("move"));
    const { savedFacts, log, trail = [], parts } = now;
    session.rewoundFrom.push({ ...now, savedFacts: copyOf(savedFacts), log: log.cut(), trail: [...trail] });
    await session.jump(found.exact ? found.position : { ...found.position, parts }, found.exact, "rewind");
    return found.moves;
  }

  return {
    canRewind: () => limit > 0 && !session.heading && lastMoves(recorder, 1).length > 0,
    async rewind(moves = 1, { edits } = {}) {
      checkCount("The number of moves to rewind", moves);
      return session.inTurn(() => rewind(Math.min(moves, limit), edits));
    },
    canUndoRewind: () => session.rewoundFrom.length > 0,
    undoRewind: () =>
      session.inTurn(async () => {
        const position = session.rewoundFrom.pop();
        if (position) await session.jump(position, true, "undo");
        return position !== undefined;
      }),
    past(moves) {
      const found = moves <= limit ? session.before(moves) : undefined;
      if (found?.moves !== moves || found.position.pending[0]?.kind === "start") return undefined;
      const back = moves + countMoves(found.position.pending);
      if (back > limit) return undefined;
      return { facts: adventure.facts(planFor(arrivalDeps, found.position).state.player), moves: back };
    },
    history({ places, edits } = {}) {
      const position = recorder.position();
      let number = movesAt(position);
      const past = lastMoves(position, limit, edits).map(({ entry }) => ({
        number: entry.kind === "edit" ? number : number--,
        text: entryText(entry),
        ...(entry.kind === "edit" && {
          wrote: (entry.changes ?? []).map(({ group, id, to = null }) => ({ group, id, to })),
        }),
        ...(places && { in: entry.in, move: entryMove(entry) }),
      }));
      return past.reverse();
    },
  };
}
