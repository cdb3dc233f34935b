import type { Renderer } from "../../screen/renderer/index.ts";
import { Text } from "../../screen/text/index.ts";
import { StageCaption } from "../stage/index.ts";
import type { Deps } from "./deps.ts";

/** Where the names on placeholder art are, in view units and with one to spare. They are measured, since their font may not be drawn yet. */
export function captionBoxes({ world, renderer, text }: Deps): Renderer.Rect[] {
  return world.query(StageCaption, Text).flatMap(([entity, , { content, style, anchor }]) => {
    const { width, height } = text.measure(content, style);
    return (
      renderer.bounds(entity, {
        x: -anchor.x * width - 1,
        y: -anchor.y * height - 1,
        width: width + 2,
        height: height + 2,
      }) ?? []
    );
  });
}
