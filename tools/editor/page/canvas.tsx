/** @jsxImportSource preact */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../../src/geometry/index.ts";

/** What follows a press. `move` is called only once the pointer has left its place. */
export type Drag = { move?(to: Point): void; drop(at: Point, moved: boolean): void; cancel?(): void };

type View = { readonly centre: Point; readonly zoom: number };
type Props = {
  label: string;
  /** The size of the drawing. The view fits it, until the maker pans or zooms. */
  size: Point;
  /** The most zoom that fitting gives. */
  largest?: number;
  /** A point to show at a readable zoom, if the whole drawing is too large for that. */
  focus?: Point | undefined;
  /** When this changes, the view goes back to `focus`. */
  sought?: unknown;
  cursor?: string;
  /** A press that gets no `move` pans the view. */
  onPress?(at: Point, event: PointerEvent): Drag | undefined;
  onHover?(at: Point): void;
  /** `pixel` is one pixel of the screen, in the drawing's units. */
  children(pixel: number): ComponentChildren;
};

const MARGIN = 22;
const SLOP = 3;
const READABLE = 0.66;

/** An SVG surface that pans by dragging and zooms by the wheel. */
export function Canvas({
  label,
  size,
  largest = Infinity,
  focus,
  sought,
  cursor,
  onPress,
  onHover,
  children,
}: Props): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const [room, setRoom] = useState<Point>([0, 0]);
  const [chosen, choose] = useState<View>();
  const press = useRef<{ from: Point; view: View; drag: Drag | undefined; moved: boolean } | null>(null);
  useLayoutEffect(() => {
    const element = svg.current as SVGSVGElement;
    const observer = new ResizeObserver(() => setRoom([element.clientWidth, element.clientHeight]));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => choose(undefined), [sought]);

  const fit = Math.max(0.001, Math.min(largest, (room[0] - 2 * MARGIN) / size[0], (room[1] - 2 * MARGIN) / size[1]));
  const whole: View = { centre: [size[0] / 2, size[1] / 2], zoom: fit };
  const near = (axis: 0 | 1, zoom: number): number => {
    const half = Math.min(size[axis] / 2, (room[axis] / 2 - MARGIN) / zoom);
    return Math.max(half, Math.min(size[axis] - half, focus?.[axis] ?? 0));
  };
  const view = chosen ?? (focus && fit < READABLE ? { centre: [near(0, 0.9), near(1, 0.9)], zoom: 0.9 } : whole);
  const { centre, zoom } = view;
  const origin = [room[0] / 2 - centre[0] * zoom, room[1] / 2 - centre[1] * zoom] as const;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = (svg.current as SVGSVGElement).getBoundingClientRect();
    return [(clientX - left - origin[0]) / zoom, (clientY - top - origin[1]) / zoom];
  }
  function zoomBy(factor: number, [x, y]: Point = centre): void {
    const next = Math.max(Math.min(fit, 1) / 2, Math.min(Math.max(fit * 16, 2), zoom * factor));
    choose({ zoom: next, centre: [x + ((centre[0] - x) * zoom) / next, y + ((centre[1] - y) * zoom) / next] });
  }
  function down(event: PointerEvent): void {
    // A field of the inspector writes what was typed in it as it loses the focus, before the selection changes.
    svg.current?.focus();
    const drag = event.button === 1 ? undefined : onPress?.(pointOf(event), event);
    press.current = { from: [event.clientX, event.clientY], view, drag, moved: false };
    svg.current?.setPointerCapture(event.pointerId);
  }
  function move(event: PointerEvent): void {
    const held = press.current;
    if (!held) {
      onHover?.(pointOf(event));
      return;
    }
    const [dx, dy] = [event.clientX - held.from[0], event.clientY - held.from[1]];
    held.moved ||= Math.hypot(dx, dy) > SLOP;
    if (!held.moved) return;
    if (held.drag?.move) held.drag.move(pointOf(event));
    else choose({ zoom, centre: [held.view.centre[0] - dx / zoom, held.view.centre[1] - dy / zoom] });
  }
  function release(event: PointerEvent | undefined): void {
    const held = press.current;
    press.current = null;
    if (event) held?.drag?.drop(pointOf(event), held.moved);
    else held?.drag?.cancel?.();
  }

  return (
    <div class="canvas">
      <svg
        ref={svg}
        role="application"
        aria-label={label}
        tabindex={0}
        style={{ cursor: cursor ?? "grab" }}
        onPointerDown={down}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={() => release(undefined)}
        onKeyDown={({ key }) => key === "Escape" && release(undefined)}
        onContextMenu={(event) => event.preventDefault()}
        onWheel={(event) => {
          event.preventDefault();
          zoomBy(Math.exp(-event.deltaY / (event.deltaMode === 0 ? 500 : 15)), pointOf(event));
        }}
      >
        {room[0] > 0 && (
          <g class="drawing" transform={`translate(${origin.join(" ")}) scale(${zoom})`}>
            {children(1 / zoom)}
          </g>
        )}
      </svg>
      <div class="zoom">
        <button type="button" aria-label="Zoom out" onClick={() => zoomBy(1 / 1.4)}>
          −
        </button>
        <button type="button" aria-label="Zoom in" onClick={() => zoomBy(1.4)}>
          +
        </button>
        <button type="button" onClick={() => choose(focus ? whole : undefined)}>
          Fit
        </button>
        {focus && (
          <button type="button" title="Back to the first view" onClick={() => choose(undefined)}>
            Reset
          </button>
        )}
      </div>
    </div>
  );
}

/** A `data-` attribute of the element that was pressed, or of one around it. */
export function dataAt(event: Event, name: string): string | undefined {
  return (event.target as Element).closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;
}
