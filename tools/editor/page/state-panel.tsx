/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Commit } from "../../../doors/index.ts";
import type { Json } from "../../../src/kernel/index.ts";
import { Filter } from "./filter.tsx";
import { Select } from "./select.tsx";
import { matcher, useSession, useSource, type World } from "./session.ts";

/** A table shows this many rows at most. The filter finds the others. */
const MOST_ROWS = 150;
const COMMITS_SHOWN = 4;
const NOWHERE = "(nowhere)";

type Change = { readonly name: string; readonly from: Json | undefined; readonly to: Json | undefined };
type Told = { readonly index: number; readonly cause: string; readonly changes: readonly Change[] };

/** The last commits, the newest first. An adventure's are named by the maker's ids, and its clock is left out. */
function useCommits(adventure: boolean): Told[] {
  const commits = useSource("patches", { last: 50 });
  const changesOf = ({ patches }: Commit): Change[] =>
    patches.flatMap(({ path, previous, value }) => {
      const fact = adventure && path[0] === "player" && /^(vars|items|cast|marks)$/.test(String(path[1]));
      const name = fact ? `${path[1]}.${path.at(-1)}` : path.join(".");
      return adventure && /^player\.game\.(now|owed)$|^marks\.timer:/.test(name)
        ? []
        : [{ name, from: previous, to: value }];
    });
  return useMemo(
    () =>
      commits
        .map((commit) => ({ ...commit, changes: changesOf(commit) }))
        .filter(({ changes }) => changes.length > 0)
        .slice(-COMMITS_SHOWN)
        .reverse(),
    [commits],
  );
}

function Commits({ commits }: { commits: readonly Told[] }): VNode {
  const shown = (value: Json | undefined): string =>
    typeof value === "string" ? value : (JSON.stringify(value) ?? "absent").slice(0, 80);
  return (
    <section class="commits" aria-label="Last commits" tabIndex={0}>
      <h2>Last commits</h2>
      {commits.length === 0 && <p class="dim">Nothing has changed yet.</p>}
      {commits.map(({ index, cause, changes }) => (
        <ul key={index}>
          {changes.slice(0, 30).map(({ name, from, to }) => (
            <li>
              <code>{name}</code> <del>{shown(from)}</del> → <ins>{shown(to)}</ins>
            </li>
          ))}
          {changes.length > 30 && <li class="dim">and {changes.length - 30} more</li>}
          {cause !== "edge" && <li class="dim">by a {cause}</li>}
        </ul>
      ))}
    </section>
  );
}

/** For a game that is no adventure. */
export function ModelPanel(): VNode {
  return (
    <>
      <Commits commits={useCommits(false)} />
      <pre class="scroll" tabIndex={0}>
        {JSON.stringify(useSource("model"), null, 2)}
      </pre>
    </>
  );
}

export function StatePanel(): VNode {
  const { doors, attempt, world: given } = useSession();
  const world = given as World;
  // It is read afresh, or a control that was just changed would spring back until the game's next frame.
  useSource("situation");
  const { vars, items, cast, player, scene, score, now } = doors.read("situation");
  const timers = useSource("timers");
  const commits = useCommits(true);
  const [filter, setFilter] = useState("");
  const changed = new Set(commits[0]?.changes.map(({ name }) => name));
  const scenes = world.scenes.map(({ id }) => id);
  const places = [NOWHERE, ...world.cast.map(({ id }) => id), ...scenes];
  const matches = matcher(filter);

  function table<Row extends { id: string; name?: string }>(
    title: string,
    group: string,
    all: readonly Row[],
    control: (row: Row) => VNode,
  ): VNode {
    const rows = all.filter(({ id, name = "" }) => matches(`${id} ${name}`));
    return (
      <section aria-label={title}>
        <h2>
          {title} <span class="dim">{rows.length}</span>
        </h2>
        {rows.slice(0, MOST_ROWS).map((row) => (
          <label key={row.id} class={changed.has(`${group}.${row.id}`) ? "row changed" : "row"} title={row.name}>
            <code>{row.id}</code>
            {control(row)}
          </label>
        ))}
        {rows.length > MOST_ROWS && <p class="dim">Filter to see the other {rows.length - MOST_ROWS}.</p>}
      </section>
    );
  }

  function variable({ id: name, spec }: World["vars"][number]): VNode {
    const set = (value: Json): Promise<void> => attempt(() => doors.run("set", { name, value }));
    const value = vars[name];
    if (typeof spec === "boolean")
      return (
        <input type="checkbox" checked={value === true} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      );
    if (spec.kind === "oneOf") return <Select value={String(value)} options={spec.options} choose={set} />;
    if (spec.kind === "text")
      return <input type="text" value={String(value)} onChange={({ currentTarget }) => set(currentTarget.value)} />;
    return (
      <input
        type="number"
        min={spec.min ?? 0}
        max={spec.max}
        value={Number(value)}
        onChange={({ currentTarget }) => currentTarget.value !== "" && set(Number(currentTarget.value))}
      />
    );
  }

  return (
    <>
      <div class="bar">
        <Filter hint="Filter by id or name" onType={setFilter} />
        <span class="dim">
          Playing <code>{player}</code> in <code>{scene}</code> · score {score} · {Math.round(now / 1000)} s
        </span>
      </div>
      <Commits commits={commits} />
      <div class="scroll tables">
        {table("Variables", "vars", world.vars, variable)}
        {table("Items", "items", world.items, ({ id: item }) => (
          <Select
            value={items[item] ?? NOWHERE}
            class={items[item] === player ? "held" : ""}
            options={places}
            choose={(to) => attempt(() => doors.run("give", { item, to: to === NOWHERE ? null : to }))}
          />
        ))}
        {table("Cast", "cast", world.cast, ({ id: who }) => (
          <Select
            value={cast[who] ?? NOWHERE}
            options={scenes}
            choose={(scene) => attempt(() => doors.run("teleport", { who, scene }))}
          />
        ))}
        {timers.length > 0 &&
          table("Timers", "timers", timers, ({ left }) => (
            <span class="dim">{left === null ? "stopped" : `${Math.ceil(left / 1000)} s left at the last move`}</span>
          ))}
      </div>
    </>
  );
}
