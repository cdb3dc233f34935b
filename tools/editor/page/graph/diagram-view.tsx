/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Point } from "../../../../src/geometry/index.ts";
import { Canvas, dataAt } from "../canvas.tsx";
import { type Box, clipped, type Diagram, type Layout, LETTER } from "./diagrams.ts";

type Props = {
  label: string;
  diagram: Diagram;
  active: string | undefined;
  marked?: string | undefined;
  /** The others are dimmed. */
  found?: ReadonlySet<string> | undefined;
  onPick(box: Box): void;
};

const KEPT = 50;
const layouts = new Map<string, Layout>();
/** A worker that has nothing to do. One that is overtaken is ended. */
let spare: Worker | undefined;

function useLayout(diagram: Diagram): Layout | string {
  const key = useMemo(() => JSON.stringify(diagram), [diagram]);
  const [failed, setFailed] = useState<{ key?: string }>({});
  useEffect(() => {
    if (layouts.has(key)) return;
    let worker: Worker | undefined = spare ?? new Worker("/editor/layout-worker.js", { type: "module" });
    spare = undefined;
    worker.onerror = () => setFailed({ key });
    worker.onmessage = ({ data }: MessageEvent<Layout>) => {
      layouts.set(key, data);
      if (layouts.size > KEPT) layouts.delete(layouts.keys().next().value as string);
      spare?.terminate();
      [spare, worker] = [worker, undefined];
      setFailed({});
    };
    worker.postMessage(diagram);
    return () => worker?.terminate();
  }, [key]);
  return layouts.get(key) ?? (failed.key === key ? "This graph could not be laid out." : "Laying out…");
}

/** A diagram with one box lit. */
export function DiagramView({ label, diagram, active, marked, found, onPick }: Props): VNode {
  const layout = useLayout(diagram);
  const drawing = useMemo(
    () => typeof layout !== "string" && draw(layout, active, marked, found),
    [layout, active, marked, found],
  );
  if (typeof layout === "string") return <p class="empty">{layout}</p>;
  const find = (id: string | undefined): Layout["boxes"][number] | undefined =>
    layout.boxes.find((box) => box.id === id);
  return (
    <Canvas
      label={label}
      size={layout.size}
      largest={1.15}
      sought={found?.has(marked ?? "") && marked}
      focus={(find(marked) ?? find(active) ?? layout.boxes[0])?.at}
      onPress={(_, event) => {
        const box = find(dataAt(event, "box"));
        return { drop: (_, moved) => box && !moved && onPick(box) };
      }}
    >
      {() => drawing}
    </Canvas>
  );
}

function draw(
  { boxes, arrows }: Layout,
  active: string | undefined,
  marked: string | undefined,
  found: Props["found"],
): VNode {
  const near = new Set(arrows.flatMap(({ from, to }) => (from === marked ? to : to === marked ? from : [])));
  const fitted = (text: string, width: number, letter: number): string =>
    clipped(text, Math.min(40, Math.floor((width - 6) / letter)));
  return (
    <g class="diagram">
      <marker id="tip" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto-start-reverse">
        <path d="M0 0L8 4L0 8z" />
      </marker>
      {arrows.map(({ from, to, points, dashed, both }) => (
        <path
          class={`arrow${dashed ? " dashed" : ""}${from === marked || to === marked ? " marked" : ""}`}
          d={curveOf(points)}
          marker-end="url(#tip)"
          marker-start={both ? "url(#tip)" : undefined}
        />
      ))}
      {arrows.map(
        ({ label, labelAt: [x, y] }) =>
          label && (
            <text class="outcome" x={x} y={y + 4}>
              {label}
            </text>
          ),
      )}
      {boxes.map(({ id, title, note, style, at, size: [width, height] }) => (
        <g
          key={id}
          data-box={id}
          class={`box ${style}${id === marked ? " marked" : near.has(id) ? " near" : found?.has(id) === false ? " faint" : ""}`}
          aria-current={id === active}
          transform={`translate(${at.join(" ")})`}
        >
          <title>{note ? `${title}\n${note}` : title}</title>
          <rect
            x={-width / 2}
            y={-height / 2}
            width={width}
            height={height}
            rx={style === "rest" || style === "exit" ? 13 : 5}
          />
          <text y={note ? -3 : 4}>{fitted(title, width, LETTER)}</text>
          {note && (
            <text class="note" y={12}>
              {fitted(note, width, LETTER * 0.92)}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}

function curveOf([first, ...rest]: readonly Point[]): string {
  const bends = rest.slice(0, -1).map(([x, y], index) => {
    const [nextX, nextY] = rest[index + 1] as Point;
    return `Q${x} ${y} ${index === rest.length - 2 ? [nextX, nextY] : [(x + nextX) / 2, (y + nextY) / 2]}`;
  });
  return `M${first}${bends.join("") || `L${rest[0]}`}`;
}
