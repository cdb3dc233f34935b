/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Console } from "./console.tsx";
import { Dialog } from "./dialog.tsx";
import { GameFrame } from "./game-frame.tsx";
import { Linked } from "./links.tsx";
import { Panels } from "./panels.tsx";
import { openSearch } from "./search.tsx";
import { EditorContext } from "./session.ts";
import { useShortcuts } from "./shortcuts.ts";
import { Transport } from "./transport.tsx";
import { useEditorState } from "./use-editor-state.ts";
import { NewMenu } from "./world/new-dialog.tsx";

/** The page: the game in a frame, and the panels beside it. */
export function Shell(): VNode {
  const { editor, message, prompts, setDoors, setFailure } = useEditorState();
  const { doors, world, depths, attempt, change } = editor;
  // Where there is room for the inspector beside the scene, the panels get that room.
  const [share, setShare] = useState(innerWidth < 1200 ? 50 : 34);
  const resize = (percent: number): void => setShare(Math.max(20, Math.min(70, Math.round(percent))));
  useShortcuts(editor, window);

  return (
    <EditorContext.Provider value={editor}>
      <header class="top">
        <h1>
          <span class="brand">Inkgate</span> {world?.title}
        </h1>
        {doors && <Transport />}
        <div class="transport last">
          {world && <NewMenu />}
          <button
            type="button"
            title="Ctrl+Z"
            disabled={depths.undo === 0}
            onClick={() => attempt(() => change("undo", {}))}
          >
            Undo
          </button>
          <button
            type="button"
            title="Ctrl+Shift+Z"
            disabled={depths.redo === 0}
            onClick={() => attempt(() => change("redo", {}))}
          >
            Redo
          </button>
          <button type="button" class="search" onClick={() => openSearch(editor)}>
            Search <kbd>Ctrl K</kbd>
          </button>
        </div>
        <a href="/" target="_blank" rel="noopener">
          Game alone ↗
        </a>
      </header>
      <main style={{ gridTemplateColumns: `${share}% 5px minmax(0, 1fr)` }}>
        <section class={world ? "game" : "game whole"} aria-label="Game">
          <GameFrame onDoors={setDoors} onFailure={setFailure} />
          {world && <Console />}
        </section>
        <div
          class="splitter"
          role="separator"
          aria-label="Width of the game"
          aria-orientation="vertical"
          aria-valuenow={share}
          tabIndex={0}
          onKeyDown={({ key }) => resize(share + (key === "ArrowRight" ? 2 : key === "ArrowLeft" ? -2 : 0))}
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onPointerMove={({ buttons, clientX }) => buttons === 1 && resize((100 * clientX) / innerWidth)}
        />
        {doors || editor.failure ? <Panels /> : <p class="empty">Starting the game…</p>}
      </main>
      <footer class={`status ${message?.tone ?? "plain"}`}>
        <span role="status">
          <Linked
            text={
              message?.text ??
              "Each change is written to the game's files at once. Drop pictures and sounds anywhere to add them."
            }
          />
        </span>
      </footer>
      {prompts.map(({ key, ...prompt }) => (
        <Dialog key={key} {...prompt} />
      ))}
    </EditorContext.Provider>
  );
}
