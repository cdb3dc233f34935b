/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Doors } from "../../../doors/index.ts";
import type { Point } from "../../../src/geometry/index.ts";
import { useEditor } from "./session.ts";
import { useShortcuts } from "./shortcuts.ts";

type Size = { readonly width: number; readonly height: number };
type Props = {
  /** Called each time that the game has reloaded. */
  onDoors(doors: Doors): void;
  /** Called with the error that the game's page shows, or with nothing once that has gone. */
  onFailure(text: string | undefined): void;
};

/** A whole scale that fills this share of the room is kept, for its even pixels. */
const NEAR_ENOUGH = 0.9;
/** The HUD under a scene takes this share of its height, and at least the pixels that its controls need. */
const HUD = { share: 0.25, pixels: 160 };
/** In a narrower frame the game would lay itself out for a phone. */
const NARROWEST = 640;

/** The running game, as large as there is room for. */
export function GameFrame({ onDoors, onFailure }: Props): VNode {
  const editor = useEditor();
  const { world } = editor;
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
  // A game that is no adventure takes all the room.
  const view = world && withHud(world.view, Math.max(NARROWEST, room?.width ?? 0));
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

function withHud([width, height]: Point, pixelsWide: number): Size {
  return { width, height: height + Math.max(height * HUD.share, (HUD.pixels * width) / pixelsWide) };
}

/** Pixel art takes whole scales only. Between two, the frame is laid out this much too large, and shrunk to fit. */
function excessOf(view: Size, room: Size): number {
  const least = Math.max(1, NARROWEST / Math.max(1, room.width));
  const scale = Math.min(room.width / view.width, room.height / view.height) * devicePixelRatio * least;
  const whole = Math.floor(scale + 0.005);
  if (scale < 1 || (least === 1 && whole >= scale * NEAR_ENOUGH)) return least;
  // The frame's size is rounded to pixels, which must not cost it the step.
  return (least * (Math.ceil(scale - 0.005) + 0.01)) / scale;
}
