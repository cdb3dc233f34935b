import { useLayoutEffect } from "preact/hooks";
import { dropOn } from "./assets/dropping.ts";
import { openSearch } from "./search.tsx";
import type { Editor } from "./session.ts";

const TYPING = "input:not([type=checkbox], [type=file]), textarea, [contenteditable]";

/** The keys and the drops that work anywhere in a window: the editor's own, or that of the game in its frame. */
export function useShortcuts(editor: Editor, target: Window | undefined): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
      if (document.querySelector("dialog")) return;
      // A field that has been typed in has its own undo.
      const field = (event.target as Element).closest?.(TYPING) as HTMLInputElement | null;
      const typing = field && (field.isContentEditable || field.value !== field.defaultValue);
      if (key === "k" && !event.shiftKey) openSearch(editor);
      else if ((key === "z" || key === "y") && !typing)
        void editor.attempt(() => editor.change(key === "y" || event.shiftKey ? "redo" : "undo", {}));
      else return;
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", event.type === "dragover");
      if (event.type === "drop") dropOn(editor, [...event.dataTransfer.files]);
    }
    target?.addEventListener("keydown", onKeyDown, true);
    for (const type of DRAGS) target?.addEventListener(type, onDrag, true);
    return () => {
      target?.removeEventListener("keydown", onKeyDown, true);
      for (const type of DRAGS) target?.removeEventListener(type, onDrag, true);
    };
  });
}

const DRAGS = ["dragover", "dragleave", "drop"] as const;
