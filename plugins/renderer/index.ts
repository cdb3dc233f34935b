export * from "./components.ts";
export { boxAround, boxOfShape, inRect } from "./geometry.ts";
export type * as Renderer from "./types.ts";
