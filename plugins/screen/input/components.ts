import type { Json } from "../../../src/kernel/index.ts";
import { component, resource, tag } from "../world/index.ts";
import type { HitAreaData, Intent, PointerData } from "./types.ts";

/** Answers the gate on a tap or a left click. */
export const Tappable = /* @__PURE__ */ component<Intent>("Tappable", { intent: "", payload: undefined });

/** Answers the gate on a long press. */
export const Pressable = /* @__PURE__ */ component<Intent>("Pressable", { intent: "", payload: undefined });

/** Can be carried to a `DropTarget`. With `follow` it moves with the pointer, and goes back when it is let go. */
export const Draggable = /* @__PURE__ */ component<{ payload: Json | undefined; follow: boolean }>("Draggable", {
  payload: undefined,
  follow: true,
});

/** Answers the gate when a `Draggable` is dropped on it, with the fields of both payloads. */
export const DropTarget = /* @__PURE__ */ component<Intent>("DropTarget", { intent: "", payload: undefined });

/** Answers the gate on a swipe, with `direction` added to its payload. */
export const Swipeable = /* @__PURE__ */ component<Intent>("Swipeable", { intent: "", payload: undefined });

/** Takes input and answers nothing: it shields what is behind it, and is a `target` for `input.on`. */
export const Touchable = /* @__PURE__ */ tag("Touchable");

/** On what lies behind the real targets, such as a scene's floor. A finger that lands on it may reach a small one nearby. */
export const Backdrop = /* @__PURE__ */ tag("Backdrop");

/** Where an entity takes input. Without it, that is where its `Shape` or its pictures are. */
export const HitArea = /* @__PURE__ */ component<HitAreaData>("HitArea", {
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  ellipse: false,
  points: [],
});

/** The CSS cursor over an entity that takes input. */
export const Cursor = /* @__PURE__ */ component("Cursor", { css: "pointer" });

/** On the `Draggable` that is being carried. */
export const Held = /* @__PURE__ */ tag("Held");

/** On the `DropTarget` under what is being carried. */
export const Hovered = /* @__PURE__ */ tag("Hovered");

/** On the entity under the pointer. */
export const PointerOver = /* @__PURE__ */ tag("PointerOver");

/** On the entity that the pointer went down on, until it goes up or drags. */
export const Pressed = /* @__PURE__ */ tag("Pressed");

export const Pointer = /* @__PURE__ */ resource<PointerData>("Pointer", {
  x: 0,
  y: 0,
  down: false,
  inside: false,
  kind: "mouse",
  over: undefined,
  device: "mouse",
});
