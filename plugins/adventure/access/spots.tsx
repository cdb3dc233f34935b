/** @jsxImportSource inkgate */
import { centreOf } from "../../../src/geometry/index.ts";
import { Pointer, usesKeys } from "../../screen/input/index.ts";
import { clearOf, type Renderer } from "../../screen/renderer/index.ts";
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

/** In HUD units: a mark, and the dot that shows of it until it has the focus. */
const [SIDE, DOT] = [12, 5];

function spotsOf({ screen, hud, words, adventure, stage, facts, program }: Hud.Reader, scene: string): Spot[] {
  // What a press would do goes by the verb and the item in hand.
  screen.watch(() => hud.state().verb);
  screen.watch(() => hud.state().held);
  // In a close-up the middle of a thing is what has to be read: a digit, a word, a sign.
  const down = program.scenes.get(scene)?.closeUp ? 0 : 0.5;
  const targets = screen.resource(StageTargets).all.map((target): Spot => {
    const [{ x, y, width, height }, offer] = [target.rect, hud.offer(target)];
    return {
      key: target.key,
      at: { x: x + width / 2, y: y + height * down },
      label: offer.does === "move" ? words.sentence(offer.move) : literal(target.name),
      use: (at, secondary) => hud.activate(target, { at, secondary }),
    };
  });
  const steps = stepsIn({ adventure, stage, words }, scene, facts).map(({ region, move, label }): Spot => {
    return { key: `region:${region.id}`, at: stage.toView(centreOf(region.area)), label, use: () => hud.perform(move) };
  });
  return [...targets, ...steps].sort((a, b) => a.at.x - b.at.x);
}

function clearOfCaptions(all: Spot[], captions: Renderer.Rect[], frame: Renderer.Rect, side: number): Spot[] {
  return all.map((spot) => {
    const dot = { x: spot.at.x - side / 2, y: spot.at.y - side / 2, width: side, height: side };
    return { ...spot, at: { x: spot.at.x, y: (clearOf(dot, captions, frame) ?? dot).y + side / 2 } };
  });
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
      if (!usesKeys(read.screen.resource(Pointer).device)) return undefined;
      const { scene, rect, phase } = read.screen.resource(StageView);
      if (phase === "flow") return undefined;
      return { all: spotsOf(read, scene ?? ""), rect, captions: read.hud.captions(), idle: phase === "idle" };
    },
    view({ all, rect, captions, idle }, { look }) {
      const { px } = look;
      const side = px(SIDE);
      const round = (size: number): Ui.Style => ({ width: size, height: size, radius: size / 2 });
      const place = { position: "absolute", reason: "marks a target" } as const;
      // They stay through a script, unseen, so that the focus is where it was afterwards.
      return (
        <layer style={{ alpha: idle ? 1 : 0 }}>
          {arranged(clearOfCaptions(all, captions, rect, px(DOT)), rect, side).map(({ key, at, label, use }) => (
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
              <row style={{ ...round(px(DOT)), fill: look.hotspot, stroke: look.outline, strokeWidth: px(0.5) }} />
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
