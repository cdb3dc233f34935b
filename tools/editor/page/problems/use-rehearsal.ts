import { useEffect, useRef, useState } from "preact/hooks";
import { useSession } from "../session.ts";

export type Rehearsal = {
  /** The route that was started last, and how many of its moves have been made. */
  readonly showing: { readonly route: readonly string[]; readonly made: number; readonly over: boolean } | undefined;
  watch(route: readonly string[]): void;
  stop(): void;
};

/** The way up to the last move takes about this long, and no move of it longer than `MOVE_MS`. */
const LEAD_MS = 5000;
const MOVE_MS = 500;
const FRAME_MS = 60;

/** Plays a route from a new game: briskly, and then its last move as a player would see it. */
export function useRehearsal(): Rehearsal {
  const { doors, attempt } = useSession();
  const [showing, show] = useState<Rehearsal["showing"]>();
  const current = useRef<object | undefined>(undefined);
  const queue = useRef(Promise.resolve());
  const stop = (): void => {
    current.current = undefined;
  };
  useEffect(() => stop, [doors]);

  async function play(route: readonly string[], mine: object): Promise<void> {
    const lead = route.slice(0, -1);
    const stride = Math.ceil((lead.length * FRAME_MS) / LEAD_MS);
    // A route can begin by fixing the draws of the intro.
    let made = Math.max(
      0,
      route.findIndex((line) => !line.startsWith("luck ")),
    );
    await doors.run("restart", { seed: 1, luck: route.slice(0, made) });
    // No game time may pass between the moves, or timers would fire where the proof had none.
    await doors.run("pause");
    try {
      await doors.run("skip");
      while (made < lead.length && current.current === mine) {
        show({ route, made, over: false });
        await new Promise((shown) => setTimeout(shown, Math.min(MOVE_MS, (LEAD_MS * stride) / lead.length)));
        await doors.run("play", { moves: lead.slice(made, made + stride) });
        made = Math.min(lead.length, made + stride);
      }
    } finally {
      show({ route, made, over: true });
      await doors.run("resume");
    }
    const move = route.at(-1);
    if (current.current !== mine || move === undefined) return;
    // A route that counts time has counted the walk already.
    if (route.some((line) => line.startsWith("wait "))) await doors.run("play", { moves: [move] });
    else await doors.run("perform", { move });
    show({ route, made: route.length, over: true });
  }

  function watch(route: readonly string[]): void {
    const mine = {};
    current.current = mine;
    queue.current = queue.current.then(() => attempt(() => play(route, mine)));
  }
  return { showing, watch, stop };
}
