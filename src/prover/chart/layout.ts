import { graphlib, layout } from "@dagrejs/dagre";

export type Point = { x: number; y: number };
export type Placed = Point & { readonly width: number; readonly height: number };
export type Layout = {
  readonly nodes: Placed[];
  readonly edges: Point[][];
  readonly width: number;
  readonly height: number;
};

/** A node, or a bend of an edge. */
type Bead = Point & { readonly width: number; readonly neighbours: Bead[] };

const [NODE_GAP, LINE_GAP] = [14, 5];
const SWEEPS = 60;
/** How strongly everything is drawn to the middle, beside the pull of its neighbours. */
const GRAVITY = 0.03;

/** Lays a graph out from top to bottom. Dagre gives the rows and their order; its columns are too wide at 100 rooms. */
export function layOut(
  sizes: readonly { width: number; height: number }[],
  links: readonly (readonly [number, number])[],
): Layout {
  if (sizes.length === 0) return { nodes: [], edges: [], width: 0, height: 0 };
  const graph = new graphlib.Graph();
  graph.setGraph({ nodesep: NODE_GAP, ranksep: 30, edgesep: LINE_GAP });
  for (const [index, size] of sizes.entries()) graph.setNode(`n${index}`, { ...size });
  // Edges into a last node pull less, so that each chain stands where it begins and not in one long row at the end.
  const leadOn = new Set(links.map(([from]) => from));
  for (const [from, to] of links) graph.setEdge(`n${from}`, `n${to}`, { weight: leadOn.has(to) ? 3 : 1 });
  layout(graph);

  const nodes = sizes.map((size, index) => ({
    ...(graph.node(`n${index}`) as Point),
    ...size,
    neighbours: [] as Bead[],
  }));
  const rowsOfNodes = new Set(nodes.map(({ y }) => Math.round(y)));
  const chains = links.map(([from, to]) => {
    const { points } = graph.edge(`n${from}`, `n${to}`) as { points: Point[] };
    const bends = points.slice(1, -1).filter(({ y }) => rowsOfNodes.has(Math.round(y)));
    const chain = [nodes[from], ...bends.map(({ x, y }) => ({ x, y, width: 0, neighbours: [] })), nodes[to]] as Bead[];
    for (const [index, bead] of chain.entries())
      bead.neighbours.push(...chain.filter((_, other) => Math.abs(other - index) === 1));
    return chain;
  });
  const beads = [...new Set([...nodes, ...chains.flat()])];
  const rows = [...rowsOfNodes].map((y) => beads.filter((bead) => Math.round(bead.y) === y).sort((a, b) => a.x - b.x));
  for (const row of rows) pack(row, () => 0);
  const pulled = ({ neighbours }: Bead): number =>
    ((1 - GRAVITY) * neighbours.reduce((sum, { x }) => sum + x, 0)) / Math.max(1, neighbours.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) for (const row of rows) pack(row, pulled);

  const left = beads.reduce((least, { x, width }) => Math.min(least, x - width / 2), Infinity);
  for (const bead of beads) bead.x -= left;
  const width = beads.reduce((most, bead) => Math.max(most, bead.x + bead.width / 2), 0);
  const tallest = Math.max(...sizes.map(({ height }) => height));
  return { nodes, edges: chains.map((chain) => route(chain, tallest)), width, height: graph.graph().height ?? 0 };
}

/** Puts a row's beads as near to where they want to be as they can get, in order and without touching. */
function pack(row: readonly Bead[], wanted: (bead: Bead) => number): void {
  const offsets: number[] = [];
  const blocks: { sum: number; count: number }[] = [];
  for (const [index, bead] of row.entries()) {
    const before = row[index - 1];
    const gap = before && before.width + bead.width > 0 ? NODE_GAP : LINE_GAP;
    offsets.push(before ? (offsets[index - 1] as number) + (before.width + bead.width) / 2 + gap : 0);
    const block = { sum: wanted(bead) - (offsets[index] as number), count: 1 };
    for (let last = blocks.at(-1); last && last.sum / last.count > block.sum / block.count; last = blocks.at(-1)) {
      block.sum += last.sum;
      block.count += last.count;
      blocks.pop();
    }
    blocks.push(block);
  }
  const starts = blocks.flatMap(({ sum, count }) => new Array<number>(count).fill(sum / count));
  for (const [index, bead] of row.entries()) bead.x = (starts[index] as number) + (offsets[index] as number);
}

/** Pairs of points: an edge runs straight through each row, and curves only between rows, where no node is. */
function route(chain: readonly Bead[], rowHeight: number): Point[] {
  const down = Math.sign((chain.at(-1) as Bead).y - (chain[0] as Bead).y);
  const rim = (bead: Bead, towards: Bead, side: number): Point => {
    const lean = Math.max(-0.35, Math.min(0.35, (towards.x - bead.x) / 800)) * bead.width;
    return { x: bead.x + lean, y: bead.y + (side * ("height" in bead ? (bead.height as number) : rowHeight)) / 2 };
  };
  return chain
    .slice(1)
    .flatMap((bead, index) => [rim(chain[index] as Bead, bead, down), rim(bead, chain[index] as Bead, -down)]);
}
