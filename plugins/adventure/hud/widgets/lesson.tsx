/** @jsxImportSource inkgate */
import { Pointer, usesKeys } from "../../../screen/input/index.ts";
import { StageView } from "../../stage/index.ts";
import { message } from "../messages.ts";
import { defineWidget } from "../mount.tsx";
import type { Placing, Widget } from "../types.ts";
import { heldItem } from "./readings.ts";
import { buttonsOver } from "./scene-buttons.ts";

export type LessonOptions = Placing & {
  /** Fills the widget's box, and does not lie over the scene. */
  readonly docked?: boolean;
};

/** Says how a control works, when it is first of use. It takes no input. */
export function lesson({ docked = false, ...placing }: LessonOptions = {}): Widget {
  return defineWidget({
    ...placing,
    from(read) {
      const { screen, hud } = read;
      const name = screen.watch(() => hud.state().lesson);
      if (!name) return undefined;
      const byKeys = name === "hotspots" && usesKeys(screen.resource(Pointer).device);
      const params = { ...hud.keys(), item: heldItem(read)?.name ?? "" };
      return {
        content: message(byKeys ? "lesson.hotspotKeys" : `lesson.${name}`, params),
        scene: screen.resource(StageView).rect,
      };
    },
    view({ content, scene }, { look, size }) {
      const { px } = look;
      const note = { ...look.frame, stroke: look.accent, padding: { x: px(6), y: px(3) }, justify: "center" } as const;
      const text = <text key="tip" content={content} style={{ ...look.type(), align: "center" }} />;
      if (docked) return <column style={{ ...note, grow: 1 }}>{text}</column>;
      const [{ x, y, width }, [buttons]] = [scene, buttonsOver(scene, size, look)];
      const [clear, top] =
        buttons?.width === width ? [px(3), y + buttons.height] : [buttons?.width ?? px(3), y + px(3)];
      const place = { position: "absolute", reason: "at the scene's top", left: x, top, width } as const;
      return (
        <column style={{ ...place, align: "center", padding: { x: clear } }}>
          <column style={note}>{text}</column>
        </column>
      );
    },
  });
}
