import type { Chart, ChartEdge, ChartNode } from "./charts.ts";
import { layOut, type Placed, type Point } from "./layout.ts";

/** Shows that a file is a chart, which the next may replace. */
export const CHART_MARK = "Written by `inkgate chart`";

const LONGEST_LABEL = 34;
const MARGIN = 24;
const HEADER = 64;
const NODE_STYLES: Record<ChartNode["kind"], readonly [fill: string, stroke: string, legend: string]> = {
  start: ["#fde9b8", "#b9830b", "start"],
  scene: ["#ffffff", "#7c8496", "scene"],
  item: ["#e3effd", "#4a7fc1", "take"],
  talk: ["#f1e6fb", "#8a5cc0", "talk"],
  step: ["#ffffff", "#7c8496", "other step"],
  goal: ["#d4f3dc", "#238a46", "goal"],
  ending: ["#fbdcdc", "#c0392b", "other ending"],
};
const EDGE_STYLES: Record<ChartEdge["kind"], readonly [stroke: string, dashes: string, legend: string]> = {
  needs: ["#8b93a5", "none", "is needed for"],
  open: ["#596175", "none", "open exit"],
  locked: ["#c0392b", "6 4", "exit with a condition"],
  script: ["#8a5cc0", "2 4", "moved by a script"],
};

/** Text as XML. Characters that XML cannot hold become U+FFFD. */
function xml(text: string): string {
  return text
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");
}

function clipped(text: string): string {
  const letters = [...text];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : text;
}

/** An estimate, as no font is at hand: wide scripts take about twice the room. */
function widthOf(text: string, size: number): number {
  return [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1 : 0.58), 0) * size;
}

/** A chart as an SVG document that reads from top to bottom. */
export function chartSvg({ title, nodes, edges }: Chart): string {
  const indexes = new Map(nodes.map(({ id }, index) => [id, index]));
  const placed = layOut(
    nodes.map(({ label, note }) => ({
      width: 22 + Math.max(widthOf(clipped(label), 13), widthOf(clipped(note), 11)),
      height: note === "" ? 28 : 40,
    })),
    edges.map(({ from, to }) => [indexes.get(from) as number, indexes.get(to) as number]),
  );
  const lines = edges.map(({ kind, both }, index) => line(smooth(placed.edges[index] as Point[]), kind, both));
  const boxes = nodes.map(({ id, label, note, kind }, index) => {
    const { x, y, width, height } = placed.nodes[index] as Placed;
    const second = note === "" ? "" : `<text y="13" font-size="11" fill="#596175">${xml(clipped(note))}</text>`;
    const first = `<text y="${note === "" ? 4.5 : -2}" font-size="13">${xml(clipped(label))}</text>`;
    const box = rect(-width / 2, -height / 2, width, height, kind);
    return `<g transform="translate(${round(x)} ${round(y)})" data-id="${xml(id)}"><title>${xml(`${label} ${note}`.trim())}</title>${box}${first}${second}</g>`;
  });

  const key = legend(nodes, edges);
  const { width, height } = placed;
  const [wide, high] = [Math.max(width, key.width, widthOf(title, 18)) + 2 * MARGIN, height + HEADER + 2 * MARGIN].map(
    Math.ceil,
  );
  const arrows = Object.entries(EDGE_STYLES).map(
    ([kind, [stroke]]) =>
      `<marker id="${kind}" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto-start-reverse"><path d="M0 0L8 4L0 8z" fill="${stroke}"/></marker>`,
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${wide}" height="${high}" viewBox="0 0 ${wide} ${high}" font-family="system-ui, sans-serif" fill="#1d2230" role="img">`,
    `<!-- ${CHART_MARK} -->`,
    `<title>${xml(title)}</title><defs>${arrows.join("")}</defs><rect width="100%" height="100%" fill="#f7f8fb"/>`,
    `<text x="${MARGIN}" y="${MARGIN + 12}" font-size="18" font-weight="600">${xml(title)}</text>`,
    `<g transform="translate(${MARGIN} ${MARGIN + 28})" font-size="12">${key.svg}</g>`,
    `<g transform="translate(${MARGIN} ${MARGIN + HEADER})" text-anchor="middle">`,
    ...lines,
    ...boxes,
    "</g></svg>\n",
  ].join("\n");
}

function legend(nodes: readonly ChartNode[], edges: readonly ChartEdge[]): { svg: string; width: number } {
  const entries = [
    ...[...new Set(nodes.map(({ kind }) => kind))].map(
      (kind) => [rect(0, 0, 26, 14, kind), NODE_STYLES[kind][2]] as const,
    ),
    ...[...new Set(edges.map(({ kind }) => kind))].map(
      (kind) => [line("M0 7H26", kind), EDGE_STYLES[kind][2]] as const,
    ),
  ];
  let [svg, width] = ["", 0];
  for (const [sample, words] of entries) {
    svg += `<g transform="translate(${round(width)} 0)">${sample}<text x="32" y="11">${words}</text></g>`;
    width += 48 + widthOf(words, 12);
  }
  return { svg, width };
}

function rect(x: number, y: number, width: number, height: number, kind: ChartNode["kind"]): string {
  const [fill, stroke] = NODE_STYLES[kind];
  return `<rect x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${height}" rx="6" fill="${fill}" stroke="${stroke}"/>`;
}

function line(path: string, kind: ChartEdge["kind"], both?: boolean): string {
  const [stroke, dashes] = EDGE_STYLES[kind];
  const ends = `marker-end="url(#${kind})"${both ? ' marker-start="url(#open)"' : ""}`;
  return `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="1.3" stroke-dasharray="${dashes}" ${ends}/>`;
}

/** A curve from each even point to the next, and a straight line from each odd one. */
function smooth(points: readonly Point[]): string {
  const parts = points.map(({ x, y }, index) => {
    const from = points[index - 1];
    if (!from || index % 2 === 0) return `${from ? "L" : "M"}${round(x)} ${round(y)}`;
    const middle = round((from.y + y) / 2);
    return `C${round(from.x)} ${middle} ${round(x)} ${middle} ${round(x)} ${round(y)}`;
  });
  return parts.join("");
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}
