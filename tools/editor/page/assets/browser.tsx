/** @jsxImportSource preact */
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { Filter } from "../filter.tsx";
import { Options } from "../select.tsx";
import { matcher, textOf, useAnswer, useEditor } from "../session.ts";
import { type Asset, assetsOf } from "./catalogue.ts";
import { addFiles, takers } from "./dropping.ts";
import { Preview, Thumbnail } from "./previews.tsx";

type Props = {
  /** Only assets of this kind. */
  kind?: Asset["kind"];
  /** Where dropped files go. */
  folder: string;
  setFolder(folder: string): void;
  selected: string | undefined;
  select(key: string): void;
  onOpen?(asset: Asset): void;
  /** What can be done with the one that is selected. */
  children(asset: Asset): ComponentChildren;
};

const MOST_SHOWN = 240;

/** The game's assets as tiles, with a preview of one. It takes the files that are dropped while it shows. */
export function Browser({ kind, folder, setFolder, selected, select, onOpen, children }: Props): VNode {
  const editor = useEditor();
  const { formats } = useAnswer("vocabulary", {}).answer ?? {};
  const [filter, setFilter] = useState("");
  const [problem, setProblem] = useState<string>();
  const list = useId();
  const all = assetsOf(editor.edition);
  const matches = matcher(filter);
  const found = all.filter((asset) => (kind ?? asset.kind) === asset.kind && matches(`${asset.key} ${asset.kind}`));
  const asset = all.find(({ key }) => key === selected);
  function add(files: readonly File[]): void {
    setProblem(undefined);
    addFiles(editor, folder.trim(), files).then(
      (key) => key !== undefined && select(key),
      (error: unknown) => setProblem(textOf(error)),
    );
  }
  useLayoutEffect(() => {
    takers.push(add);
    return () => void takers.splice(takers.indexOf(add), 1);
  });

  return (
    <div class="split">
      <div class="half">
        <div class="bar">
          <Filter hint="Filter" onType={setFilter} />
          <label class="dim">
            Add to assets/
            <input
              class="folder"
              aria-label="Folder"
              list={list}
              value={folder}
              onInput={({ currentTarget }) => setFolder(currentTarget.value)}
            />
          </label>
          <datalist id={list}>
            <Options options={[...new Set(all.map((one) => one.folder))].filter(Boolean)} />
          </datalist>
          <label class="button">
            Add files…
            <input
              type="file"
              multiple
              onChange={({ currentTarget }) => {
                add([...(currentTarget.files ?? [])]);
                currentTarget.value = "";
              }}
            />
          </label>
        </div>
        {problem && (
          <p class="card bad" role="alert">
            {problem}
          </p>
        )}
        <div class="scroll tiles">
          {found.slice(0, MOST_SHOWN).map((one) => (
            <button
              key={one.key}
              type="button"
              class="tile"
              aria-pressed={one === asset}
              onClick={() => select(one.key)}
              onDblClick={() => onOpen?.(one)}
            >
              <Thumbnail asset={one} />
              {one.key}
            </button>
          ))}
          {found.length > MOST_SHOWN && <p class="empty">Filter to see the other {found.length - MOST_SHOWN}.</p>}
          {found.length === 0 && (
            <p class="empty">
              {filter
                ? "Nothing has those words."
                : `Drop pictures, sheets, sounds or fonts here.\nDrop a sheet's image and its JSON together.\n\n${formats ?? ""}`}
            </p>
          )}
        </div>
      </div>
      <div class="side">
        {asset ? <Preview asset={asset} /> : <p class="dim">Select an asset to see or hear it.</p>}
        {asset && children(asset)}
      </div>
    </div>
  );
}
