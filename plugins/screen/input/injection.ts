import { didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import type { Renderer } from "../renderer/index.ts";
import type { World } from "../world/index.ts";
import { STEPS } from "./directions.ts";
import type { Gestures } from "./gestures.ts";
import type { Handlers } from "./handlers.ts";
import type { HitTest } from "./hit-test.ts";
import type { Stopwatch } from "./stopwatch.ts";
import type { Config, Injection, Where } from "./types.ts";

type Deps = {
  config: Config;
  world: World.Api;
  renderer: Renderer.Api;
  hits: HitTest;
  gestures: Gestures;
  handlers: Handlers;
  watch: Stopwatch;
  wake(): void;
};

export function createInjection(deps: Deps): Omit<Injection, "key" | "action"> {
  const { config, world, renderer, hits, gestures, handlers, watch, wake } = deps;

  function pointOf(where: Where): Renderer.Point {
    wake();
    if (typeof where === "object" && "x" in where) return { x: where.x, y: where.y };
    const entity = world.resolve(where);
    const point = entity === undefined ? undefined : hits.aimAt(entity);
    if (point) return point;
    const name = JSON.stringify(where);
    if (entity !== undefined) throw new InkgateError(`${name} has no size to aim at.`, "Give it a HitArea.");
    const { projection = "", key = "" } = typeof where === "object" ? where : {};
    const keys = world.entities().flatMap(({ address }) => (address?.projection === projection ? [address.key] : []));
    throw new InkgateError(`${name} is not on the screen.`, `${didYouMean(key, keys)}Step a frame after each move.`);
  }

  function stroke(from: Renderer.Point, to: Renderer.Point, ms: number): boolean {
    const { time } = watch.at();
    gestures.take({ ...from, type: "down", time: time - ms }, 1);
    gestures.take({ ...to, type: "move", time });
    return gestures.take({ ...to, type: "up", time }, 1);
  }

  return {
    pointer(raw) {
      wake();
      return gestures.take(raw);
    },
    tap(where, { count = 1, ...how } = {}) {
      const raw = { ...pointOf(where), ...how };
      const consumed = gestures.take({ ...raw, type: "down" }, count);
      return gestures.take({ ...raw, type: "up" }, count) || consumed;
    },
    press(where) {
      const point = pointOf(where);
      const taken = gestures.take({ ...point, type: "down" }, 1) || gestures.longPress();
      return gestures.take({ ...point, type: "up" }, 1) || taken;
    },
    drag: (from, to) => stroke(pointOf(from), pointOf(to), config.swipeMs + 1),
    swipe(where, direction) {
      const { x, y } = pointOf(where);
      const length = (config.swipePx + 1) / renderer.viewport().scale;
      return stroke({ x, y }, { x: x + STEPS[direction].x * length, y: y + STEPS[direction].y * length }, 0);
    },
    hover: (where) => void gestures.take({ ...pointOf(where), type: "move" }),
    wheel(where, dy, dx = 0) {
      const point = pointOf(where);
      return handlers.send("wheel", { ...point, dx, dy, kind: "mouse", button: "primary", target: hits.all(point)[0] });
    },
  };
}
