import type { ScenePlan, ShapeKind, Slot } from "../../../../doors/index.ts";
import type { FileShape } from "./use-scene-file.ts";

export type Tool = {
  readonly label: string;
  readonly kind: ShapeKind;
  /** What is drawn with it. */
  readonly form: "area" | "point" | "line";
  /** Where a new one goes: under an id that the maker types, or in a slot. */
  readonly named?: (id: string) => Slot;
  readonly slot?: (plan: ScenePlan, selected: FileShape | undefined) => Slot | undefined;
};

export const TOOLS: readonly Tool[] = [
  { label: "Hotspot", kind: "thing", form: "area", named: (id) => ({ path: ["things", id, "at"] }) },
  { label: "Floor", kind: "floor", form: "area", slot: ({ next }) => next.floor },
  {
    label: "Hole",
    kind: "hole",
    form: "area",
    slot: ({ shapes }, selected) =>
      (shapes.find(({ key, nextHole }) => nextHole && (key === selected?.key || key === selected?.owner)) ?? shapes[0])
        ?.nextHole,
  },
  { label: "Region", kind: "region", form: "area", named: (id) => ({ path: ["regions", id, "at"] }) },
  { label: "Walk-behind", kind: "walkBehind", form: "area", slot: ({ next }) => next.walkBehind },
  { label: "Spot", kind: "spot", form: "point", named: (id) => ({ path: ["spots", id] }) },
  { label: "Scale line", kind: "scale", form: "line", slot: ({ next }) => next.scale },
];

export const HELP: Record<Tool["form"] | "select", string> = {
  select:
    "Drag a shape or a corner. Drag the middle of an edge to add a corner, and right-click a corner to remove it.",
  area: "Drag out a rectangle, or click each corner and then the first again. Esc cancels.",
  point: "Click where it goes.",
  line: "Click at the height where it goes, then drag the figure's head to set its scale.",
};
