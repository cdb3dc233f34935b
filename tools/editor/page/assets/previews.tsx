/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Clips, Frame } from "../../../../doors/index.ts";
import type { Json } from "../../../../src/kernel/index.ts";
import { useEditor } from "../session.ts";
import { type Asset, freshUrl } from "./catalogue.ts";

/** Pictures up to this tall are shown with sharp pixels. */
const SMALL = 200;
const POLL_MS = 120;

function FramePicture({ frame: { url, size, crop } }: { frame: Frame }): VNode {
  const { edition } = useEditor();
  // The inner picture clips the sheet to the frame, and the outer one fits that into its box.
  return (
    <svg class={crop[3] <= SMALL ? "thumb pixelated" : "thumb"} viewBox={`0 0 ${crop[2]} ${crop[3]}`} aria-hidden>
      <svg width={crop[2]} height={crop[3]} viewBox={crop.join(" ")}>
        <image href={freshUrl(url, edition)} width={size[0]} height={size[1]} />
      </svg>
    </svg>
  );
}

export function Thumbnail({ asset: { kind, url, size, frame } }: { asset: Asset }): VNode {
  if (frame) return <FramePicture frame={frame} />;
  if (kind !== "image" && kind !== "font")
    return (
      <span class="thumb glyph" aria-hidden>
        {kind === "audio" ? "♪" : "≡"}
      </span>
    );
  return (
    <img
      class={`thumb ${kind}${size && size[1] <= SMALL ? " pixelated" : ""}`}
      src={url}
      alt=""
      loading="lazy"
      decoding="async"
      draggable={false}
    />
  );
}

/** The clips of some art, as the game reads them. */
function useClips(art: Json): Clips | undefined {
  const { doors, world } = useEditor();
  const [clips, setClips] = useState<Clips>();
  useEffect(() => {
    if (!doors || !world) return;
    const timer = setInterval(read, POLL_MS);
    function read(): void {
      const found = doors?.read("clips", { art });
      if (!found) return;
      clearInterval(timer);
      setClips(found);
    }
    return () => clearInterval(timer);
  }, [doors, JSON.stringify(art)]);
  return clips;
}

function Clip({ name, frames }: { name: string; frames: Clips[string] }): VNode {
  const [count, setCount] = useState(0);
  const frame = frames[count % frames.length];
  useEffect(() => {
    const timer = frames.length > 1 ? setTimeout(() => setCount(count + 1), frame?.ms) : undefined;
    return () => clearTimeout(timer);
  }, [count, frames]);
  return (
    <figure class="clip-preview">
      {frame && <FramePicture frame={frame} />}
      <figcaption>{name}</figcaption>
    </figure>
  );
}

/** Each clip of a sheet, playing. */
export function Animations({ art }: { art: Json }): VNode {
  return (
    <div class="clips" role="group" aria-label="Animations">
      {Object.entries(useClips(art) ?? {}).map(([name, frames]) => (
        <Clip key={name} name={name} frames={frames} />
      ))}
    </div>
  );
}

export function Preview({ asset }: { asset: Asset }): VNode {
  const { key, kind, url, path, size, animated } = asset;
  return (
    <>
      <h2 class="title">{key}</h2>
      {kind === "audio" ? (
        <audio key={url} controls src={url} />
      ) : (
        <div class="large">
          <Thumbnail asset={asset} />
        </div>
      )}
      <p class="place">
        {path.includes("generated/") ? kind : path}
        {size && ` · ${size.join(" × ")}`}
      </p>
      {animated && <Animations art={key} />}
    </>
  );
}
