import { useMemo, useState } from "preact/hooks";
import type { ScenePlan } from "../../../../doors/index.ts";
import { type Area, boundsOf, type Point, polygonOf, type Rect } from "../../../../src/geometry/index.ts";
import { type Drag, dataAt } from "../canvas.tsx";
import { useSession } from "../session.ts";
import { copyShapes, pasteShapes, removeShapes } from "./clipboard.ts";
import { addShape } from "./new-shape.tsx";
import { FIGURE_SHARE, isArea, rectBetween, rounded, shifted, type Value, withCorner } from "./reshape.ts";
import type { Tool } from "./tools.ts";
import type { FileShape, Placing, SceneFile } from "./use-scene-file.ts";

export type Gestures = {
  /** The scene's shapes, with those in hand where the pointer has them. */
  readonly shapes: readonly FileShape[];
  readonly selection: readonly FileShape[];
  /** The shape that is selected, if just one is. */
  readonly selected: FileShape | undefined;
  /** The keys of shapes and pictures that are not drawn, and of shapes that the pointer passes through. */
  readonly hidden: ReadonlySet<string>;
  readonly locked: ReadonlySet<string>;
  readonly tool: Tool | undefined;
  /** The corners that have been clicked, and the outline of what is being drawn. */
  readonly corners: readonly Point[];
  readonly sketch: Value | undefined;
  /** The box that is being dragged around some shapes. */
  readonly band: Rect | undefined;
  /** What has been drawn, and has not come back through a reload yet. */
  readonly awaited: readonly { readonly kind: Tool["kind"]; readonly value: Value }[];
  /** With `also`, it joins the selection or leaves it. */
  select(key: string | undefined, also?: boolean): void;
  toggle(which: "hidden" | "locked", key: string): void;
  take(tool: Tool | undefined): void;
  press(at: Point, event: PointerEvent): Drag | undefined;
  hover(at: Point): void;
  /** Whether the key did something. */
  key(event: KeyboardEvent): boolean;
  change(shape: FileShape, value: Value): void;
  remove(shapes: readonly FileShape[]): void;
  duplicate(): void;
};

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** By scene. They are the maker's aids for as long as the page is open, and no part of the game. */
const marks = new Map<string, Record<"hidden" | "locked", Set<string>>>();

