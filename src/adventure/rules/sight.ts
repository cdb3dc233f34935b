import { boundsOf, outlineOf, type Point, type Rect } from "../../geometry/index.ts";
import type { SceneRules } from "./program.ts";

/** How far the hero gets from the middle before the camera moves, as a share of the view. */
export const CAMERA_SLACK = 0.08;
/** How far above the hero's feet the camera aims, as a share of the view. */
export const CAMERA_LIFT = 0.2;

/** The part of a scene that the player can bring into view, by walking to the ends of its floor. */
export function sightOf({ floors, size }: Pick<SceneRules, "floors" | "size">, view: Point): Rect {
  const boxes = floors.map(({ shape }) => boundsOf(outlineOf(shape)));
  const span = (axis: 0 | 1): Point => {
    const [spare, lift] = [size[axis] - view[axis], axis * CAMERA_LIFT];
    if (spare <= 0 || boxes.length === 0) return [0, size[axis]];
    const camera = (feet: number, slack: number): number =>
      Math.max(0, Math.min(spare, feet - view[axis] * (0.5 + lift + slack)));
    const first = camera(Math.min(...boxes.map((box) => box[axis])), -CAMERA_SLACK);
    const last = camera(Math.max(...boxes.map((box) => box[axis] + box[axis ? 3 : 2])), CAMERA_SLACK);
    return [Math.min(first, last), Math.abs(last - first) + view[axis]];
  };
  const [[left, width], [top, height]] = [span(0), span(1)];
  return [left, top, width, height];
}
