import type { Point } from "../../../src/geometry/index.ts";
import { checkKeys, InkgateError } from "../../../src/kernel/index.ts";
import { type Renderer, Viewport } from "../../screen/renderer/index.ts";
import { sameData } from "../../screen/world/index.ts";
import type { Deps } from "./deps.ts";
import { StageShot } from "./picture.ts";
import { StageView } from "./resources.ts";
import type { Bands } from "./types.ts";

const NO_BANDS: Bands = { left: 0, top: 0, right: 0, bottom: 0 };

/** Where the scene lies in the view. */
export class Framing {
  readonly #deps: Deps;
  #bands = NO_BANDS;
  #viewport: object | undefined;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  reserve(bands: Partial<Bands>): void {
    checkKeys("stage.reserve", bands, Object.keys(NO_BANDS));
    const { left = 0, top = 0, right = 0, bottom = 0 } = bands;
    if (![left, top, right, bottom].every((band) => Number.isFinite(band) && band >= 0)) {
      throw new InkgateError(`stage.reserve got ${JSON.stringify(bands)}.`, "Each band is a number, 0 or more.");
    }
    this.#bands = { left, top, right, bottom };
    this.#viewport = undefined;
    this.fit();
  }

  fit(): void {
    const { world, program } = this.#deps;
    const viewport = world.resource(Viewport);
    if (viewport === this.#viewport) return;
    this.#viewport = viewport;
    const { left, top, right, bottom } = this.#bands;
    const room = [Math.max(1, viewport.width - left - right), Math.max(1, viewport.height - top - bottom)] as const;
    const scale = Math.min(room[0] / program.view[0], room[1] / program.view[1]);
    const [width, height] = [program.view[0] * scale, program.view[1] * scale];
    const rect = { x: left + (room[0] - width) / 2, y: top + (room[1] - height) / 2, width, height };
    if (!sameData(rect, world.resource(StageView).rect)) world.setResource(StageView, { rect, scale });
  }

  toView([x, y]: Point): Renderer.Point {
    const [{ rect, scale }, shot] = [this.#deps.world.resource(StageView), this.#deps.world.resource(StageShot)];
    return { x: rect.x + (x - shot.x) * scale, y: rect.y + (y - shot.y) * scale };
  }

  toScene({ x, y }: Renderer.Point): Point {
    const [{ rect, scale }, shot] = [this.#deps.world.resource(StageView), this.#deps.world.resource(StageShot)];
    return [(x - rect.x) / scale + shot.x, (y - rect.y) / scale + shot.y];
  }
}
