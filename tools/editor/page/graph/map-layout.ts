import type { Point } from "../../../../src/geometry/index.ts";
import type { Diagram, Layout } from "./diagrams.ts";

// A large map in ranks is a strip many screens long. On a grid it fits one screen, with joined scenes side by side.

const GAP: Point = [20, 22];
/** The width to the height of the panel that it is made for. */
const ASPECT = 2;
/** Empty cells leave room for the branches of a tree. */
const SLACK = 1.15;
const TRIES_PER_BOX = 6000;

export function gridLayout({ boxes, arrows }: Diagram): Layout {
  const cell = ([0, 1] as const).map((axis) => Math.max(...boxes.map(({ size }) => size[axis])) + GAP[axis]) as [
    number,
    number,
  ];
  const columns = Math.ceil(Math.sqrt((boxes.length * SLACK * ASPECT * cell[1]) / cell[0]));
  const rows = Math.ceil((boxes.length * SLACK) / columns);
  const numbers = new Map(boxes.map(({ id }, index) => [id, index]));
  const joined = boxes.map((): number[] => []);
  for (const { from, to } of arrows) {
    const [a = 0, b = 0] = [numbers.get(from), numbers.get(to)];
    joined[a]?.push(b);
    joined[b]?.push(a);
  }
  const cells = annealed(joined, columns, rows);
  const laid = boxes.map((box, index) => {
    const at = cells[index] as number;
    return { ...box, at: [((at % columns) + 0.5) * cell[0], (Math.floor(at / columns) + 0.5) * cell[1]] as const };
  });
  return {
    size: [columns * cell[0], rows * cell[1]],
    boxes: laid,
    arrows: arrows.map((arrow) => {
      const [from, to] = [arrow.from, arrow.to].map((id) => laid[numbers.get(id) ?? 0]) as [Placed, Placed];
      return { ...arrow, points: wayBetween(from, to, cell), labelAt: from.at };
    }),
  };
}

type Placed = Layout["boxes"][number];

/** From edge to edge. A way along a row or a column bows, so that it is not taken for those that it passes. */
function wayBetween(from: Placed, to: Placed, cell: Point): Point[] {
  const [dx, dy] = [to.at[0] - from.at[0], to.at[1] - from.at[1]];
  const bow: Point = [
    dx === 0 && Math.abs(dy) > cell[1] * 1.5 ? cell[0] : 0,
    dy === 0 && Math.abs(dx) > cell[0] * 1.5 ? cell[1] * 0.7 : 0,
  ];
  const middle: Point = [from.at[0] + dx / 2 + bow[0], from.at[1] + dy / 2 + bow[1]];
  const edgeOf = ({ at: [x, y], size }: Placed): Point => {
    const share = Math.min(size[0] / 2 / Math.abs(middle[0] - x), size[1] / 2 / Math.abs(middle[1] - y), 1);
    return [x + (middle[0] - x) * share, y + (middle[1] - y) * share];
  };
  return [edgeOf(from), middle, edgeOf(to)];
}

/** The cell of each box, by simulated annealing of the ways' lengths. Its chance is seeded, so a map stays as it is. */
function annealed(joined: readonly (readonly number[])[], columns: number, rows: number): number[] {
  const cells = joined.map((_, index) => index);
  const holders = Array.from({ length: columns * rows }, (_, cell) => (cell < joined.length ? cell : -1));
  let seed = 1;
  const chance = (): number => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
  function costOf(box: number): number {
    const own = cells[box] as number;
    let sum = 0;
    for (const other of joined[box] ?? []) {
      const at = cells[other] as number;
      sum += ((own % columns) - (at % columns)) ** 2 + (Math.floor(own / columns) - Math.floor(at / columns)) ** 2;
    }
    return sum;
  }
  function swap(a: number, b: number): void {
    const [first = -1, second = -1] = [holders[a], holders[b]];
    [holders[a], holders[b]] = [second, first];
    if (first >= 0) cells[first] = b;
    if (second >= 0) cells[second] = a;
  }
  const tries = Math.min(2_000_000, joined.length * TRIES_PER_BOX);
  for (let step = 0; step < tries; step++) {
    const heat = 20 * 0.005 ** (step / tries);
    const box = Math.floor(chance() * joined.length);
    const from = cells[box] as number;
    const near = (at: number, most: number): number =>
      Math.max(0, Math.min(most - 1, at + Math.floor(chance() * 5) - 2));
    const to = near(Math.floor(from / columns), rows) * columns + near(from % columns, columns);
    const other = holders[to] as number;
    const before = costOf(box) + costOf(other);
    swap(from, to);
    if (chance() > Math.exp((before - costOf(box) - costOf(other)) / heat)) swap(from, to);
  }
  return cells;
}
