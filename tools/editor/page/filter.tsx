/** @jsxImportSource preact */
import type { VNode } from "preact";

/** The field that narrows a panel's lists. */
export function Filter({ hint, onType }: { hint: string; onType(typed: string): void }): VNode {
  return (
    <input
      type="search"
      class="grow"
      aria-label="Filter"
      placeholder={hint}
      onInput={({ currentTarget }) => onType(currentTarget.value)}
    />
  );
}
