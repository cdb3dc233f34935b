import { moveOf } from "../../../src/adventure/index.ts";
import type { Input } from "../../screen/input/index.ts";
import { targetsAt } from "./picking.ts";
import { FRAME } from "./projections.ts";
import type { Show } from "./show.ts";
import type { Api, Click } from "./types.ts";

/** Under the HUD's handlers and those of the game. */
const PRIORITY = { priority: -10 };

export type ClickHandlers = Set<(click: Click) => unknown>;

/** Hands clicks on the scene to `handlers`, and does the usual thing with those that none takes. */
export function listenToClicks(show: Show, stage: Api, handlers: ClickHandlers, paused: () => boolean): (() => void)[] {
  const { world, input } = show.deps;
  /** Whether the last single click found the player free. One who clicks through a script must not walk off after it. */
  let free = false;

  function hear({ x, y, target: entity, button, kind }: Input.PointerEvent, double: boolean, long: boolean): boolean {
    const at = { x, y };
    const [target, ...others] = targetsAt(world, entity, at);
    const onScene = target !== undefined || (entity !== undefined && entity === world.resolve(FRAME));
    if (paused() || !show.scene) return false;
    const idle = show.pacer.phase() === "idle";
    free = idle && (free || !double);
    if (!idle) return !long && (onScene || entity === undefined) && stage.advance();
    if (!onScene) return false;
    const click: Click = { target, others, point: stage.toScene(at), at, button, kind, double, long };
    if (double) stage.hurry();
    return [...handlers].reverse().some((handler) => handler(click) === true) || usual(click);
  }

  function usual({ target, point, button, double, long }: Click): boolean {
    if (double) return free && !target && button === "primary" && stage.walkTo(point, { hurry: true });
    if (long || button === "secondary") return target !== undefined && stage.perform(moveOf("look", target.id));
    if (button !== "primary") return false;
    if (!target) return stage.walkTo(point);
    return stage.perform(moveOf({ exit: "go", person: "talk", thing: "use" }[target.kind], target.id));
  }

  return [
    input.on("tap", (event) => hear(event, event.count > 1, false), PRIORITY),
    input.on("longPress", (event) => hear(event, false, true), PRIORITY),
  ];
}
