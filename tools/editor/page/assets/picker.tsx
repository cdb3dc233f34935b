/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "../../../../src/geometry/index.ts";
import { isRecord, type Json } from "../../../../src/kernel/index.ts";
import { Row } from "../dialog.tsx";
import type { Editor } from "../session.ts";
import { Browser } from "./browser.tsx";
import type { Asset } from "./catalogue.ts";
import { Animations } from "./previews.tsx";

export type Wanted = {
  readonly title: string;
  /** A sprite can be a grid of frames. */
  readonly kind: "sprite" | "image" | "audio";
  readonly folder: string;
  readonly now?: Json | undefined;
};
export type Picked = { readonly asset: Asset; readonly art: Json; readonly size: Point | undefined };
type Grid = { columns: number; rows: number; clips: Record<string, Json> };

const POSES = ["idle", "walk", "talk"];

export function pickAsset({ prompt }: Editor, wanted: Wanted): Promise<Picked | undefined> {
  return prompt<Picked>(wanted.title, (close) => <Picker {...wanted} close={close} />);
}

/** The asset that some art shows. */
export const keyOfArt = (art: Json | undefined): string | undefined =>
  typeof art === "string" ? art : isRecord(art) && typeof art.image === "string" ? art.image : undefined;

/** Cells as they are typed: `0-3, 5`. Those that the grid lacks are left out. */
function cellsOf(typed: string, cells: number): number[] {
  return Array.from(typed.matchAll(/(\d+)(?:\s*[-–]\s*(\d+))?/g)).flatMap(([, first, last = first]) =>
    Array.from({ length: Math.min(Number(last), cells - 1) - Number(first) + 1 }, (_, at) => Number(first) + at),
  );
}

function Picker({ kind, folder: first, now, close }: Wanted & { close(picked: Picked): void }): VNode {
  const [folder, setFolder] = useState(first);
  const [selected, select] = useState(keyOfArt(now));
  const written = isRecord(now) ? now : {};
  const [grid, setGrid] = useState({ columns: 1, rows: 1, clips: {}, ...written } as Grid);
  const { columns, rows, clips } = grid;
  const cut = (asset: Asset): boolean => kind === "sprite" && !asset.animated && columns * rows > 1;
  function artOf(asset: Asset): Json {
    if (!cut(asset)) return asset.key;
    const { clips: _, image: __, aseprite: ___, ...rest } = { ...written, ...grid } as Record<string, Json>;
    return { image: asset.key, ...rest, ...(Object.keys(clips).length > 0 && { clips }) };
  }
  const use = (asset: Asset): void =>
    close({
      asset,
      art: artOf(asset),
      size: asset.size && cut(asset) ? [asset.size[0] / columns, asset.size[1] / rows] : asset.size,
    });
  function setClip(pose: string, typed: string): void {
    const { [pose]: _, ...others } = clips;
    const cells = cellsOf(typed, columns * rows);
    setGrid({ ...grid, clips: cells.length > 0 ? { ...clips, [pose]: cells } : others });
  }
  const count = (side: "columns" | "rows", label: string): VNode => (
    <Row label={label}>
      <input
        type="number"
        min={1}
        max={64}
        defaultValue={grid[side]}
        onInput={({ currentTarget }) =>
          setGrid({ ...grid, [side]: Math.min(64, Math.max(1, Math.floor(currentTarget.valueAsNumber) || 1)) })
        }
      />
    </Row>
  );

  return (
    <div class="picker">
      <Browser kind={kind === "audio" ? "audio" : "image"} {...{ folder, setFolder, selected, select }} onOpen={use}>
        {(asset) => (
          <>
            {kind === "sprite" && !asset.animated && (
              <>
                <h3>If it is a grid of frames</h3>
                {count("columns", "Columns")}
                {count("rows", "Rows")}
                {cut(asset) &&
                  POSES.map((pose) => (
                    <Row label={pose}>
                      <input
                        placeholder="cells, as 0-3"
                        defaultValue={Array.isArray(clips[pose]) ? clips[pose].join(", ") : ""}
                        onInput={({ currentTarget }) => setClip(pose, currentTarget.value)}
                      />
                    </Row>
                  ))}
                {cut(asset) && <Animations art={artOf(asset)} />}
              </>
            )}
            <button type="button" class="primary use" onClick={() => use(asset)}>
              Use
            </button>
          </>
        )}
      </Browser>
    </div>
  );
}
