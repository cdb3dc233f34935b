export { type Crossing, crossings, pathLength, pointAlong } from "./paths.ts";
export { type Area, boundsOf, centreOf, contains, type Point, type Polygon, polygonOf, type Rect } from "./shapes.ts";
export { type FloorShape, outlineOf, type Walkable, type WalkableOptions, walkable } from "./walkable.ts";
