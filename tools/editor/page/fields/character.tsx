/** @jsxImportSource preact */
import type { VNode } from "preact";
import { printed } from "../../../source-text/index.ts";
import type { Picked } from "../assets/picker.tsx";
import { useEditor, type World } from "../session.ts";
import { AssetField, NumbersField, TextField } from "./fields.tsx";
import { useTable } from "./use-table.ts";

/** A sprite taller than this share of the view was drawn at another scale, and is given the usual share. */
const [TALLEST, USUAL] = [0.6, 0.33];

/** A character's name, sprite and size, which are the same in every scene. */
export function CharacterLooks({ id }: { id: string }): VNode | null {
  const { world, change } = useEditor();
  const table = useTable(["@world", "cast", id]);
  const [, viewHeight] = (world as World).view;
  function use({ art, size: [width, height] = [0, 0] }: Picked): Promise<unknown> {
    const sprite = {
      address: [...table.address, "sprite"] as const,
      from: table.field("sprite")?.code,
      to: printed(art),
    };
    const size = [width, height].map((side) => Math.max(1, Math.round((side * viewHeight * USUAL) / height)));
    const shrinks = height > viewHeight * TALLEST && !table.field("size");
    return change("set", {
      writes: shrinks ? [sprite, { address: [...table.address, "size"], to: printed(size) }] : [sprite],
    });
  }
  if (!table.ready) return null;
  return (
    <>
      <TextField table={table} name="name" label="Name" hint={id} />
      <AssetField table={table} name="sprite" label="Sprite" kind="sprite" folder="cast" use={use} />
      <NumbersField table={table} name="size" label="Size" hint="that of the sprite" pair />
    </>
  );
}
