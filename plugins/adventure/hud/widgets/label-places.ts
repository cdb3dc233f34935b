import type { Renderer } from "../../../screen/renderer/index.ts";

/** Moves each box down until it covers none of those before it. */
export function spreadOut(boxes: readonly Renderer.Rect[]): Renderer.Rect[] {
  const placed: Renderer.Rect[] = [];
  for (const { x, y: wanted, width, height } of boxes) {
    let y = wanted;
    const covers = (other: Renderer.Rect): boolean =>
      x < other.x + other.width && other.x < x + width && y < other.y + other.height && other.y < y + height;
    for (let other = placed.find(covers); other; other = placed.find(covers)) y = other.y + other.height;
    placed.push({ x, y, width, height });
  }
  return placed;
}
