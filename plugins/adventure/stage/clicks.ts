import { moveOf } from "../../../src/adventure/index.ts";
import type { Input } from "../../screen/input/index.ts";
import { targetsAt } from "./picking.ts";
import { FRAME } from "./projections.ts";
import { StageTargets, StageView } from "./resources.ts";
import type { Show } from "./show.ts";
import type { Api, Click } from "./types.ts";

/** Under the HUD's handlers and those of the game. */
const PRIORITY = { priority: -10 };

export type ClickHandlers = Set<(click: Click) => unknown>;

/** Hands clicks on the scene to `handlers`, and does the usual thing with those that none takes. */
export function listenToClicks(show: Show, stage: Api, handlers: ClickHandlers, paused: () => boolean): (() => void)[] {
  const { world, input } = show.deps;
  /** What the last click that the hero acted on was for. A second one on it while they are busy is impatience. */
  let actedOn: string | undefined;
  /** Whether the last single click found the player free. Only then does the second of a double click walk. */
  let free = false;

  function hear({ x, y, target: entity, button, kind }: Input.PointerEvent, double: boolean, long: boolean): boolean {
    const at = { x, y };
    const [target, ...others] = targetsAt(world, entity, at);
    const onScene = target !== undefined || (entity !== undefined && entity === world.resolve(FRAME));
    if (paused() || !show.scene) return false;
    const click: Click = { target, others, point: stage.toScene(at), at, button, kind, double, long };
    const idle = show.pacer.phase() === "idle";
    free = idle && (free || !double);
    if (idle) return onScene && act(click);
    if (long || !(onScene || entity === undefined)) return false;
    if (stage.advance()) return true;
    const again = double || (target !== undefined && actedOn === `${show.scene.id} ${target.key}`);
    // By then the camera may have moved, and the target may be gone.
    const later = (): void => {
      const now = world.resource(StageTargets).all.find(({ key }) => key === target?.key);
      if (now || !target) act({ ...click, target: now, at: stage.toView(click.point) });
    };
    return onScene && !again && world.resource(StageView).scene === show.scene.id && stage.whenFree(later);
  }

  function act(click: Click): boolean {
    actedOn = `${show.scene?.id} ${click.target?.key}`;
    if (click.double) stage.hurry();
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
    input.on("longPress", (event) => !event.late && hear(event, false, true), PRIORITY),
    input.on("late", () => !paused() && stage.advance(), PRIORITY),
  ];
}