/** Turns the pointer and the keys into edits of a scene's file. */
export function useGestures(plan: ScenePlan, file: SceneFile): Gestures {
  const session = useSession();
  const { say, view, show, attempt } = session;
  const [tool, setTool] = useState<Tool>();
  const [held, hold] = useState<readonly Placing[]>([]);
  const [corners, setCorners] = useState<readonly Point[]>([]);
  const [sketch, setSketch] = useState<Value>();
  const [band, setBand] = useState<Rect>();
  const [, redraw] = useState({});
  const awaited = useMemo(() => new Set<Gestures["awaited"][number]>(), [plan]);
  const own = marks.get(plan.id) ?? { hidden: new Set<string>(), locked: new Set<string>() };
  marks.set(plan.id, own);
  const { hidden, locked } = own;
  const shapes = file.shapes.map((shape) => {
    const value = held.find(({ key }) => key === shape.key)?.value;
    return value === undefined ? shape : { ...shape, value };
  });
  const selection = shapes.filter(({ key }) => view.shapes.includes(key));
  const selected = selection.length === 1 ? selection[0] : undefined;
  const pickable = shapes.filter(
    ({ key, owner, kind }) => !hidden.has(key) && !locked.has(key) && (!owner || kind === "hole"),
  );
  const startOf = ({ assumed, value }: FileShape): Value => (assumed ? rounded(value) : value);

  function select(key: string | undefined, also = false): void {
    const others = also ? selection.map((shape) => shape.key) : [];
    show({
      shapes: key === undefined ? [] : others.includes(key) ? others.filter((one) => one !== key) : [...others, key],
    });
  }

  function toggle(which: "hidden" | "locked", key: string): void {
    if (!own[which].delete(key)) own[which].add(key);
    redraw({});
  }

  function take(next: Tool | undefined): void {
    setTool(next);
    setCorners([]);
    setSketch(undefined);
  }

  const change = ({ key, slot }: FileShape, value: Value): void => void file.begin()([{ key, slot, value }]);
  const remove = (some: readonly FileShape[]): void => void removeShapes(session, plan.id, file, some);

  /** The stand points, baselines and holes that are written out go along with their shapes. */
  function movedBy(some: readonly FileShape[], by: Point): Placing[] {
    const keys = some.map(({ key }) => key).filter((key) => !locked.has(key));
    return shapes
      .filter(
        ({ key, owner = "", assumed, fixed }) => keys.includes(key) || (keys.includes(owner) && !assumed && !fixed),
      )
      .map((shape) => ({ key: shape.key, slot: shape.slot, value: shifted(shape.kind, startOf(shape), by) }));
  }

  function create(value: Value): void {
    if (!tool) return;
    const drawn = { kind: tool.kind, value };
    awaited.add(drawn);
    take(undefined);
    void attempt(async () => {
      let written = false;
      try {
        written = await addShape(session, plan.id, drawn, shapes, selected);
      } finally {
        if (!written) awaited.delete(drawn);
        redraw({});
      }
    });
  }

  function duplicate(): void {
    copyShapes(plan.id, selection);
    void pasteShapes(session, plan);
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

  function carry(placingsAt: (to: Point) => readonly Placing[], onClick?: () => void): Drag {
    const write = file.begin();
    return {
      move: (to) => hold(placingsAt(to)),
      cancel: () => hold([]),
      drop(to, moved) {
        if (moved) void write(placingsAt(to));
        else onClick?.();
        hold([]);
      },
    };
  }

  /** With Shift, a click selects one more shape, and a drag all those inside its box. */
  function gather(from: Point, shape: FileShape | undefined): Drag {
    return {
      move: (to) => setBand(rectBetween(from, to)),
      cancel: () => setBand(undefined),
      drop(to, moved) {
        setBand(undefined);
        const [left, top, width, height] = rectBetween(from, to);
        const inside = ({ kind, value }: FileShape): boolean => {
          const [x, y, wide, high] = isArea(value) ? boundsOf(value) : ([...(value as Point), 0, 0] as const);
          return kind !== "scale" && x >= left && y >= top && x + wide <= left + width && y + high <= top + height;
        };
        if (moved) show({ shapes: [...selection, ...pickable.filter(inside)].map(({ key }) => key) });
        else if (shape) select(shape.key, true);
      },
    };
  }

  function press(at: Point, event: PointerEvent): Drag | undefined {
    if (tool) return event.button !== 0 ? undefined : draw(tool, at, event);
    const shape = shapes.find(({ key }) => key === dataAt(event, "shape"));
    if (event.shiftKey) return gather(at, shape);
    if (!shape) return { drop: (_, moved) => moved || select(undefined) };
    const among = selection.includes(shape);
    if (!among) select(shape.key);
    const reshape = (valueAt: (to: Point) => Value): Drag =>
      carry((to) => [{ key: shape.key, slot: shape.slot, value: valueAt(to) }]);
    const start = startOf(shape);
    const [corner, edge] = [dataAt(event, "corner"), dataAt(event, "edge")];
    if (corner !== undefined && (event.button === 2 || event.altKey)) {
      const rest = polygonOf(start as Area).toSpliced(Number(corner), 1);
      if (rest.length > 2) change(shape, rest);
      else say("plain", "An area needs three corners.");
      return undefined;
    }
    if (event.button !== 0) return undefined;
    if (corner !== undefined) return reshape((to) => withCorner(start as Area, Number(corner), rounded(to)));
    if (edge !== undefined)
      return reshape((to) => polygonOf(start as Area).toSpliced(Number(edge) + 1, 0, rounded(to)));
    if (dataAt(event, "head") !== undefined) {
      const [y] = start as Point;
      return reshape((to) => [y, Math.max(5, Math.round((100 * (y - to[1])) / (plan.size[1] * FIGURE_SHARE))) / 100]);
    }
    // A floor is too large to be moved by the press that selects it.
    if (shape.kind === "floor" && !among) return undefined;
    const moving = among ? selection : [shape];
    return carry(
      (to) => movedBy(moving, rounded<Point>([to[0] - at[0], to[1] - at[1]])),
      () => select(shape.key),
    );
  }

  function key({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
    const [command, arrow, far] = [ctrlKey || metaKey ? key.toLowerCase() : "", ARROWS[key], shiftKey ? 10 : 1];
    const any = selection.length > 0;
    if (command === "a") show({ shapes: pickable.map((shape) => shape.key) });
    else if (command === "c" && any && getSelection()?.isCollapsed !== false) copyShapes(plan.id, selection);
    else if (command === "v") void pasteShapes(session, plan);
    else if (command === "d" && any) duplicate();
    else if (key === "Escape" && tool) take(undefined);
    else if (key === "Escape") select(undefined);
    else if (key === "Enter" && corners.length > 2) create(corners);
    else if (key === "Backspace" && corners.length > 0) setCorners(corners.slice(0, -1));
    else if ((key === "Delete" || key === "Backspace") && any && !tool)
      remove(selection.filter((shape) => !locked.has(shape.key)));
    else if (arrow && any) void file.begin()(movedBy(selection, [arrow[0] * far, arrow[1] * far]));
    else return false;
    return true;
  }

  const hover = (at: Point): void => void (corners.length > 0 && setSketch([...corners, rounded(at)]));
  return {
    ...{ shapes, selection, selected, hidden, locked, tool, corners, sketch, band, awaited: [...awaited] },
    ...{ select, toggle, take, press, hover, key, change, remove, duplicate },
  };
}
