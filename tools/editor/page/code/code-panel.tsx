/** @jsxImportSource preact */
import { forceParsing } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Linked } from "../links.tsx";
import type { Analysis } from "../problems/use-analysis.ts";
import { Options } from "../select.tsx";
import { type Answer, ask, inTurn } from "../server.ts";
import { textOf, useAnswer, useEditor } from "../session.ts";
import { type Buffer, buffers, isUnsaved } from "./buffers.ts";
import { changesBetween, codeState } from "./code-view.ts";
import { complete } from "./completions.ts";
import { type Finding, findingsOf } from "./findings.ts";

const LINT_MS = 350;

export function CodePanel({ analysis }: { analysis: Analysis }): VNode {
  const editor = useEditor();
  const { files, view, show } = editor;
  const file =
    [view.code?.file, "game.ts", files[0]].find((one) => one && files.includes(one)) ?? view.code?.file ?? "";
  // It is asked for first, so that it is there by the time that the file can be typed in.
  const { answer: vocabulary } = useAnswer("vocabulary", {});
  const { answer, problem } = useAnswer("read", { file });
  const { check, proof } = analysis;
  const findings = useMemo(() => findingsOf(editor, analysis), [check, proof, editor.failure, files]);
  const chooser = (
    <select
      aria-label="File"
      value={file}
      onChange={({ currentTarget }) => show({ code: { file: currentTarget.value, line: 0 } })}
    >
      <Options options={files} />
    </select>
  );
  if (answer && !buffers.has(file))
    buffers.set(file, { saved: answer, state: codeState(file, answer.text, () => buffers.get(file)?.listener) });
  const buffer = buffers.get(file);
  return (
    <div class="half">
      <div class="bar">
        {chooser}
        <span class="dim grow end">Ctrl+S saves, and so does leaving. Ctrl+Space completes.</span>
      </div>
      {buffer ? (
        <Code key={file} {...{ file, buffer, findings, vocabulary }} disk={answer} />
      ) : (
        <p class="empty">{problem}</p>
      )}
    </div>
  );
}

type Props = {
  file: string;
  buffer: Buffer;
  disk: Answer<"read"> | undefined;
  findings: readonly Finding[];
  vocabulary: Answer<"vocabulary"> | undefined;
};

function Code({ file, buffer, disk, findings, vocabulary }: Props): VNode {
  const editor = useEditor();
  const box = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState({});
  const view = useMemo(
    () =>
      new EditorView({
        state: buffer.state,
        ...(buffer.scroll && { scrollTo: buffer.scroll }),
        dispatchTransactions(all, view) {
          view.update(all);
          buffer.state = view.state;
        },
      }),
    [],
  );
  const replace = (text: string): void => view.dispatch({ changes: changesBetween(view.state.doc.toString(), text) });

  function save(): Promise<void> {
    return inTurn(async () => {
      const text = buffer.state.doc.toString();
      if (!isUnsaved(buffer) || buffer.rival) return;
      const saved = await ask("save", { file, version: buffer.saved.version, text });
      // The server adds the imports that it lacked. Typing that has gone on since is saved the next time.
      if (buffer.state.doc.toString() === text) replace(saved.text);
      buffer.saved = saved;
      editor.changed(saved);
    }).catch((error: unknown) => {
      editor.say("bad", textOf(error));
      // The file is read again, so that a version from elsewhere can be offered.
      editor.changed({ told: "", ...editor.depths });
    });
  }
  function settle(keep: boolean): void {
    buffer.saved = buffer.rival ?? buffer.saved;
    buffer.rival = undefined;
    if (keep) void save();
    else replace(buffer.saved.text);
    setTyped({});
  }
  buffer.listener = {
    complete: (context) => complete(context, { editor, vocabulary }),
    onEdit: () => setTyped({}),
    onSave: save,
  };

  useLayoutEffect(() => {
    box.current?.append(view.dom);
    return () => {
      buffer.scroll = view.scrollSnapshot();
      buffer.listener?.onSave();
      view.destroy();
    };
  }, []);
  useLayoutEffect(() => {
    if (!disk || disk.version === buffer.saved.version) return;
    const clashes = isUnsaved(buffer) && disk.text !== view.state.doc.toString();
    buffer.rival = disk;
    if (clashes) setTyped({});
    else settle(false);
  }, [disk]);
  const wanted = editor.view.code;
  useLayoutEffect(() => {
    if (!disk || wanted?.file !== file || wanted.line === 0) return;
    const { to } = view.state.doc.line(Math.min(view.state.doc.lines, wanted.line));
    // In a script that is still empty, typing starts between the brackets.
    const anchor = to - (/(?<=\[)\][\s,})]*$/.exec(view.state.sliceDoc(Math.max(0, to - 20), to))?.[0].length ?? 0);
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    // Indenting and completing go by the syntax tree, which is otherwise built when there is time.
    forceParsing(view, view.state.doc.length, 1000);
    view.focus();
    editor.show({ code: { file, line: 0 } });
  }, [wanted, disk]);

  const unsaved = isUnsaved(buffer);
  const mine = findings.filter((one) => one.file === file);
  useEffect(() => {
    const stale = new AbortController();
    const { doc } = view.state;
    const marked = (unsaved ? [] : mine).map(({ line, severity, message }): Diagnostic => {
      const { from, to, text } = doc.line(Math.max(1, Math.min(doc.lines, line)));
      return { from: from + text.search(/\S|$/), to, severity, message };
    });
    async function mark(): Promise<void> {
      const { marks } = await ask("lint", { file, text: doc.toString() }, stale.signal);
      const all = [...marked, ...marks.map((one): Diagnostic => ({ ...one, severity: "error" }))];
      if (view.state.doc === doc) view.dispatch(setDiagnostics(view.state, all));
    }
    // Marks that cannot be had now come with the next keystroke.
    const timer = setTimeout(() => mark().catch(() => {}), LINT_MS);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [typed, findings, unsaved]);

  return (
    <>
      {buffer.rival && (
        <div class="bar warning" role="alert">
          <span class="grow">{file} was changed elsewhere while you typed.</span>
          <button type="button" onClick={() => settle(false)}>
            Take that version
          </button>
          <button type="button" onClick={() => settle(true)}>
            Overwrite it with mine
          </button>
        </div>
      )}
      <div class="code-box" ref={box} />
      <div class="bar foot">
        <div class="grow findings-list" tabIndex={0} role="group" aria-label="Problems">
          {findings.slice(0, 20).map(({ file, line, severity, message }) => (
            <p class={severity === "error" ? "bad" : "warning"}>
              <Linked text={`${file}:${line} ${message.replace(/\s+/g, " ")}`} />
            </p>
          ))}
        </div>
        <button type="button" class={unsaved ? "primary" : ""} disabled={!unsaved} onClick={save}>
          {unsaved ? "Save" : "Saved"}
        </button>
      </div>
    </>
  );
}
