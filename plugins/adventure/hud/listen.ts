import { moveOf } from "../../../src/adventure/index.ts";
import { Pointer } from "../../screen/input/index.ts";
import type { World } from "../../screen/world/index.ts";
import { StageView } from "../stage/index.ts";
import type { Deps } from "./deps.ts";
import { Stepped } from "./resources.ts";
import type { Api } from "./types.ts";

/** Ahead of the screens, which let no gesture through. */
const FIRST = { priority: 150 };
/** A touchpad sends a stream of small turns. So many view heights of them make a step. */
const WHEEL_STEP = 0.08;

/** Turns clicks on the scene, keys and the wheel into the HUD's actions. */
export function listenToPlayer({ adventure, flow, world, input, time, ui, stage }: Deps, hud: Api): void {
  const phase = (): string => world.resource(StageView).phase;
  input.defineActions({ hotspots: ["F1", "H", "Pad:Y"], inventory: ["I", "Pad:Back"], skip: ["Backspace", "Pad:RT"] });

  stage.onClick(({ target, others, at, button, long, double }) => {
    const secondary = long || button === "secondary";
    // Quick clicks on the floor are the stage's, so that they keep the hero going in a scene that scrolls.
    if (double) return target !== undefined;
    if (button === "middle") return true;
    hud.set({ drawer: false, hotspots: long && !target });
    if (target) hud.activate(target, { secondary, at, others });
    // An item stays in hand through a walk, which is how a wide scene is scrolled.
    else if (secondary || hud.state().held === undefined) hud.cancel();
    return target !== undefined || secondary;
  });

  const toggle = (field: "hotspots" | "drawer"): true => {
    hud.set({ [field]: !hud.state()[field] });
    return true;
  };
  function closeCloseUp(): boolean {
    const scene = adventure.program.scenes.get(world.resource(StageView).scene ?? "");
    const exit = scene?.closeUp && [...scene.exits.values()].find(({ to }) => to === "back");
    return !!exit && phase() === "idle" && hud.perform(moveOf("go", exit.id));
  }
  const actions = new Map<string, () => boolean>([
    ["cancel", () => hud.cancel() || closeCloseUp()],
    ["confirm", () => phase() === "script" && stage.advance()],
    ["skip", stage.skip],
    ["hotspots", () => toggle("hotspots")],
    ["inventory", () => toggle("drawer")],
  ]);
  const unobstructed = (): boolean => ui.popups().length === 0 && !time.isPaused();
  input.on(
    "action",
    ({ action, repeat }) => actions.has(action) && !repeat && unobstructed() && actions.get(action)?.(),
    FIRST,
  );
  input.on("longPress", () => phase() === "script" && unobstructed() && stage.skip(), FIRST);

  input.on("key", ({ binding, repeat }) => {
    const waiting = adventure.waiting();
    if (waiting?.op !== "menu" || waiting.question || !/^[1-9]$/.test(binding) || repeat || !unobstructed())
      return false;
    const choice = adventure.referee.moves(waiting, adventure.facts())[Number(binding) - 1];
    return choice !== undefined && flow.gate.answer(choice);
  });

  // The bands are as good a place to click a line away as the scene is.
  const isWidget = (entity: World.Entity | undefined): boolean =>
    entity !== undefined &&
    (world.addressOf(entity)?.projection.startsWith("hud.") || isWidget(world.parentOf(entity)));
  input.on("tap", ({ target }) => phase() === "script" && isWidget(target) && stage.advance(), FIRST);

  const stepperAt = (entity: World.Entity | undefined): ((by: number) => void) | undefined =>
    entity === undefined ? undefined : (world.get(entity, Stepped)?.step ?? stepperAt(world.parentOf(entity)));
  let turned = 0;
  input.on(
    "wheel",
    ({ target, dx, dy }) => {
      const step = stepperAt(target);
      if (!step) return false;
      turned += (dy || dx) / adventure.program.view[1];
      if (Math.abs(turned) < WHEEL_STEP) return true;
      step(Math.sign(turned));
      turned = 0;
      return true;
    },
    FIRST,
  );
  input.on("swipe", ({ target, direction }) => {
    const step = stepperAt(target);
    step?.(direction === "up" || direction === "left" ? 1 : -1);
    return step !== undefined;
  });

  time.onFrame("animate", () => {
    const [{ coin, held, drawer }, { over, device }] = [hud.state(), world.resource(Pointer)];
    if (coin && phase() !== "idle") hud.cancel();
    // The drawer gets out of the way of an item that is carried out of it.
    if (drawer && held !== undefined && device === "mouse" && !isWidget(over)) hud.set({ drawer: false });
  });
}
