/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Doors, Reading } from "../../../doors/index.ts";
import { useEditor } from "./session.ts";
import { useShortcuts } from "./shortcuts.ts";

type Size = { readonly width: number; readonly height: number };
type Props = {
  /** Without a fixed view, the game takes all the room. */
  view: Reading<"viewport"> | undefined;
  /** Called each time that the game has reloaded. */
  onDoors(doors: Doors): void;
  /** Called with the error that the game's page shows, or with nothing once that has gone. */
  onFailure(text: string | undefined): void;
};

/** A whole scale that fills this share of the room is kept, for its even pixels. */
const NEAR_ENOUGH = 0.9;

/** The running game, as large as there is room for. */
export function GameFrame({ view, onDoors, onFailure }: Props): VNode {
  const editor = useEditor();
  const box = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const [room, setRoom] = useState<Size>();
  useLayoutEffect(() => {
    frame.current?.addEventListener("doors", (event) => onDoors((event as CustomEvent<Doors>).detail));
    frame.current?.addEventListener("failure", (event) =>
      onFailure((event as CustomEvent<string | null>).detail ?? undefined),
    );
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect));
    observer.observe(box.current as Element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const open = (event: Event): void => editor.open((event as CustomEvent<string>).detail);
    frame.current?.addEventListener("place", open);
    return () => frame.current?.removeEventListener("place", open);
  }, [editor]);
  useShortcuts(editor, frame.current?.contentWindow ?? undefined);
  const excess = view && room ? excessOf(view, room) : 1;
  const side = `${100 * excess}%`;

  return (
    <div ref={box} class="frame" style={view ? { aspectRatio: `${view.width} / ${view.height}` } : {}}>
      <iframe
        ref={frame}
        src={`/${location.search}`}
        title="The running game"
        allow="autoplay; fullscreen"
        style={{ width: side, height: side, scale: `${1 / excess}` }}
      />
    </div>
  );
}

/** Pixel art takes whole scales only. Between two, the frame is laid out this much too large, and shrunk to fit. */
function excessOf(view: Size, room: Size): number {
  const scale = Math.min(room.width / view.width, room.height / view.height) * devicePixelRatio;
  const fits = scale < 1 || Math.floor(scale + 0.005) >= scale * NEAR_ENOUGH;
  // The frame's size is rounded to pixels, which must not cost it the step.
  return fits ? 1 : (Math.ceil(scale) + 0.01) / scale;
}
