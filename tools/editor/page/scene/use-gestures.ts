import { useState } from "preact/hooks";
import type { ScenePlan } from "../../../../doors/index.ts";
import { type Area, type Point, polygonOf } from "../../../../src/geometry/index.ts";
import { type Drag, dataAt } from "../canvas.tsx";
import { useSession } from "../session.ts";
import { FIGURE_SHARE, rectBetween, rounded, shifted, type Value, withCorner } from "./reshape.ts";
import type { Tool } from "./tools.ts";
import type { FileShape, SceneFile } from "./use-scene-file.ts";

export type Gestures = {
  /** The scene's shapes, with the one in hand where the pointer has it. */
  readonly shapes: readonly FileShape[];
  readonly selected: FileShape | undefined;
  readonly tool: Tool | undefined;
  /** The corners that have been clicked, and the outline of what is being drawn. */
  readonly corners: readonly Point[];
  readonly sketch: Value | undefined;
  /** The sketch is finished, and waits for its id. */
  readonly naming: boolean;
  select(key: string | undefined): void;
  take(tool: Tool | undefined): void;
  press(at: Point, event: PointerEvent): Drag | undefined;
  hover(at: Point): void;
  /** Whether the key did something. */
  key(event: KeyboardEvent): boolean;
  name(id: string): void;
  change(shape: FileShape, value: Value): void;
  remove(shape: FileShape): void;
};

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Turns the pointer and the keys into edits of a scene's file. */
export function useGestures(plan: ScenePlan, file: SceneFile): Gestures {
  const { say } = useSession();
  const [selection, select] = useState<string>();
  const [tool, setTool] = useState<Tool>();
  const [held, hold] = useState<{ key: string; value: Value }>();
  const [corners, setCorners] = useState<readonly Point[]>([]);
  const [sketch, setSketch] = useState<Value>();
  const [naming, setNaming] = useState(false);
  const shapes = file.shapes.map((shape) => (shape.key === held?.key ? { ...shape, value: held.value } : shape));
  const selected = shapes.find(({ key }) => key === selection);
  const startOf = ({ assumed, value }: FileShape): Value => (assumed ? rounded(value) : value);

  function take(next: Tool | undefined): void {
    setTool(next);
    setCorners([]);
    setSketch(undefined);
    setNaming(false);
  }

  function change({ key, slot }: FileShape, value: Value): void {
    void file.begin()(key, slot, value);
  }

  function remove({ key, label, removal }: FileShape): void {
    if (removal) void file.begin()(removal.path.join("."), removal, undefined);
    else say("plain", `${label} is more than a shape, or is not written at all. Change ${key} in the file.`);
  }

  function create(value: Value, id?: string): void {
    if (id === undefined && tool?.named) {
      setCorners([]);
      setSketch(value);
      setNaming(true);
      return;
    }
    const slot = id === undefined ? tool?.slot?.(plan, selected) : tool?.named?.(id);
    take(undefined);
    if (!slot) return;
    const key = [...slot.path, ...(slot.within?.path ?? [])].join(".");
    void file
      .begin()(key, slot, value)
      .then((written) => written && select(key));
  }

  function name(typed: string): void {
    const id = typed.trim();
    const sharing = tool?.kind === "region" ? ["region"] : ["thing", "person", "spot"];
    if (!/^[\p{L}\p{N}_][\p{L}\p{N}_-]*$/u.test(id)) say("bad", "An id is letters, digits, _ and -, with no spaces.");
    else if (shapes.some(({ kind, label }) => label === id && sharing.includes(kind)))
      say("bad", `This scene has a "${id}" already.`);
    else if (sketch !== undefined) create(sketch, id);
  }

  function draw({ form }: Tool, at: Point, event: PointerEvent): Drag {
    const from = rounded(at);
    if (form !== "area") return { drop: (_, moved) => moved || create(form === "point" ? from : [from[1], 1]) };
    const closes = dataAt(event, "close") !== undefined;
    const drop = (to: Point, moved: boolean): void => {
      if (moved && corners.length === 0) create(rectBetween(from, rounded(to)));
      else if (closes && corners.length > 2) create(corners);
      else if (!moved && !closes) setCorners([...corners, from]);
    };
    return corners.length > 0 ? { drop } : { drop, move: (to) => setSketch(rectBetween(from, rounded(to))) };
  }

  function carry(shape: FileShape, valueAt: (to: Point) => Value): Drag {
    const write = file.begin();
    return {
      move: (to) => hold({ key: shape.key, value: valueAt(to) }),
      cancel: () => hold(undefined),
      drop(to, moved) {
        if (moved) void write(shape.key, shape.slot, valueAt(to));
        hold(undefined);
      },
    };
  }

  function press(at: Point, event: PointerEvent): Drag | undefined {
    if (tool) return naming || event.button !== 0 ? undefined : draw(tool, at, event);
    const shape = shapes.find(({ key }) => key === dataAt(event, "shape"));
    if (!shape) return { drop: (_, moved) => moved || select(undefined) };
    select(shape.key);
    const start = startOf(shape);
    const [corner, edge] = [dataAt(event, "corner"), dataAt(event, "edge")];
    if (corner !== undefined && (event.button === 2 || event.altKey)) {
      const rest = polygonOf(start as Area).toSpliced(Number(corner), 1);
      if (rest.length > 2) change(shape, rest);
      else say("plain", "An area needs three corners.");
      return undefined;
    }
    if (event.button !== 0) return undefined;
    if (corner !== undefined) return carry(shape, (to) => withCorner(start as Area, Number(corner), rounded(to)));
    if (edge !== undefined)
      return carry(shape, (to) => polygonOf(start as Area).toSpliced(Number(edge) + 1, 0, rounded(to)));
    if (dataAt(event, "head") !== undefined) {
      const [y] = start as Point;
      return carry(shape, (to) => [
        y,
        Math.max(5, Math.round((100 * (y - to[1])) / (plan.size[1] * FIGURE_SHARE))) / 100,
      ]);
    }
    // A floor is too large to be moved by the press that selects it.
    if (shape.kind === "floor" && shape.key !== selection) return undefined;
    return carry(shape, (to) => shifted(shape.kind, start, rounded<Point>([to[0] - at[0], to[1] - at[1]])));
  }

  function key({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
    const [command, arrow, far] = [ctrlKey || metaKey ? key.toLowerCase() : "", ARROWS[key], shiftKey ? 10 : 1];
    if (command === "z" || command === "y") file.revert(command === "y" || shiftKey ? "redo" : "undo");
    else if (key === "Escape") take(undefined);
    else if (key === "Enter" && corners.length > 2) create(corners);
    else if (key === "Backspace" && corners.length > 0) setCorners(corners.slice(0, -1));
    else if ((key === "Delete" || key === "Backspace") && selected && !tool) remove(selected);
    else if (arrow && selected)
      change(selected, shifted(selected.kind, startOf(selected), [arrow[0] * far, arrow[1] * far]));
    else return false;
    return true;
  }

  const hover = (at: Point): void => void (corners.length > 0 && setSketch([...corners, rounded(at)]));
  return { shapes, selected, tool, corners, sketch, naming, select, take, press, hover, key, name, change, remove };
}
