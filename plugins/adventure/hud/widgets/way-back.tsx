/** @jsxImportSource inkgate */
import { moveOf } from "../../../../src/adventure/index.ts";
import { literal } from "../../../screen/text/index.ts";
import { isPlainWayBack, StageTargets, StageView } from "../../stage/index.ts";
import { Button } from "../controls.tsx";
import { defineWidget } from "../mount.tsx";
import type { Placing, Widget } from "../types.ts";
import { alphaOf, isIdle } from "./readings.ts";

/** The button that closes a close-up whose way back is not in its picture. */
export function wayBack(placing: Placing = {}): Widget {
  return defineWidget({
    ...placing,
    from(read) {
      const { scene: id, rect } = read.screen.resource(StageView);
      const scene = read.program.scenes.get(id ?? "");
      if (!scene?.closeUp) return undefined;
      const plain = [...scene.exits.values()].find((exit) => isPlainWayBack(scene, exit));
      const target = read.screen.resource(StageTargets).all.find(({ key }) => key === `exit:${plain?.id}`);
      return target && { id: target.id, name: target.name, rect, idle: isIdle(read) };
    },
    view: ({ id, name, rect, idle }, { look, hud }) => (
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
          reason: "lies on its exit",
          left: Math.round(rect.x + rect.width / 2),
          top: Math.round(rect.y + rect.height - look.px(2)),
          anchor: { x: 0.5, y: 1 },
          minHeight: look.line + look.px(5),
          padding: { x: look.px(10) },
          alpha: alphaOf(idle),
        }}
        onTap={() => hud.perform(moveOf("go", id))}
      />
    ),
  });
}
