/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Point } from "../../../../src/geometry/index.ts";
import { Canvas } from "../canvas.tsx";
import { ask } from "../server.ts";
import { useJob } from "./use-analysis.ts";

/** The puzzle chart. It is shown as an image, in which nothing of the maker's text can run. */
export function Chart(): VNode {
  const { result, failure } = useJob((signal) => ask("chart", {}, signal), []);
  const picture = useMemo(() => result && pictureOf(result.svg), [result]);
  if (!picture) return <p class="empty">{failure ?? "Drawing the chart…"}</p>;
  const { url, size, first } = picture;
  return (
    <Canvas label="The puzzle chart" size={size} largest={1.3} focus={first}>
      {() => <image class="chart" href={url} width={size[0]} height={size[1]} />}
    </Canvas>
  );
}

function pictureOf(svg: string): { url: string; size: Point; first: Point } {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement as Element as SVGSVGElement;
  const { width, height } = root.viewBox.baseVal;
  const { e = 0, f = 0 } = root.querySelector<SVGGElement>("g[data-id]")?.transform.baseVal.consolidate()?.matrix ?? {};
  return { first: [e, f], url: `data:image/svg+xml,${encodeURIComponent(svg)}`, size: [width, height] };
}
