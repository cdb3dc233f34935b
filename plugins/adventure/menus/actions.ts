import { inputPlugin } from "../../screen/input/index.ts";
import { uiPlugin } from "../../screen/ui/index.ts";
import { worldPlugin } from "../../screen/world/index.ts";
import { StageView } from "../stage/index.ts";
import type { Deps } from "./deps.ts";
import type { Api, Context, Screen } from "./types.ts";

/** What moves the focus and presses. Every screen gets these. */
const NAVIGATION = ["up", "down", "left", "right", "next", "previous", "confirm", "alternate"];

type Front = () => { screen: Screen | undefined; ctx: Context } | undefined;

/** Gives the front screen its actions and keeps all others from the game, or opens the pause menu. */
export function listenToActions({ require }: Deps, menus: Api, front: Front): void {
  const [input, ui, world] = [require(inputPlugin), require(uiPlugin), require(worldPlugin)];

  input.on(
    "action",
    ({ action, repeat }) => {
      const { screen, ctx } = front() ?? {};
      if (!ctx) return false;
      if (!screen) return true;
      const hear = screen.actions && Object.hasOwn(screen.actions, action) ? screen.actions[action] : undefined;
      if (!hear && NAVIGATION.includes(action)) {
        world.flush();
        return false;
      }
      if (!hear && action !== "cancel") return false;
      return repeat || (hear ? hear(ctx) : ctx.close()) !== false;
    },
    { priority: 300 },
  );
  // Under the screens' own focus, and over the game's handlers. A way back that no screen wants is the device's to take.
  input.on("action", ({ action }) => front() !== undefined && action !== "cancel" && action !== "menu", {
    priority: 90,
  });

  // During a script the HUD takes a tap on any widget for the next line, so the menu's button hears of it first.
  input.on(
    "tap",
    ({ target, button }) => {
      const { projection, key } = (target !== undefined && world.addressOf(target)) || {};
      if (projection !== "hud.menuButton" || key !== "menu" || button !== "primary") return false;
      void menus.open("pause");
      return true;
    },
    { priority: 300 },
  );

  // After the HUD has had its chance to put an item away, and before Escape would only drop the focus.
  input.on(
    "action",
    ({ action, repeat }) => {
      if (front() || !menus.has("pause")) return false;
      const free = (): boolean => ui.popups().length === 0 && world.resource(StageView).phase !== "flow";
      if (action !== "menu" && !(action === "cancel" && input.isDown("menu") && free())) return false;
      if (!repeat) void menus.open("pause");
      return true;
    },
    { priority: 120 },
  );
}
