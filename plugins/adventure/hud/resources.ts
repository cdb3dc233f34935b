import type { Renderer } from "../../screen/renderer/index.ts";
import { component, resource } from "../../screen/world/index.ts";
import type { Item, LogEntry, StateData } from "./types.ts";

export const HudState = /* @__PURE__ */ resource<StateData>("HudState", {
  verb: undefined,
  held: undefined,
  coin: undefined,
  overItem: undefined,
  overMove: undefined,
  hotspots: false,
  drawer: false,
  bag: undefined,
  hints: true,
  teaches: true,
  lesson: undefined,
  textSize: 1,
  subtitles: true,
  highContrast: false,
});

/** The latest moves and lines, oldest first. */
export const HudLog = /* @__PURE__ */ resource<{ entries: readonly LogEntry[] }>("HudLog", { entries: [] });

/** The item that is going into the inventory, where it is in the view, and how much of its way it has gone. */
export const HudGain = /* @__PURE__ */ resource<{ item: Item | undefined; at: Renderer.Point; flown: number }>(
  "HudGain",
  { item: undefined, at: { x: 0, y: 0 }, flown: 0 },
);

/** On an element that the wheel and a swipe move by whole steps. */
export const Stepped = /* @__PURE__ */ component<{ step: ((by: number) => void) | undefined }>("Stepped", {
  step: undefined,
});

/** The order in which each hero came by their items. The rules keep none, so saves do. */
export const CarriedOrder = /* @__PURE__ */ resource<{ byHero: Readonly<Record<string, readonly string[]>> }>(
  "CarriedOrder",
  { byHero: {} },
);
