/** @jsxImportSource preact */
import type { VNode } from "preact";
import type { ScenePlan } from "../../../../doors/index.ts";
import { footOf } from "../../../../src/adventure/index.ts";
import { type Area, boundsOf, type Point, polygonOf } from "../../../../src/geometry/index.ts";
import { freshUrl } from "../assets/catalogue.ts";
import { useEditor } from "../session.ts";
import { type Caption, labelsOf } from "./labels.ts";
import { FIGURE_SHARE, isArea, midpointsOf, type Value } from "./reshape.ts";
import type { Gestures } from "./use-gestures.ts";
import type { FileShape } from "./use-scene-file.ts";

type Props = { plan: ScenePlan; gestures: Gestures; pixel: number };
type ShapeProps = Pick<Props, "plan" | "pixel"> & { shape: FileShape; owner: FileShape | undefined };

const pointsOf = (area: Area): string => polygonOf(area).join(" ");

/** Larger areas lie behind smaller ones, and lines and points in front, so that each can be picked. */
function depthOf({ kind, value }: FileShape): number {
  if (kind === "floor") return -Number.MAX_VALUE;
  if (!isArea(value)) return kind === "scale" || kind === "baseline" ? 0 : 1;
  const [, , width, height] = boundsOf(value);
  return -width * height;
}

/** A scene's art with its shapes over it. Stand points and baselines show for the thing that is selected. */
export function Drawing({ plan, gestures, pixel }: Props): VNode {
  const { shapes, selected, selection, hidden, locked, tool, corners, sketch, band, awaited } = gestures;
  const { edition } = useEditor();
  const [width, height] = plan.size;
  const family = selected?.owner ?? selected?.key;
  const shown = shapes.filter(
    ({ key, kind, owner }) =>
      !hidden.has(key) && !hidden.has(owner ?? "") && (!owner || kind === "hole" || owner === family),
  );
  const pictured = new Set(plan.pictures.map(({ key }) => key));
  /** A picture goes along with its shape, while that is ahead of the running game. */
  function shiftOf(key: string): Point {
    const [now, was] = [shapes, plan.shapes].map((all) => all.find((shape) => shape.key === key)?.value);
    if (now === undefined || was === undefined || now === was) return [0, 0];
    const [to, from] = [now, was].map((value) => (isArea(value) ? footOf(value) : (value as Point))) as [Point, Point];
    return [to[0] - from[0], to[1] - from[1]];
  }
  const sorted = shown.toSorted((a, b) => depthOf(a) - depthOf(b));
  const byRank = sorted.toReversed().sort((a, b) => Number(selection.includes(b)) - Number(selection.includes(a)));
  const ownerOf = ({ owner }: FileShape): FileShape | undefined => shapes.find(({ key }) => key === owner);
  const captions = byRank.map((shape) => ({ shape, ...captionOf({ shape, owner: ownerOf(shape), plan, pixel }) }));
  const dots = shown.flatMap((shape): readonly Point[] => {
    const { kind, value } = shape;
    if (isArea(value)) return shape === selected ? [...polygonOf(value), ...midpointsOf(value)] : [];
    return typeof value === "number" || kind === "scale" ? [] : [value];
  });
  function draw(shape: FileShape): VNode {
    const { key, kind, assumed, fixed } = shape;
    const states = {
      assumed,
      fixed,
      selected: selection.includes(shape),
      locked: locked.has(key),
      pictured: pictured.has(key),
    };
    const classes = Object.entries(states).flatMap(([name, on]) => (on ? name : []));
    return (
      <g key={key} data-shape={key} class={["shape", kind, ...classes].join(" ")}>
        <Outline shape={shape} owner={ownerOf(shape)} plan={plan} pixel={pixel} />
      </g>
    );
  }
  const grid = 10 ** Math.round(Math.log10(height / 18));
  return (
    <g style={{ "--pixel": `${pixel}px` }} class={plan.pixelArt ? "pixelated" : ""}>
      <pattern id="grid" width={grid} height={grid} patternUnits="userSpaceOnUse">
        <path class="grid" d={`M${grid} 0V${grid}H0`} />
      </pattern>
      <rect class="paper" width={width} height={height} />
      <rect fill="url(#grid)" width={width} height={height} />
      {plan.pictures
        .filter(({ key }) => !hidden.has(key))
        .map(({ key, url, size, crop, flip, alpha, box: [x, y, wide, high] }) => (
          <g
            key={key}
            data-picture={key}
            data-shape={/^(people|spots)\./.test(key) && !tool && !locked.has(key) ? key : undefined}
            opacity={alpha}
            transform={`translate(${shiftOf(key)}) translate(${flip ? x + wide : x} ${y}) scale(${flip ? -1 : 1} 1)`}
          >
            <svg width={wide} height={high} viewBox={crop.join(" ")} preserveAspectRatio="none">
              <image href={freshUrl(url, edition)} width={size[0]} height={size[1]} />
            </svg>
          </g>
        ))}
      <g class={tool ? "shapes resting" : "shapes"}>
        {sorted.filter(({ kind }) => kind !== "stand").map(draw)}
        {labelsOf(captions, dots, width, pixel).map(({ shape, text, box: [x, y, wide, high] }) => (
          <text key={shape.key} class={`label ${shape.kind}`} x={x + wide / 2} y={y + high * 0.75}>
            {text}
          </text>
        ))}
        {selected && shown.includes(selected) && !locked.has(selected.key) && (
          <Handles shape={selected} pixel={pixel} />
        )}
        {sorted.filter(({ kind }) => kind === "stand").map(draw)}
      </g>
      {awaited.map(({ kind, value }) => (
        <g class={`shape sketch ${kind}`}>{kind !== "scale" && <Sketch value={value} pixel={pixel} />}</g>
      ))}
      {band && <polygon class="band" points={pointsOf(band)} />}
      {tool && (
        <g class={`shape sketch selected ${tool.kind}`}>
          {sketch !== undefined && <Sketch value={sketch} pixel={pixel} />}
          {corners.map(([x, y], index) => {
            const closes = index === 0 || index === corners.length - 1;
            return (
              <circle
                class="corner"
                data-close={closes ? "" : undefined}
                cx={x}
                cy={y}
                r={(index === 0 ? 6 : 4) * pixel}
              />
            );
          })}
        </g>
      )}
    </g>
  );
}

