import type { EditorState, StateEffect } from "@codemirror/state";
import type { Listener } from "./code-view.ts";

/** A file that has been opened in the code pane. What is typed in it is kept while other panels show. */
export type Buffer = {
  state: EditorState;
  /** What the file held when it was last read or saved. */
  saved: { readonly text: string; readonly version: string };
  /** What it holds now, if that was changed elsewhere while there was typing here. */
  rival?: Buffer["saved"] | undefined;
  /** Where it was scrolled to when it was left. */
  scroll?: StateEffect<unknown>;
  listener?: Listener | undefined;
};

export const buffers = new Map<string, Buffer>();

export const isUnsaved = ({ state, saved }: Buffer): boolean => state.doc.toString() !== saved.text;

addEventListener("beforeunload", (event) => {
  if ([...buffers.values()].some(isUnsaved)) event.preventDefault();
});
