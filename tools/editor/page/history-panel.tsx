/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Doors, Reading } from "../../../doors/index.ts";
import { useSession, useSource } from "./session.ts";

type Past = Reading<"timeline">[number];
/** A move or a cheat. Its key is its number, and for a cheat how many came since that move. */
type Row = Past & { readonly key: string };

const FACTS = /^(vars|items|cast)$/;

export function cheatText(wrote: NonNullable<Past["wrote"]>): string {
  const told = wrote
    .filter(({ group }) => FACTS.test(group))
    .map(({ group, id, to }) => `${id} ${group === "vars" ? "=" : "to"} ${to ?? "nowhere"}`);
  return `cheat: ${told.join(", ") || "the state is changed"}`;
}

function rowsOf(timeline: readonly Past[]): Row[] {
  let cheats = 0;
  return timeline.map((past) => {
    cheats = past.wrote ? cheats + 1 : 0;
    return { ...past, key: `${past.number}.${cheats}`, text: past.wrote ? cheatText(past.wrote) : past.text };
  });
}

async function playAgain({ run }: Doors, { text, wrote }: Row): Promise<void> {
  if (!wrote) await run("play", { moves: [text] });
  for (const { group, id, to } of wrote ?? []) {
    if (group === "vars") await run("set", { name: id, value: to });
    else if (group === "items") await run("give", { item: id, to });
    else if (group === "cast") await run("teleport", { who: id, scene: String(to) });
  }
}

export function HistoryPanel(): VNode {
  const { doors, attempt, change } = useSession();
  const moves = rowsOf(useSource("timeline"));
  const [saving, setSaving] = useState(false);
  // The moves that were taken back stay on offer, until the game goes another way.
  const [before, remember] = useState<readonly Row[]>([]);
  const list = useRef<HTMLDivElement>(null);
  const last = moves.at(-1)?.key;
  const then = new Map(before.map(({ key, text }) => [key, text]));
  const onCourse =
    (last === undefined || then.has(last)) && moves.every(({ key, text }) => (then.get(key) ?? text) === text);
  const ahead = onCourse ? before.slice(before.findIndex(({ key }) => key === last) + 1) : [];
  const rows = [...moves, ...ahead];
  useLayoutEffect(
    () => list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" }),
    [last],
  );

  /** `made` is how many of the rows are to have happened. */
  async function goTo(made: number): Promise<void> {
    const now = doors.read("timeline").length;
    remember(rows);
    if (made < now) await doors.run("rewind", { moves: now - made, cheats: true });
    for (const row of rows.slice(now, made)) await playAgain(doors, row);
  }

  async function save(name: string): Promise<void> {
    setSaving(true);
    await attempt(async () => change("saveRoute", { name, ...(await doors.run("route")).value }));
    setSaving(false);
  }
  const row = (made: number, text: string, past?: Row): VNode => (
    <button
      key={past?.key}
      type="button"
      class={`row${made > moves.length ? " dim" : ""}${past?.wrote ? " cheat" : ""}`}
      aria-current={made === moves.length}
      onClick={() => attempt(() => goTo(made))}
    >
      <span class="number">{past && !past.wrote && past.number}</span>
      <code>{text}</code>
      <span class="action">
        {made === moves.length ? "now" : made > moves.length ? "Play on to here" : "Go back to here"}
      </span>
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
        {row(0, (rows[0]?.number ?? 0) > 1 ? "…" : "the start")}
        {rows.map((past, index) => row(index + 1, past.text, past))}
        {rows.length === 0 && <p class="empty">Each move that you make is listed here. Click one to go back to it.</p>}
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
