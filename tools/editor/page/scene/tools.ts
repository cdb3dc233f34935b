import type { ShapeKind } from "../../../../doors/index.ts";

export type Tool = {
  readonly label: string;
  readonly kind: Exclude<ShapeKind, "stand" | "baseline">;
  /** What is drawn with it. */
  readonly form: "area" | "point" | "line";
  readonly about: string;
};

export const TOOLS: readonly Tool[] = [
  { label: "Hotspot", kind: "thing", form: "area", about: "A thing that the player can look at, use or take" },
  { label: "Exit", kind: "exit", form: "area", about: "A way to another scene" },
  { label: "Person", kind: "person", form: "point", about: "Where a character stands" },
  { label: "Floor", kind: "floor", form: "area", about: "Where characters can walk" },
  { label: "Hole", kind: "hole", form: "area", about: "A part of the floor that they walk around" },
  { label: "Region", kind: "region", form: "area", about: "A part of the floor that reacts to a step" },
  { label: "Walk-behind", kind: "walkBehind", form: "area", about: "A part of the background that hides them" },
  { label: "Spot", kind: "spot", form: "point", about: "A named point to walk to or arrive at" },
  { label: "Scale line", kind: "scale", form: "line", about: "How large characters are at a height" },
];

export const HELP: Record<Tool["form"] | "select", string> = {
  select: "Drag a shape, a corner, or the middle of an edge. Shift selects several, and Ctrl+D copies.",
  area: "Drag out a rectangle, or click each corner and then the first again. Esc cancels.",
  point: "Click where it goes.",
  line: "Click at the height where it goes, then drag the figure's head to set its scale.",
};
