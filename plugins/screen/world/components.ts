import { component, tag } from "./define.ts";
import type { SortRule, Target } from "./types.ts";

/** The layer of an entity that has no parent. */
export const Layer = /* @__PURE__ */ component("Layer", { name: "world" });

/** Higher is drawn later among siblings. Where siblings sort by y, it is the entity's baseline. */
export const Order = /* @__PURE__ */ component("Order", { value: 0 });

/** Places an entity inside another. It is not drawn while that other does not exist. */
export const Parent = /* @__PURE__ */ component<{ entity: Target }>("Parent", { entity: 0 });

/** How an entity's children are sorted. Without it they go by `Order`. */
export const Sort = /* @__PURE__ */ component<{ by: SortRule }>("Sort", { by: "order" });

/** The JSX node that a projection's view returned. `ui` expands it into child entities. */
export const Tree = /* @__PURE__ */ component<{ node: unknown }>("Tree", { node: undefined });

/** On an entity whose item is gone and whose exit motion is still playing. */
export const Exiting = /* @__PURE__ */ tag("Exiting");
