import { useEffect, useMemo, useState } from "preact/hooks";
import type { Doors } from "../../../doors/index.ts";
import { followEditions, LOST } from "../../editions/index.ts";
import type { Done } from "../protocol.ts";
import type { Prompt } from "./dialog.tsx";
import { type Answer, ask, inTurn } from "./server.ts";
import { type Editor, type Message, type Tab, textOf, type View } from "./session.ts";

export type EditorState = {
  readonly editor: Editor;
  readonly message: Message | undefined;
  readonly prompts: readonly Prompt[];
  setDoors(doors: Doors): void;
  setFailure(text: string | undefined): void;
};

const STOPPED: Message = { tone: "bad", text: `inkgate dev has stopped. ${LOST}` };
let prompted = 0;

/** All that the page keeps: the game, what the server last said, and what the maker is looking at. */
export function useEditorState(): EditorState {
  const [doors, setDoors] = useState<Doors>();
  const [failure, setFailure] = useState<string>();
  const [edition, setEdition] = useState<Editor["edition"]>();
  const [message, setMessage] = useState<Message>();
  const [edits, setEdits] = useState(0);
  const [status, setStatus] = useState<Answer<"status">>({ undo: 0, redo: 0, files: [] });
  const [prompts, setPrompts] = useState<readonly Prompt[]>([]);
  const [view, setView] = useState<View>({ tab: location.hash.slice(1) as Tab, scene: null, shapes: [], folder: "" });

  useEffect(() => history.replaceState(null, "", view.tab && `#${view.tab}`), [view.tab]);
  useEffect(() => {
    followEditions(
      (next) => {
        if (next.type === "game") setEdition(next);
        setEdits((before) => before + 1);
        setMessage((before) => (before === STOPPED ? { tone: "good", text: "inkgate dev is back." } : before));
      },
      () => setMessage(STOPPED),
    );
  }, []);
  // Without the server the last status stands, and the status bar says why.
  useEffect(() => void inTurn(() => ask("status", {})).then(setStatus, () => {}), [edits]);

  const world = useMemo(() => doors?.read("world") ?? null, [doors]);
  const editor = useMemo((): Editor => {
    const say: Editor["say"] = (tone, text) => setMessage({ tone, text });
    const show: Editor["show"] = (next) => setView((before) => ({ ...before, ...next }));
    function changed({ told, undo, redo }: Done): void {
      if (told) say("good", told);
      setStatus((before) => ({ ...before, undo, redo }));
      setEdits((before) => before + 1);
    }
    return {
      ...{ doors, world, edition, failure, edits, view, say, show, changed, files: status.files, depths: status },
      open(place) {
        const [, named = place, line = 1] = /^(.*?):(\d+)/.exec(place.replaceAll("\\", "/")) ?? [];
        // The bundler names files from the working directory.
        const [file = named] = status.files
          .filter((one) => `/${named}`.endsWith(`/${one}`))
          .sort((a, b) => b.length - a.length);
        for (const { close } of prompts) close();
        show({ tab: "code", code: { file, line: Number(line) } });
      },
      async attempt(work) {
        setMessage(undefined);
        await work().catch((error: unknown) => say("bad", textOf(error)));
      },
      async change(name, body) {
        const answer = await inTurn(() => ask(name, body));
        changed(answer);
        return answer;
      },
      prompt: (title, body) =>
        new Promise((resolve) => {
          const key = prompted++;
          const close = (result?: Parameters<typeof resolve>[0]): void => {
            setPrompts((before) => before.filter((one) => one.key !== key));
            resolve(result);
          };
          setPrompts((before) => [...before, { key, title, body: body(close), close: () => close() }]);
        }),
    };
  }, [doors, edition, failure, edits, view, status, prompts]);
  return { editor, message, prompts, setDoors, setFailure };
}
