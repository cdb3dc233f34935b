import { Cell } from "./cell.ts";
import { type Point, TOUCH } from "./segments.ts";
import { boundsOf } from "./shapes.ts";
import type { Wall } from "./walls.ts";

/** The grid is so many cells across, in square blocks of so many. */
const CELLS = 24;
const BLOCK = 4;

/** Narrows down the walls and corners that a query has to look at. Each entry is worked out on first use. */
export class Grid {
  readonly #walls: readonly Wall[];
  readonly #left: number;
  readonly #top: number;
  readonly #size: number;
  readonly #cells = new Map<number, Cell>();
  readonly #spans = new Map<number, readonly Wall[]>();

  constructor(walls: readonly Wall[]) {
    const [x, y, width, height] = boundsOf(walls.map((wall) => wall.a));
    this.#walls = walls;
    this.#size = Math.max(width, height) / (CELLS - 1);
    this.#left = x - this.#size / 2;
    this.#top = y - this.#size / 2;
  }

  /** Nothing for a point that is well outside the floor's bounds. */
  cellAt(point: Point): Cell | undefined {
    const size = this.#size;
    const column = Math.floor((point[0] - this.#left) / size);
    const row = Math.floor((point[1] - this.#top) / size);
    if (!(column >= 0 && column < CELLS && row >= 0 && row < CELLS)) return undefined;
    let cell = this.#cells.get(row * CELLS + column);
    if (!cell) {
      cell = new Cell(this.#walls, this.#left + column * size, this.#top + row * size, size);
      this.#cells.set(row * CELLS + column, cell);
    }
    return cell;
  }

  /** The walls in the rectangle of blocks that two points of the floor span. */
  wallsBetween(a: Point, b: Point): readonly Wall[] {
    const size = this.#size * BLOCK;
    const left = Math.floor((Math.min(a[0], b[0]) - this.#left) / size);
    const top = Math.floor((Math.min(a[1], b[1]) - this.#top) / size);
    const right = Math.floor((Math.max(a[0], b[0]) - this.#left) / size) + 1;
    const bottom = Math.floor((Math.max(a[1], b[1]) - this.#top) / size) + 1;
    const key = ((left * CELLS + top) * CELLS + right) * CELLS + bottom;
    let walls = this.#spans.get(key);
    if (!walls) {
      walls = wallsWithin(
        this.#walls,
        this.#left + left * size,
        this.#top + top * size,
        (right - left) * size,
        (bottom - top) * size,
      );
      this.#spans.set(key, walls);
    }
    return walls;
  }
}

function wallsWithin(walls: readonly Wall[], x: number, y: number, width: number, height: number): Wall[] {
  const overlaps = (a: number, b: number, end: number): boolean =>
    Math.max(a, b) >= -TOUCH && Math.min(a, b) <= end + TOUCH;
  return walls.filter(({ ax, ay, bx, by }) => overlaps(ax - x, bx - x, width) && overlaps(ay - y, by - y, height));
}
