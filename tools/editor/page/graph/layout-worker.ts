// Lays diagrams out off the page's thread.
import { Graph, layout } from "@dagrejs/dagre";
import type { Point } from "../../../../src/geometry/index.ts";
import { type Diagram, type Layout, LETTER } from "./diagrams.ts";
import { gridLayout } from "./map-layout.ts";

const pointOf = ({ x = 0, y = 0 }: { x?: number; y?: number }): Point => [x, y];

addEventListener("message", ({ data }: MessageEvent<Diagram>) =>
  postMessage(data.layout === "grid" ? gridLayout(data) : rankedLayout(data)),
);

function rankedLayout({ boxes, arrows, layout: way }: Diagram): Layout {
  const ranks = way === "down" ? ({ rankdir: "TB", ranksep: 26 } as const) : ({ rankdir: "LR", ranksep: 44 } as const);
  const graph = new Graph().setGraph({ ...ranks, nodesep: 10, edgesep: 8, marginx: 4, marginy: 4 });
  // Ids are prefixed, because the graph keeps them as the keys of plain objects.
  for (const { id, size } of boxes) graph.setNode(`:${id}`, { width: size[0], height: size[1] });
  for (const { from, to, label } of arrows) {
    graph.setEdge(`:${from}`, `:${to}`, label ? { width: label.length * LETTER * 0.9, height: 14, labelpos: "c" } : {});
  }
  layout(graph);
  const { width = 1, height = 1 } = graph.graph();
  return {
    size: [width, height],
    boxes: boxes.map((box) => ({ ...box, at: pointOf(graph.node(`:${box.id}`)) })),
    arrows: arrows.map((arrow) => {
      const edge = graph.edge(`:${arrow.from}`, `:${arrow.to}`);
      return { ...arrow, points: edge.points.map(pointOf), labelAt: pointOf(edge) };
    }),
  };
}
