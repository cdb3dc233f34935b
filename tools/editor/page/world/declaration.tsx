/** @jsxImportSource preact */
import type { VNode } from "preact";
import type { IdKind } from "../../protocol.ts";
import { CharacterLooks } from "../fields/character.tsx";
import { AssetField, ChoiceField, CodeButton, idOptions, Line, NumbersField, TextField } from "../fields/fields.tsx";
import { Heading } from "../fields/heading.tsx";
import { Handlers, ItemHandlers, ScriptField } from "../fields/scripts.tsx";
import { type Table, useTable } from "../fields/use-table.ts";
import { useEditor, type World } from "../session.ts";

const TABLES = { cast: "cast", item: "items", var: "vars", ending: "endings", scene: "scenes" };

/** The inspector of a character, an item, a variable or an ending. */
export function Declaration({ kind, id }: { kind: IdKind; id: string }): VNode {
  const { show } = useEditor();
  const own = kind === "cast" || kind === "item";
  const table = useTable(own ? ["@world", TABLES[kind], id] : ["@world", TABLES[kind]]);
  const field = kind === "var" ? table.field(id) : undefined;
  return (
    <>
      <Heading
        title={id}
        place={field?.place ?? table.place}
        problem={table.problem}
        subject={{ kind, id }}
        renamed={(to) => show({ subject: { kind, id: to } })}
      />
      {table.ready && kind === "cast" && <Character id={id} table={table} />}
      {table.ready && kind === "item" && <Item id={id} table={table} />}
      {field && typeof field.value === "boolean" && (
        <ChoiceField
          table={table}
          name={id}
          label="At first"
          options={[
            ["false", "no"],
            ["true", "yes"],
          ]}
        />
      )}
      {field && typeof field.value !== "boolean" && (
        <Line label="Holds">
          <CodeButton label="Holds" field={field} />
        </Line>
      )}
      {kind === "var" && <p class="dim">A script sets it with + Step. “Shown if”, “Needs” and “Only if” test it.</p>}
      {kind === "ending" && <p class="dim">A script reaches it with + Step, End the game.</p>}
    </>
  );
}

function Character({ id, table }: { id: string; table: Table }): VNode {
  const { scenes } = useEditor().world as World;
  return (
    <>
      <CharacterLooks id={id} />
      <ChoiceField table={table} name="in" label="Starts in" options={[["", "no scene"], ...idOptions(scenes)]} />
      <AssetField table={table} name="portrait" label="Portrait" kind="image" folder="cast" />
      <NumbersField table={table} name="speed" label="Speed" hint="units a second" />
      <p class="dim">What they say and do is set in the Scene panel, in each scene where they stand.</p>
    </>
  );
}

function Item({ id, table }: { id: string; table: Table }): VNode {
  const { scenes, cast, items } = useEditor().world as World;
  const handlers = useTable(["@game", "items", id]);
  const others = items.filter((one) => one.id !== id);
  return (
    <>
      <TextField table={table} name="name" label="Name" hint={id} />
      <ChoiceField
        table={table}
        name="in"
        label="Starts in"
        options={[["", "nowhere"], ...idOptions([...cast, ...scenes, ...others])]}
      />
      <AssetField table={table} name="icon" label="Icon" kind="image" folder="items" />
      <h3>In the inventory</h3>
      {handlers.ready && <Handlers table={handlers} verbs={["look", "use"]} />}
      {handlers.ready && (
        <ItemHandlers
          table={handlers}
          name="with"
          ask="Combine with an item…"
          label={(other) => `Combine with ${other}`}
          ids={others.map((one) => one.id)}
        />
      )}
    </>
  );
}

export function GameSettings(): VNode {
  const { id, cast, view } = useEditor().world as World;
  const table = useTable(["@game"]);
  return (
    <>
      <Heading title="The game" place={table.place} problem={table.problem} />
      {table.ready && (
        <>
          <TextField table={table} name="title" label="Title" hint={id} />
          <ChoiceField table={table} name="player" label="Player" options={idOptions(cast)} />
          <NumbersField table={table} name="view" label="View" hint={view.join(" × ")} pair />
          <ChoiceField
            table={table}
            name="pixelArt"
            label="Pixel art"
            options={[
              ["", "as the art suggests"],
              ["true", "yes"],
              ["false", "no"],
            ]}
          />
          <ScriptField table={table} name="intro" label="As the game starts" />
        </>
      )}
    </>
  );
}
