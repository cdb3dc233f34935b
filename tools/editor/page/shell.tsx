/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Doors } from "../../../doors/index.ts";
import { Console } from "./console.tsx";
import { GameFrame } from "./game-frame.tsx";
import { Panels, type Tab } from "./panels.tsx";
import { type Message, type Session, SessionContext, textOf } from "./session.ts";
import { Transport } from "./transport.tsx";

/** The page: the game in a frame, and the panels beside it. */
export function Shell(): VNode {
  const [doors, setDoors] = useState<Doors>();
  const [message, setMessage] = useState<Message>();
  const [tab, setTab] = useState(location.hash.slice(1) as Tab);
  const [scene, setScene] = useState<string | null>(null);
  // At 640 pixels, pixel art of the usual width shows twice as large.
  const [share, setShare] = useState(Math.min(50, Math.max(36, Math.ceil(64_000 / innerWidth))));
  const edits = useEdits(setMessage);

  useEffect(() => history.replaceState(null, "", tab && `#${tab}`), [tab]);

  const world = useMemo(() => doors?.read("world") ?? null, [doors]);
  const view = useMemo(() => (world ? doors?.read("viewport") : undefined), [doors]);
  const session = useMemo((): Session | undefined => {
    const say: Session["say"] = (tone, text) => setMessage({ tone, text });
    async function attempt(work: () => Promise<unknown>): Promise<void> {
      setMessage(undefined);
      await work().catch((error: unknown) => say("bad", textOf(error)));
    }
    function editScene(id: string): void {
      setScene(id);
      setTab("scene");
    }
    return doors && { doors, world, edits, say, attempt, editScene };
  }, [doors, edits]);
  const resize = (percent: number): void => setShare(Math.max(20, Math.min(70, Math.round(percent))));

  return (
    <SessionContext.Provider value={session}>
      <header class="top">
        <h1>
          <span class="brand">Inkgate</span> {world?.title}
        </h1>
        {session && <Transport />}
        <a href="/" target="_blank" rel="noopener">
          Game alone ↗
        </a>
      </header>
      <main style={{ gridTemplateColumns: `${share}% 5px minmax(0, 1fr)` }}>
        <section class={world ? "game" : "game whole"} aria-label="Game">
          <GameFrame view={view} onDoors={setDoors} />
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
        {session ? (
          <Panels tab={tab} setTab={setTab} scene={scene} setScene={setScene} />
        ) : (
          <p class="empty">The panels open when the game runs.</p>
        )}
      </main>
      <footer class={`status ${message?.tone ?? "plain"}`}>
        <span role="status">{message?.text ?? "Save a file, and the game reloads where you are."}</span>
      </footer>
    </SessionContext.Provider>
  );
}

/** Counts the editions that the server announces. */
function useEdits(say: (message: Message) => void): number {
  const [edits, setEdits] = useState(0);
  useEffect(() => {
    const socket = new WebSocket(`ws://${location.host}/editions`);
    socket.onmessage = () => setEdits((before) => before + 1);
    socket.onclose = () => say({ tone: "bad", text: "inkgate dev has stopped. Start it, and load this page again." });
  }, []);
  return edits;
}
