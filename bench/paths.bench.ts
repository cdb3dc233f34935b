import { readFileSync } from "node:fs";
import * as navcat from "navcat";
import * as yuka from "yuka";
import { RngDraft } from "../plugins/logic/model/index.ts";
import { boundsOf, type Point, type Polygon, pathLength, polygonOf, walkable } from "../src/geometry/index.ts";
import { type Row, race } from "./measure.ts";

/** A search, which gives the number of points in its path. */
type Search = (from: Point, to: Point) => number;

const QUERIES = 20_000;
const chance = new RngDraft({ seed: 1, streams: {} }).stream("paths");

/** A hall with pillars, as convex polygons that share whole edges, which is the only form that the peers take. */
function hall(): Polygon[] {
  const cells = Array.from({ length: 81 }, (_, index): Point => [index % 9, Math.floor(index / 9)]);
  return cells.filter(([x, y]) => x % 2 === 0 || y % 2 === 0).map(([x, y]) => polygonOf([x * 5, y * 5, 5, 5]));
}

/** Both peers want one winding. */
function wound(polygon: Polygon): Polygon {
  const area = polygon.reduce((sum, [x, y], index) => {
    const [px, py] = polygon.at(index - 1) as Point;
    return sum + px * y - x * py;
  }, 0);
  return area > 0 ? polygon.toReversed() : polygon;
}

function navcatSearch(map: readonly Polygon[]): Search {
  const keys = [...new Set(map.flat().map(String))];
  const vertices = keys.flatMap((key) => key.split(",").map(Number).toSpliced(1, 0, 0));
  const [x, y, width, height] = boundsOf(map.flat());
  const bounds: navcat.Box3 = [x, -1, y, x + width, 1, y + height];
  const polygons = map.map((one) => ({ vertices: one.map((point) => keys.indexOf(String(point))), flags: 1, area: 0 }));
  const tile = navcat.polygonsToNavMeshTilePolys(polygons, vertices, 0, bounds);
  const mesh: navcat.NavMesh = { ...navcat.createNavMesh(), origin: [x, 0, y], tileWidth: width, tileHeight: height };
  const place = { bounds, tileX: 0, tileY: 0, tileLayer: 0, cellSize: 0.2, cellHeight: 0.2 };
  const agent = { walkableHeight: 1, walkableRadius: 0, walkableClimb: 1 };
  navcat.addTile(mesh, navcat.buildTile({ ...tile, ...navcat.polysToTileDetailMesh(tile.polys), ...place, ...agent }));
  const reach: navcat.Vec3 = [0.1, 1, 0.1];
  return (from, to) => {
    const found = navcat.findPath(mesh, [from[0], 0, from[1]], [to[0], 0, to[1]], reach, navcat.DEFAULT_QUERY_FILTER);
    return found.flags & navcat.FindPathResultFlags.COMPLETE_PATH ? found.path.length : 0;
  };
}

function yukaSearch(map: readonly Polygon[]): Search {
  const vector = (point: Point): yuka.Vector3 => new yuka.Vector3(point[0], 0, point[1]);
  const mesh = new yuka.NavMesh().fromPolygons(map.map((one) => new yuka.Polygon().fromContour(one.map(vector))));
  return (from, to) => mesh.findPath(vector(from), vector(to)).length;
}

/** A room of 24 points with two pieces of furniture. */
function room(): Polygon[] {
  const outline = Array.from({ length: 24 }, (_, index): Point => {
    const radius = chance.range(70, 99);
    return [160 + 1.5 * radius * Math.cos(index / 3.82), 100 + radius * Math.sin(index / 3.82)];
  });
  return [outline, polygonOf([120, 80, 30, 30]), polygonOf([180, 90, 30, 20])];
}

/** `INKGATE_FLOOR` names a JSON file of convex polygons to search instead of the hall. The goal is for such a map. */
export default async function paths(): Promise<Row[]> {
  const file = process.env.INKGATE_FLOOR;
  const map = (file ? (JSON.parse(readFileSync(file, "utf8")) as Polygon[]) : hall()).map(wound);
  const floor = walkable(map);
  const [x, y, width, height] = boundsOf(map.flat());
  const fraction = (): number => chance.int(2 ** 32) / 2 ** 32;
  const spot = (): Point => {
    const point: Point = [x + width * fraction(), y + height * fraction()];
    return floor.contains(point) ? point : spot();
  };
  const queries = Array.from({ length: QUERIES }, () => [spot(), spot()] as const);
  const all = (name: string, search: Search) => (): void => {
    for (const [from, to] of queries) if (search(from, to) < 2) throw new Error(`${name} found no path from ${from}.`);
  };
  const rooms = Array.from({ length: 1000 }, room);
  const ms = await race(
    {
      inkgate: all("Inkgate", (from, to) => floor.path(from, to).length),
      navcat: all("navcat", navcatSearch(map)),
      yuka: all("yuka", yukaSearch(map)),
      cold: () => pathLength(walkable(map).path([x, y], [x + width, y + height])),
    },
    11,
  );
  const { build } = await race({
    build: () => rooms.map((one) => walkable(one.slice(0, 1), { blocked: one.slice(1) }).path([60, 100], [260, 100])),
  });
  const rate = (name: string, took: number): Row => ({ name, value: (QUERIES / took) * 1000, unit: "paths/s" });
  const lead = Math.min(ms.navcat, ms.yuka) / ms.inkgate;
  return [
    rate(`Inkgate, random points on a floor of ${map.length} polygons`, ms.inkgate),
    rate("navcat", ms.navcat),
    rate("yuka", ms.yuka),
    { name: "Inkgate against the faster peer", value: lead, unit: "times", ...(file && { goal: { atLeast: 2 } }) },
    { name: "building that floor and finding a first path", value: ms.cold, unit: "ms" },
    { name: "the same for 1,000 rooms of 32 points", value: build, unit: "ms" },
  ];
}
