/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { assetsOf } from "./assets/catalogue.ts";
import { ask } from "./server.ts";
import { type Editor, matcher, useEditor } from "./session.ts";

type Result = {
  readonly kind: string;
  readonly id: string;
  readonly text: string;
  readonly note?: string;
  go(): unknown;
};

const MOST_LISTED = 60;

export function openSearch(editor: Editor): void {
  void editor.prompt("Search", (close) => <Search close={close} />);
}

/** Opens the code at a place in the maker's data, at a text in it if one is given. */
function openWhere({ attempt, open, say }: Editor, where: string, about?: string): Promise<void> {
  return attempt(async () => {
    const place = (await ask("locate", { places: [where], about }))[where];
    if (place) open(place);
    else say("plain", `${where} is not spelt out in the game's files.`);
  });
}

function everything(editor: Editor): Result[] {
  const { world, doors, files, edition, show, open } = editor;
  const { scenes = [], cast = [], items = [], vars = [], endings = [] } = world ?? {};
  const subject = (kind: "cast" | "item" | "var" | "ending", label: string, id: string, text = ""): Result => ({
    kind: label,
    id,
    text,
    go: () => show({ tab: "world", subject: { kind, id } }),
  });
  const shape = (kind: string, scene: string, group: string, id: string, text: string): Result => ({
    ...{ kind, id, text, note: scene },
    go: () => show({ tab: "scene", scene, shapes: [`${group}.${id}.at`] }),
  });
  return [
    ...scenes.map(({ id, title }) => ({
      kind: "scene",
      id,
      text: title,
      go: () => show({ tab: "scene", scene: id, shapes: [] }),
    })),
    ...cast.map(({ id, name }) => subject("cast", "character", id, name)),
    ...items.map(({ id, name }) => subject("item", "item", id, name)),
    ...vars.map(({ id }) => subject("var", "variable", id)),
    ...endings.map((id) => subject("ending", "ending", id)),
    ...scenes.flatMap(({ id: scene, targets }) =>
      targets.map(({ id, name, group }) => shape(group === "things" ? "thing" : "person", scene, group, id, name)),
    ),
    ...scenes.flatMap(({ id: scene, exits }) => exits.map(({ id }) => shape("exit", scene, "exits", id, ""))),
    ...assetsOf(edition).map(({ key }) => ({
      kind: "asset",
      id: key,
      text: "",
      go: () => show({ tab: "assets", asset: key, folder: "" }),
    })),
    ...files.map((file) => ({ kind: "file", id: file, text: "", go: () => open(file) })),
    ...((world && doors?.read("lines")) ?? []).map(({ owner, text }) => ({
      kind: "line",
      id: "",
      text,
      note: owner,
      go: () => openWhere(editor, owner, text),
    })),
  ];
}

function Search({ close }: { close(): void }): VNode {
  const editor = useEditor();
  const all = useMemo(() => everything(editor), [editor.doors]);
  const [typed, setTyped] = useState("");
  const [at, setAt] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const found = useMemo(() => {
    const [matches, word] = [matcher(typed), typed.trim().toLowerCase()];
    const rank = ({ id, text }: Result): number =>
      [id, text].some((one) => one.toLowerCase() === word) ? 0 : id.toLowerCase().startsWith(word) ? 1 : 2;
    const hits = all.filter(({ kind, id, text, note = "" }) =>
      matches(kind === "line" ? text : `${id} ${text} ${note}`),
    );
    return word === "" ? hits : hits.sort((a, b) => rank(a) - rank(b));
  }, [all, typed]);
  const listed = found.slice(0, MOST_LISTED);
  useLayoutEffect(() => list.current?.children[at]?.scrollIntoView({ block: "nearest" }), [at, typed]);
  function pick(result: Result | undefined): void {
    if (!result) return;
    close();
    result.go();
  }

  return (
    <div class="finder">
      <input
        type="text"
        role="combobox"
        aria-label="Search"
        aria-expanded
        aria-controls="found"
        aria-activedescendant={listed[at] && `found-${at}`}
        placeholder="Scenes, things, items, variables, lines, files"
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          setAt(0);
        }}
        onKeyDown={(event) => {
          const step = event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : 0;
          if (step === 0 && event.key !== "Enter") return;
          event.preventDefault();
          if (step === 0) pick(listed[at]);
          else setAt(Math.max(0, Math.min(listed.length - 1, at + step)));
        }}
      />
      <div id="found" role="listbox" aria-label="Results" class="scroll" ref={list} tabIndex={0}>
        {listed.map((result, index) => (
          <div
            id={`found-${index}`}
            role="option"
            aria-selected={index === at}
            class="row"
            onClick={() => pick(result)}
          >
            <span class="kind">{result.kind}</span>
            <span class="grow clip">
              {result.id && <code>{result.id}</code>} {result.text !== result.id && result.text}
            </span>
            <span class="place">{result.note}</span>
          </div>
        ))}
      </div>
      <p class="dim">
        {found.length > listed.length
          ? `Type more to see the other ${found.length - listed.length}.`
          : found.length === 0
            ? "Nothing has those words."
            : "↑ ↓ to choose, Enter to open."}
      </p>
    </div>
  );
}
