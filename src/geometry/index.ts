export { type Crossing, crossings, pathLength, pointAlong } from "./paths.ts";
export { type Area, boundsOf, centreOf, contains, type Point, type Polygon, polygonOf, type Rect } from "./shapes.ts";
export { type FloorShape, type Walkable, type WalkableOptions, walkable } from "./walkable.ts";
