import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { boundsOf, contains, pathLength, pointAlong, walkable } from "./index.ts";

const read = (name) => readFileSync(new URL(`../../../shared/data/floors/${name}`, import.meta.url), "utf8");

describe("floors drawn by others", () => {
  it("finds all 160 published shortest lengths on the arena map, both ways", () => {
    const floor = walkable(JSON.parse(read("arena.json")));
    const rows = read("arena-anyangle.tsv").trim().split("\n").slice(1);
    expect(rows).toHaveLength(160);
    for (const row of rows) {
      const [sx, sy, gx, gy, length] = row.split("\t").map(Number);
      expect(Math.abs(pathLength(floor.path([sx, sy], [gx, gy])) - length), row).toBeLessThan(1e-4);
      expect(Math.abs(pathLength(floor.path([gx, gy], [sx, sy])) - length), row).toBeLessThan(1e-4);
    }
  });

  it("stays on each of the 21 floors of a real adventure, and arrives wherever it can", () => {
    const rooms = JSON.parse(read("escoria-demo-outlines.json"));
    expect(rooms).toHaveLength(21);
    let bent = 0;
    for (const { file, outlines } of rooms) {
      const floor = walkable(outlines);
      const [x, y, width, height] = boundsOf(outlines.flat());
      const clicks = [-0.1, 0.2, 0.5, 0.8, 1.1].flatMap((u) =>
        [-0.1, 0.3, 0.9].map((v) => [x + u * width, y + v * height]),
      );
      const points = [...clicks, ...outlines.flat().slice(0, 12)];
      for (const from of points) {
        for (const to of points) {
          const path = floor.path(from, to);
          const samples = Array.from({ length: 41 }, (_, step) => pointAlong(path, (pathLength(path) * step) / 40));
          const strays = samples.filter((point) => !outlines.some((outline) => contains(outline, point)));
          expect(strays, `${file}: ${from} to ${to}`).toEqual([]);
          if (floor.connected(from, to)) expect(path.at(-1)).toEqual(floor.nearest(to));
          if (path.length > 2) bent++;
        }
      }
    }
    expect(bent).toBeGreaterThan(1000);
  });
});
