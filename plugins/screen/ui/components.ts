import { component } from "../world/index.ts";
import type { LocalPatch } from "./props.ts";

/** Where the layout put an element, inside its parent. */
export const Box = /* @__PURE__ */ component("Box", { x: 0, y: 0, width: 0, height: 0 });

/** On an element whose tap writes these fields into the local state of its component. */
export const LocalWrite = /* @__PURE__ */ component<{ patch: LocalPatch | ((local: LocalPatch) => LocalPatch) }>(
  "LocalWrite",
  { patch: {} },
);
