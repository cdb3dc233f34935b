/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Creation } from "../../protocol.ts";
import { Form, Row } from "../dialog.tsx";
import { idOf, idTyped, quoted } from "../fields/snippets.ts";
import { type Option, Options } from "../select.tsx";
import { type Editor, sceneShown, useEditor, type World } from "../session.ts";

type Kind = Creation["kind"];
/** What is known of it already, such as where it was drawn. */
type Start = Omit<Creation, "id"> & { readonly id?: string };

export const KINDS: Record<Kind, string> = {
  scene: "Scene",
  item: "Item",
  cast: "Character",
  var: "Variable",
  exit: "Exit",
  ending: "Ending",
};
const HOLDS: Option[] = [
  ["flag", "yes or no"],
  ["counter", "a number"],
  ["options", "one of several words"],
  ["text", "text that the player types"],
];

export function openNew({ prompt }: Editor, start: Start): Promise<unknown> {
  return prompt(`New ${KINDS[start.kind].toLowerCase()}`, (close) => (
    <NewForm start={start} close={() => close(true)} />
  ));
}

export function NewMenu(): VNode {
  const editor = useEditor();
  return (
    <>
      <button
        type="button"
        class="primary"
        popovertarget="new-menu"
        onClick={({ currentTarget }) => document.body.style.setProperty("--menu-left", `${currentTarget.offsetLeft}px`)}
      >
        New ▾
      </button>
      <div id="new-menu" popover="auto" role="group" aria-label="New">
        {(Object.keys(KINDS) as Kind[]).map((kind) => (
          <button
            key={kind}
            type="button"
            class="row"
            popovertarget="new-menu"
            popovertargetaction="hide"
            onClick={() => openNew(editor, { kind })}
          >
            {KINDS[kind]}…
          </button>
        ))}
      </div>
    </>
  );
}

function declarationOf(value: (name: string) => string): string {
  const words = value("words")
    .split(",")
    .map((word) => word.trim())
    .filter(Boolean);
  const codes: Record<string, string> = {
    counter: `upTo(${Number(value("most"))})`,
    options: `oneOf(${[...new Set(words)].map(quoted).join(", ")})`,
    text: 'text("")',
  };
  return codes[value("holds")] ?? "false";
}

function NewForm({ start, close }: { start: Start; close(): void }): VNode {
  const editor = useEditor();
  const { world, change, show } = editor;
  const { scenes, cast } = world as World;
  const { kind } = start;
  const [name, setName] = useState(start.name ?? "");
  const [typedId, setId] = useState(start.id);
  const [holds, setHolds] = useState("flag");
  const [here, setHere] = useState(start.in ?? sceneShown(editor) ?? "");
  const sceneIds = scenes.map(({ id }) => id);
  const named = kind === "scene" || kind === "item" || kind === "cast";
  const places: Partial<Record<Kind, [string, (Option | string)[]]>> = {
    scene: ["Joined to", [...sceneIds, ["", "nothing yet"]]],
    cast: ["Stands in", [...sceneIds, ["", "no scene yet"]]],
    item: [
      "At first",
      [
        ...sceneIds.map((id): Option => [id, `lies in ${id}`]),
        ...cast.map(({ id }): Option => [id, `is held by ${id}`]),
        ["", "is nowhere: a script gives it"],
      ],
    ],
    exit: ["From", sceneIds],
  };
  const place = places[kind];

  async function submit(value: (name: string) => string): Promise<void> {
    const id = idTyped(value("id"));
    const more = { name: value("name") || undefined, in: (place && here) || undefined, back: value("back") !== "" };
    await change("create", { ...start, ...more, id, code: kind === "var" ? declarationOf(value) : undefined });
    close();
    const group = { exit: "exits", item: "things", cast: "people" }[kind as string];
    if (kind === "scene") show({ tab: "scene", scene: id, shapes: [] });
    else if (kind === "exit" || start.at || start.id)
      show({ tab: "scene", scene: here, shapes: [`${group}.${id}.at`] });
    else if (group) show({ tab: "world", subject: { kind, id } });
  }

  return (
    <Form action="Add" submit={submit}>
      {named && (
        <Row label={kind === "scene" ? "Title" : "Name"}>
          <input
            name="name"
            required
            value={name}
            placeholder="As the player reads it"
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </Row>
      )}
      {kind !== "exit" && (
        <Row label="Id">
          <input
            name="id"
            required
            spellcheck={false}
            readOnly={start.id !== undefined}
            placeholder="One word, for the code"
            value={typedId ?? idOf(name)}
            onInput={({ currentTarget }) => setId(currentTarget.value)}
          />
        </Row>
      )}
      {place && !start.in && (
        <Row label={place[0]}>
          <select value={here} onChange={({ currentTarget }) => setHere(currentTarget.value)}>
            <Options options={place[1]} />
          </select>
        </Row>
      )}
      {kind === "exit" && (
        <>
          <Row label="Leads to">
            <select name="id" required>
              <Options options={sceneIds.filter((id) => id !== here)} />
            </select>
          </Row>
          <Row label="A way back">
            <input type="checkbox" name="back" defaultChecked />
          </Row>
        </>
      )}
      {kind === "var" && (
        <Row label="Holds">
          <select name="holds" onChange={({ currentTarget }) => setHolds(currentTarget.value)}>
            <Options options={HOLDS} />
          </select>
        </Row>
      )}
      {holds === "counter" && (
        <Row label="From 0 to">
          <input name="most" type="number" min={1} required defaultValue={10} />
        </Row>
      )}
      {holds === "options" && (
        <Row label="The words">
          <input name="words" required pattern=".*[^, ].*" placeholder="low, high" />
        </Row>
      )}
    </Form>
  );
}
