/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Reading } from "../../../doors/index.ts";
import { useSession, useSource } from "./session.ts";

const NO_STEP = {
  lost: "The game can no longer be won.",
  ended: "The game is over.",
  unknown: "No hint was found in time.",
};

/** Under the game: what has been said, and the moves on offer. */
export function Console(): VNode {
  const { doors, attempt } = useSession();
  const lines = useSource("transcript", { last: 100 });
  const moves = useSource("moves");
  const { ending } = useSource("situation");
  const [hint, setHint] = useState<Reading<"hint">>();
  useEffect(() => setHint(undefined), [moves, lines]);
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines]);

  return (
    <div class="console">
      <div class="transcript" ref={log} role="log" aria-label="Transcript" aria-live="off" tabIndex={0}>
        {lines.map(({ type, line }) => (
          <p class={type}>{line}</p>
        ))}
      </div>
      <div class="bar hint">
        <h2>Moves</h2>
        <span class="dim grow end">
          {hint && (hint.kind === "step" ? `${hint.move}, in ${hint.where}` : NO_STEP[hint.kind])}
        </span>
        <button type="button" class="chip" onClick={() => attempt(async () => setHint(doors.read("hint")))}>
          Hint
        </button>
      </div>
      <div class="moves" role="group" aria-label="Moves on offer">
        {moves.map((move) => (
          <button
            key={move}
            type="button"
            class={hint?.kind === "step" && hint.next === move ? "chip primary" : "chip"}
            onClick={() => attempt(() => doors.run("perform", { move }))}
          >
            {move}
          </button>
        ))}
        {moves.length === 0 && (
          <span class="dim">{ending ? `The game has ended: ${ending}.` : "A script is running."}</span>
        )}
      </div>
    </div>
  );
}
