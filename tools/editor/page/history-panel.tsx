/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "./server.ts";
import { count, useSession, useSource } from "./session.ts";

export function HistoryPanel(): VNode {
  const { doors, attempt, say } = useSession();
  const moves = useSource("played");
  const [saving, setSaving] = useState(false);
  // The moves that were taken back stay on offer, until the game goes another way.
  const [before, remember] = useState<typeof moves>([]);
  const list = useRef<HTMLDivElement>(null);
  const [first = 1, last = 0] = [moves[0]?.number, moves.at(-1)?.number];
  const then = new Map(before.map(({ number, text }) => [number, text]));
  const onCourse = moves.every(({ number, text }) => (then.get(number) ?? text) === text);
  const ahead = onCourse ? before.filter(({ number }) => number > last) : [];
  useLayoutEffect(
    () => list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" }),
    [last],
  );

  async function goTo(number: number): Promise<void> {
    const now = doors.read("played").at(-1)?.number ?? 0;
    remember([...moves, ...ahead]);
    if (number <= now) await doors.run("rewind", { moves: now - number });
    else await doors.run("play", { moves: ahead.filter((move) => move.number <= number).map(({ text }) => text) });
  }

  async function save(name: string): Promise<void> {
    setSaving(true);
    await attempt(async () => {
      const { value: route } = await doors.run("route");
      const { file } = await ask("saveRoute", { name, ...route });
      say("good", `Wrote ${file}, with ${count(route.moves.length, "line")} of route`);
    });
    setSaving(false);
  }
  const row = (number: number, text: string): VNode => (
    <button
      key={number}
      type="button"
      class={number > last ? "row dim" : "row"}
      aria-current={number === last}
      onClick={() => attempt(() => goTo(number))}
    >
      <span class="number">{number || ""}</span>
      <code>{text}</code>
      <span class="action">{number === last ? "now" : number > last ? "Play on to here" : "Go back to here"}</span>
    </button>
  );

  return (
    <>
      <form
        class="bar"
        onSubmit={(event) => {
          event.preventDefault();
          void save(String(new FormData(event.currentTarget).get("name")));
        }}
      >
        <input
          name="name"
          class="grow"
          required
          autocomplete="off"
          aria-label="Name of the test"
          placeholder="What this route does, such as: opens the shed"
        />
        <button type="submit" class="primary" disabled={saving || moves.length === 0}>
          Save as a test
        </button>
      </form>
      <div class="scroll list" ref={list}>
        {row(first - 1, first === 1 ? "the start" : "…")}
        {[...moves, ...ahead].map(({ number, text }) => row(number, text))}{" "}
        {moves.length + ahead.length === 0 && (
          <p class="empty">Each move that you make is listed here. Click one to go back to it.</p>
        )}
      </div>
    </>
  );
}

/** For a game that is no adventure: the edges since the last checkpoint. */
export function JournalPanel(): VNode {
  const edges = useSource("history", { last: 200 });
  return (
    <div class="scroll list" tabIndex={0}>
      {edges.map(({ index, path, outcome, next }) => (
        <div key={index} class="row">
          <span class="number">{index}</span>
          <code>
            {path} <span class="dim">—{outcome}→</span> {next}
          </code>
        </div>
      ))}
      {edges.length === 0 && <p class="empty">No edge has been taken since the last checkpoint.</p>}
    </div>
  );
}
