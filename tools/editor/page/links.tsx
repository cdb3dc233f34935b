/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useEditor } from "./session.ts";

/** A file and line, which opens in the code pane. */
export function PlaceLink({
  place,
  label = place,
}: {
  place: string | undefined;
  label?: string | undefined;
}): VNode | null {
  const { open } = useEditor();
  if (!place) return null;
  return (
    <a
      class="place"
      href="#code"
      onClick={(event) => {
        event.preventDefault();
        event.stopPropagation();
        open(place);
      }}
    >
      {label}
    </a>
  );
}

/** Matches any of the game's files with a line, as one group. */
export function placePattern(files: readonly string[]): RegExp {
  const names = files
    .toSorted((a, b) => b.length - a.length)
    .map((file) => file.replace(/[^\w\s]/g, (mark) => (mark === "/" ? "[/\\\\]" : `\\${mark}`)));
  return new RegExp(`((?:${names.join("|") || "(?!)"}):\\d+)`, "g");
}

/** A message, in which each file and line is a link. */
export function Linked({ text }: { text: string }): VNode {
  const parts = text.split(placePattern(useEditor().files));
  return <>{parts.map((part, index) => (index % 2 === 1 ? <PlaceLink place={part} /> : part))}</>;
}
