import { Transform } from "../renderer/index.ts";
import { component, type World } from "../world/index.ts";
import type { LabelOptions, TextData } from "./types.ts";

export const Text = /* @__PURE__ */ component<TextData>("Text", {
  content: "",
  style: "body",
  anchor: { x: 0.5, y: 0.5 },
  width: 0,
  reveal: Number.MAX_SAFE_INTEGER,
});

/** A `Text` and its `Transform`, as a view's result: `label({ text: "Exit", at: { x, y } })`. */
export function label({ text, at, ...fields }: LabelOptions): World.ComponentValue[] {
  return [Text({ content: text, ...fields }), Transform({ x: at?.x, y: at?.y })];
}
