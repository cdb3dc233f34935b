/** @jsxImportSource inkgate */
import { centreOf } from "../../../src/geometry/index.ts";
import { Pointer } from "../../screen/input/index.ts";
import type { Renderer } from "../../screen/renderer/index.ts";
import { literal, type TextTypes } from "../../screen/text/index.ts";
import type { Ui } from "../../screen/ui/index.ts";
import { defineWidget, type Hud } from "../hud/index.ts";
import { StageTargets, StageView } from "../stage/index.ts";
import { stepsIn } from "./regions.ts";

type Spot = {
  key: string;
  at: Renderer.Point;
  label: TextTypes.Content;
  use(at: Renderer.Point, secondary: boolean): void;
};

/** In HUD units. */
const SIDE = 12;

function spotsOf({ screen, hud, words, adventure, stage, facts }: Hud.Reader, scene: string): Spot[] {
  // What a press would do goes by the verb and the item in hand.
  screen.watch(() => hud.state().verb);
  screen.watch(() => hud.state().held);
  const targets = screen.resource(StageTargets).all.map((target): Spot => {
    const [{ x, y, width, height }, offer] = [target.rect, hud.offer(target)];
    return {
      key: target.key,
      at: { x: x + width / 2, y: y + height / 2 },
      label: offer.does === "move" ? words.sentence(offer.move) : literal(target.name),
      use: (at, secondary) => hud.activate(target, { at, secondary }),
    };
  });
  const steps = stepsIn({ adventure, stage, words }, scene, facts).map(({ region, move, label }): Spot => {
    return { key: `region:${region.id}`, at: stage.toView(centreOf(region.area)), label, use: () => hud.perform(move) };
  });
  return [...targets, ...steps].sort((a, b) => a.at.x - b.at.x);
}

/** Brings each spot inside the scene's part of the view, and clear of the others, so that the arrows reach them all. */
function arranged(spots: readonly Spot[], { x, y, width, height }: Renderer.Rect, side: number): Spot[] {
  const within = (value: number, from: number, length: number): number =>
    Math.round(Math.max(from + side, Math.min(from + length - side, value)));
  const placed: Spot[] = [];
  for (const spot of spots) {
    const at = { x: within(spot.at.x, x, width), y: within(spot.at.y, y, height) };
    const inwards = at.x > x + width / 2 ? -side : side;
    while (placed.some((other) => Math.abs(other.at.x - at.x) < side && Math.abs(other.at.y - at.y) < side))
      at.x += inwards;
    placed.push({ ...spot, at });
  }
  return placed;
}

/** While keys or a gamepad are in use, each thing, person and exit has a mark that takes the focus. */
export function spots(): Hud.Widget {
  return defineWidget({
    layer: 50,
    from(read) {
      const { device } = read.screen.resource(Pointer);
      if (device !== "keyboard" && device !== "gamepad") return undefined;
      const { scene, rect, phase } = read.screen.resource(StageView);
      return phase === "flow" ? undefined : { all: spotsOf(read, scene ?? ""), rect, idle: phase === "idle" };
    },
    view({ all, rect, idle }, { look }) {
      const { px } = look;
      const side = px(SIDE);
      const round = (size: number): Ui.Style => ({ width: size, height: size, radius: size / 2 });
      const place = { position: "absolute", reason: "marks a target" } as const;
      // They stay through a script, unseen, so that the focus is where it was afterwards.
      return (
        <layer style={{ alpha: idle ? 1 : 0 }}>
          {arranged(all, rect, side).map(({ key, at, label, use }) => (
            <button
              key={`spot:${key}`}
              label={label}
              onTap={() => use(at, false)}
              onSecondaryTap={() => use(at, true)}
              style={{
                ...place,
                ...round(side),
                left: at.x - side / 2,
                top: at.y - side / 2,
                is: { focus: { stroke: look.hotspot, strokeWidth: px(1.5), fill: look.outline, fillAlpha: 0.6 } },
              }}
            >
              <row style={{ ...round(px(5)), fill: look.hotspot, stroke: look.outline, strokeWidth: px(0.5) }} />
              <row
                style={{
                  ...look.frame,
                  ...place,
                  left: side / 2,
                  top: -px(2),
                  anchor: { x: 0.5, y: 1 },
                  padding: { x: px(3), y: px(1) },
                  keepInside: px(2),
                  alpha: 0,
                  is: { focus: { alpha: 1 } },
                }}
              >
                <text content={label} style={{ ...look.type(), wrap: px(160), shrink: 0, align: "center" }} />
              </row>
            </button>
          ))}
        </layer>
      );
    },
  });
}
