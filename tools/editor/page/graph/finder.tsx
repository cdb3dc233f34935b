/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { matcher } from "../session.ts";
import type { Diagram } from "./diagrams.ts";

export type Finder = {
  readonly field: VNode;
  /** The boxes that have the words, or nothing while none are typed. */
  readonly found: ReadonlySet<string> | undefined;
  /** The box that was clicked, or found. */
  readonly marked: string | undefined;
  mark(id: string): void;
};

/** A search field for a diagram. Enter goes on to the next box that it found. */
export function useFinder(label: string, diagram: Diagram | undefined): Finder {
  const [typed, setTyped] = useState("");
  const [marked, mark] = useState<string>();
  const hitsOf = (words: string): string[] => {
    const hits = (diagram?.boxes ?? []).filter(({ title, note = "" }) => matcher(words)(`${title} ${note}`));
    return hits.sort((a, b) => Number(b.title === words.trim()) - Number(a.title === words.trim())).map(({ id }) => id);
  };
  const found = useMemo(() => (typed.trim() ? new Set(hitsOf(typed)) : undefined), [typed, diagram]);
  const hits = [...(found ?? [])];
  const field = (
    <>
      <input
        type="search"
        class="find"
        aria-label={label}
        placeholder={label}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          if (value.trim()) mark(hitsOf(value)[0] ?? marked);
        }}
        onKeyDown={({ key }) => key === "Enter" && mark(hits[(hits.indexOf(marked ?? "") + 1) % hits.length] ?? marked)}
      />
      {found && (
        <span class="dim">{hits.length === 0 ? "none" : `${hits.indexOf(marked ?? "") + 1} of ${hits.length}`}</span>
      )}
    </>
  );
  return { field, found, marked, mark };
}
