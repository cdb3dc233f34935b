import {
  acceptCompletion,
  autocompletion,
  type CompletionSource,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { type ChangeSpec, EditorState } from "@codemirror/state";
import { oneDarkHighlightStyle } from "@codemirror/theme-one-dark";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";

export type Listener = { complete: CompletionSource; onEdit(): void; onSave(): void };

const THEME = EditorView.theme(
  {
    "&": { height: "100%", backgroundColor: "var(--deep)", fontSize: "13px" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
    ".cm-gutters": { backgroundColor: "var(--deep)", color: "var(--dim)", border: "none" },
    ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "#e8bb6212" },
    ".cm-cursor": { borderLeftColor: "var(--gold)" },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { backgroundColor: "#4a4166" },
    ".cm-tooltip, .cm-panels": { backgroundColor: "var(--raised)", border: "1px solid var(--line)" },
    ".cm-tooltip-autocomplete > ul > li[aria-selected]": { backgroundColor: "#5a4724" },
    ".cm-completionDetail": { color: "var(--dim)" },
  },
  { dark: true },
);

/** A file as CodeMirror edits it. The listener is asked for each time, as the state outlives the panel. */
export function codeState(file: string, doc: string, listener: () => Listener | undefined): EditorState {
  const save = (): boolean => {
    listener()?.onSave();
    return true;
  };
  return EditorState.create({
    doc,
    extensions: [
      lintGutter(),
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      history(),
      drawSelection(),
      indentOnInput(),
      indentUnit.of(/^\t/m.test(doc) ? "\t" : "  "),
      bracketMatching(),
      closeBrackets(),
      // Ink is mostly prose.
      /\.ink$/i.test(file)
        ? []
        : [
            autocompletion({ override: [(context) => listener()?.complete(context) ?? null] }),
            javascript({ typescript: /\.[cm]?tsx?$/i.test(file), jsx: /x$/i.test(file) }),
          ],
      syntaxHighlighting(oneDarkHighlightStyle),
      keymap.of([
        { key: "Mod-s", run: save },
        { key: "Tab", run: acceptCompletion },
        indentWithTab,
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...searchKeymap,
        ...historyKeymap,
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": `The code of ${file}`, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && listener()?.onEdit()),
      EditorView.domEventHandlers({ blur: () => void save() }),
      THEME,
    ],
  });
}

/** The changes that make one text another, as small as keeps the cursor where it is: an import is far from it. */
export function changesBetween(from: string, to: string): ChangeSpec {
  const [old, now] = [from.split(/(?<=\n)/), to.split(/(?<=\n)/)];
  let [head, tail] = [0, 0];
  while (head < old.length && old[head] === now[head]) head++;
  while (tail < Math.min(old.length, now.length) - head && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const start = old.slice(0, head).join("").length;
  return {
    from: start,
    to: start + old.slice(head, old.length - tail).join("").length,
    insert: now.slice(head, now.length - tail).join(""),
  };
}
