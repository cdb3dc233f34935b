/** @jsxImportSource inkgate */

import { Viewport } from "../../screen/renderer/index.ts";
import { Button, defineWidget, type Hud } from "../hud/index.ts";
import type { Saves } from "../saves/index.ts";
import { StageView } from "../stage/index.ts";
import { message } from "./messages.ts";
import type { Api } from "./types.ts";

/** Over the end card, so that a player who has lost can rewind or load. */
const LAYER = 650;

/** The way into the menus for a mouse or a finger, in a corner of the scene. Keys have the action "menu". */
export function menuButton(menus: Api, saves: Saves.Api): Hud.Widget {
  return defineWidget({
    layer: LAYER,
    from({ screen, program, facts }) {
      const [{ rect, phase }, view] = [screen.resource(StageView), screen.resource(Viewport)];
      const lost = phase === "ended" && !program.goals.includes(String(facts.get(program.ending)));
      // A HUD that lies over the scene has its own controls along the top.
      const low = rect.height >= view.height && phase !== "menu";
      return { rect, low, undo: lost && menus.has("rewind") && saves.canRewind() };
    },
    view({ rect, low, undo }, { look, size }) {
      const { px } = look;
      const side = Math.max(px(16), look.tap);
      const style = { ...look.frame, fillAlpha: 0.85, minHeight: side };
      const corner = {
        left: rect.x + rect.width - px(2),
        top: low ? rect.y + rect.height - side - px(2) : rect.y + px(2),
        anchor: { x: 1, y: 0 },
      };
      // A preset can have a place for it, clear of the scene, as each has on a phone.
      const places = {
        wide: size.width < rect.width ? { right: 0 } : corner,
        portrait: { right: 0 },
        landscape: { left: 0, direction: "row-reverse" },
      } as const;
      const bar = <row style={{ width: px(8), height: px(1), fill: look.text }} />;
      return (
        <row
          style={{
            position: "absolute",
            reason: "in a corner of the scene",
            ...places[look.shape],
            gap: px(2),
          }}
        >
          {undo && (
            <Button
              key="menu:undo"
              look={look}
              text={message("rewind")}
              style={{ ...style, padding: { x: px(6) } }}
              onTap={() => void menus.open("rewind")}
            />
          )}
          <Button
            key="menu"
            look={look}
            label={message("menu")}
            focusable={false}
            style={{ ...style, width: side, gap: px(2) }}
            onTap={() => void menus.open("pause")}
          >
            {[bar, bar, bar]}
          </Button>
        </row>
      );
    },
  });
}
