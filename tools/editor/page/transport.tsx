/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../source-text/index.ts";
import { cheatText } from "./history-panel.tsx";
import { useSession, useSource } from "./session.ts";

/** The buttons that pause, step and restart the game. */
export function Transport(): VNode {
  const { doors, world, attempt } = useSession();
  const paused = useSource("paused").includes("devtools");
  const [outlines, setOutlines] = useState<boolean>();
  useEffect(() => {
    if (outlines !== undefined) doors.run("debug", { on: outlines }).catch(() => setOutlines(undefined));
  }, [doors, outlines]);
  const button = (label: string, title: string, work: () => Promise<unknown>, disabled = false): VNode => (
    <button type="button" title={title} disabled={disabled} onClick={() => attempt(work)}>
      {label}
    </button>
  );
  return (
    <div class="transport">
      <button
        type="button"
        class="pause"
        aria-pressed={paused}
        onClick={() => attempt(() => doors.run(paused ? "resume" : "pause"))}
      >
        {paused ? "Resume" : "Pause"}
      </button>
      {button("Step", "Run one frame", () => doors.run("step", { frames: 1 }), !paused)}
      {button("Skip", "Play the running script to its end", () => doors.run("skip"))}
      {world && button("Restart", "Start a new game", () => doors.run("restart"))}
      <button
        type="button"
        aria-pressed={outlines === true}
        title="Outline what can be clicked"
        onClick={() => setOutlines(!outlines)}
      >
        Outlines
      </button>
      {world?.rewinds ? <CheatRows /> : <CheatsRun />}
    </div>
  );
}

/** The cheats that the playthrough has in it now. */
function CheatRows(): VNode | null {
  return <Cheats cheats={useSource("timeline").flatMap(({ wrote }) => (wrote ? cheatText(wrote) : []))} />;
}

/** With no history to tell by, every cheat that has run. */
function CheatsRun(): VNode | null {
  return <Cheats cheats={useSource("cheats").map(({ id, input }) => `${id} ${JSON.stringify(input).slice(0, 80)}`)} />;
}

function Cheats({ cheats }: { cheats: readonly string[] }): VNode | null {
  if (cheats.length === 0) return null;
  return (
    <span class="badge warning" title={cheats.slice(-20).join("\n")}>
      {counted(cheats.length, "cheat")}
    </span>
  );
}
