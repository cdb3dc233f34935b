/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../source-text/index.ts";
import type { IdKind } from "../../protocol.ts";
import { Filter } from "../filter.tsx";
import { matcher, useSession, type World } from "../session.ts";
import { Declaration, GameSettings } from "./declaration.tsx";
import { KINDS, openNew } from "./new-dialog.tsx";

const MOST_ROWS = 150;

/** All that the game declares, and an inspector for one of them. */
export function WorldPanel(): VNode {
  const editor = useSession();
  const { view, show } = editor;
  const { scenes, cast, items, vars, endings } = editor.world as World;
  const [filter, setFilter] = useState("");
  const matches = matcher(filter);
  const groups: [IdKind, string, readonly { id: string; name?: string }[]][] = [
    ["scene", "Scenes", scenes.map(({ id, title }) => ({ id, name: title }))],
    ["item", "Items", items],
    ["cast", "Characters", cast],
    ["var", "Variables", vars],
    ["ending", "Endings", endings.map((id) => ({ id }))],
  ];
  const { subject } = view;
  const known = groups.some(([kind, , all]) => kind === subject?.kind && all.some(({ id }) => id === subject.id));

  return (
    <div class="split">
      <div class="half">
        <div class="bar">
          <Filter hint="Filter by id or name" onType={setFilter} />
          <button type="button" aria-pressed={!known} onClick={() => show({ subject: undefined })}>
            The game
          </button>
        </div>
        <div class="scroll tables">
          {groups.map(([kind, title, all]) => {
            const rows = all.filter(({ id, name = "" }) => matches(`${id} ${name}`));
            return (
              <section key={kind} aria-label={title}>
                <div class="head">
                  <h2 class="grow">
                    {title} <span class="dim">{rows.length}</span>
                  </h2>
                  <button
                    type="button"
                    class="quiet"
                    aria-label={`New ${KINDS[kind].toLowerCase()}`}
                    onClick={() => openNew(editor, { kind })}
                  >
                    + New
                  </button>
                </div>
                <div class="rows">
                  {rows.slice(0, MOST_ROWS).map(({ id, name }) => (
                    <button
                      key={id}
                      type="button"
                      class="row"
                      aria-current={kind === subject?.kind && id === subject.id}
                      onClick={() =>
                        show(kind === "scene" ? { tab: "scene", scene: id, shapes: [] } : { subject: { kind, id } })
                      }
                    >
                      <code>{id}</code>
                      <span class="dim clip">{name !== id && name}</span>
                    </button>
                  ))}
                  {rows.length > MOST_ROWS && (
                    <p class="dim">Filter to see {counted(rows.length - MOST_ROWS, "other")}.</p>
                  )}
                </div>
              </section>
            );
          })}
        </div>
      </div>
      <div class="side" role="group" aria-label="Inspector">
        {subject && known ? <Declaration key={`${subject.kind} ${subject.id}`} {...subject} /> : <GameSettings />}
      </div>
    </div>
  );
}