/** The corners of an area, and the middles of its edges. */
function Handles({ shape: { key, kind, value, fixed }, pixel }: { shape: FileShape; pixel: number }): VNode | null {
  if (fixed || !isArea(value)) return null;
  return (
    <g data-shape={key} class={`shape ${kind}`}>
      {midpointsOf(value).map(([x, y], index) => (
        <circle class="edge" data-edge={index} cx={x} cy={y} r={3.5 * pixel} />
      ))}
      {polygonOf(value).map(([x, y], index) => (
        <circle class="corner" data-corner={index} cx={x} cy={y} r={5 * pixel} />
      ))}
    </g>
  );
}

function Sketch({ value, pixel }: { value: Value; pixel: number }): VNode {
  if (isArea(value)) return <polygon class="area" points={pointsOf(value)} />;
  const [x, y] = value as Point;
  return <circle class="pin" cx={x} cy={y} r={6 * pixel} />;
}

/** How many pixels a baseline reaches past its shape on either side. Its label stands beyond that. */
const REACH = 46;

function endsOfBaseline({ owner, plan, pixel }: ShapeProps): [left: number, right: number] {
  const [left, , wide] = owner && isArea(owner.value) ? boundsOf(owner.value) : [plan.size[0] / 2, 0, 0];
  return [left - REACH * pixel, left + wide + REACH * pixel];
}

/** The figures of a scene's scale lines stand side by side. */
const figureX = ({ shape, plan }: ShapeProps): number =>
  plan.size[0] * (0.9 - 0.07 * (Number(shape.slot.path.at(-1)) % 10));

function captionOf(props: ShapeProps): Caption {
  const { kind, value, label } = props.shape;
  if (typeof value === "number")
    return {
      text: `baseline ${Math.round(value)}`,
      at: [endsOfBaseline(props)[1] + REACH * props.pixel, value - (REACH / 3) * props.pixel],
    };
  if (kind === "scale" && !isArea(value)) return { text: `×${value[1]}`, at: [figureX(props), value[0]] };
  return { text: kind === "exit" ? `→ ${label}` : label, at: value };
}

function Outline(props: ShapeProps): VNode {
  const { shape, plan, pixel } = props;
  const { kind, value } = shape;
  const [width, height] = plan.size;
  const rule = (y: number, from: number, to: number): VNode => (
    <>
      <path class="reach" d={`M${from} ${y}H${to}`} />
      <path class="halo" d={`M${from} ${y}H${to}`} />
      <path class="rule" d={`M${from} ${y}H${to}`} />
    </>
  );
  if (isArea(value)) {
    return (
      <>
        <polygon class="halo" points={pointsOf(value)} />
        <polygon class="area" points={pointsOf(value)} />
      </>
    );
  }
  if (typeof value === "number") return rule(value, ...endsOfBaseline(props));
  if (kind === "scale") {
    const [y, scale] = value;
    const tall = height * FIGURE_SHARE * scale;
    const x = figureX(props);
    return (
      <>
        {rule(y, 0, width)}
        <path class="figure" transform={`translate(${x} ${y}) scale(${tall / 100})`} d={FIGURE} />
        <circle class="corner" data-head="" cx={x} cy={y - tall} r={5 * pixel} />
      </>
    );
  }
  const [x, y] = value;
  return (
    <>
      {kind === "person" && (
        <path class="figure" transform={`translate(${x} ${y}) scale(${(height * FIGURE_SHARE) / 100})`} d={FIGURE} />
      )}
      <circle class="pin" cx={x} cy={y} r={6 * pixel} />
    </>
  );
}

/** A person, 100 tall, standing on the origin. */
const FIGURE = "M-9 0l-3-42h-5v-26q0-10 10-10h14q10 0 10 10v26h-5l-3 42zM0-80a10 10 0 1 1 .1 0z";
