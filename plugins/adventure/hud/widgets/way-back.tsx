/** @jsxImportSource inkgate */
import { moveOf } from "../../../../src/adventure/index.ts";
import type { Renderer } from "../../../screen/renderer/index.ts";
import { literal } from "../../../screen/text/index.ts";
import type { Ui } from "../../../screen/ui/index.ts";
import { isPlainWayBack, StageTargets, StageView } from "../../stage/index.ts";
import { Button } from "../controls.tsx";
import type { Look } from "../look.ts";
import { defineWidget } from "../mount.tsx";
import type { Placing, Widget } from "../types.ts";
import { alphaOf, isIdle } from "./readings.ts";

/** The middle of the lower edge, which is where its exit lies, and then the corners. */
const ANCHORS = [
  { x: 0.5, y: 1 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: 0, y: 0 },
];

/** On a phone the button is large beside the picture, so it goes where it hides the least of anything else, or of a name under that. */
function placeOf(look: Look, name: string, frame: Renderer.Rect, others: readonly Renderer.Rect[]): Ui.Style {
  const [width, height] = [look.measure(literal(name)).width + look.px(20), Math.max(look.tap, look.line + look.px(5))];
  const margin = look.px(2);
  const overlap = (from: number, size: number, otherFrom: number, otherSize: number): number =>
    Math.max(0, Math.min(from + size, otherFrom + otherSize) - Math.max(from, otherFrom)) / otherSize;
  const places = ANCHORS.map((anchor) => {
    const left = Math.round(frame.x + margin + (frame.width - 2 * margin) * anchor.x);
    const top = Math.round(frame.y + margin + (frame.height - 2 * margin) * anchor.y);
    const [x, y] = [left - width * anchor.x, top - height * anchor.y];
    const shares = others.map(
      (other) => overlap(x, width, other.x, other.width) * overlap(y, height, other.y, other.height + look.line),
    );
    return { style: { left, top, anchor }, hidden: Math.max(0, ...shares) };
  });
  return places.reduce((best, place) => (place.hidden < best.hidden ? place : best)).style;
}

/** The button that closes a close-up whose way back is not in its picture. */
export function wayBack(placing: Placing = {}): Widget {
  return defineWidget({
    ...placing,
    from(read) {
      const { scene: id, rect } = read.screen.resource(StageView);
      const scene = read.program.scenes.get(id ?? "");
      if (!scene?.closeUp) return undefined;
      const plain = [...scene.exits.values()].find((exit) => isPlainWayBack(scene, exit));
      const { all } = read.screen.resource(StageTargets);
      const target = all.find(({ key }) => key === `exit:${plain?.id}`);
      const others = all.filter(({ key }) => key !== target?.key).map((other) => other.rect);
      return target && { id: target.id, name: target.name, rect, others, idle: isIdle(read) };
    },
    view: ({ id, name, rect, others, idle }, { look, hud }) => (
      <Button
        key="wayBack:go"
        look={look}
        text={literal(name)}
        oneLine
        // Keys reach it through the mark on its exit.
        focusable={false}
        style={{
          ...look.frame,
          position: "absolute",
          reason: "lies on the picture",
          ...placeOf(look, name, rect, others),
          minHeight: look.line + look.px(5),
          padding: { x: look.px(10) },
          alpha: alphaOf(idle),
        }}
        onTap={() => hud.perform(moveOf("go", id))}
      />
    ),
  });
}
