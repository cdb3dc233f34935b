/** @jsxImportSource inkgate */
import { clearOf, type Renderer, Shape } from "../../../screen/renderer/index.ts";
import { literal } from "../../../screen/text/index.ts";
import { StageTargets, StageView } from "../../stage/index.ts";
import { defineWidget } from "../mount.tsx";
import { HudState } from "../resources.ts";
import type { Placing, Widget } from "../types.ts";
import { isIdle } from "./readings.ts";

/** Outlines and names all that can be clicked, while the player has asked for that. */
export function hotspots(placing: Placing = {}): Widget {
  return defineWidget({
    layer: "scene",
    ...placing,
    from(read) {
      const { screen } = read;
      if (!screen.resource(HudState).hotspots || !isIdle(read)) return undefined;
      return { targets: screen.resource(StageTargets).all, scene: screen.resource(StageView).rect };
    },
    view({ targets, scene }, { look }) {
      const place = { position: "absolute", reason: "marks a target" } as const;
      const shown = targets.filter(({ rect: { x, y, width, height } }) => {
        return x + width > scene.x && x < scene.x + scene.width && y + height > scene.y && y < scene.y + scene.height;
      });
      const paint = { fill: look.hotspot, fillAlpha: 0.14, stroke: look.hotspot, strokeWidth: look.px(0.5) };
      const type = look.outlined();
      const labels: Renderer.Rect[] = [];
      for (const { name, rect } of shown) {
        const text = look.measure(literal(name), scene.width);
        const [width, height] = [text.width + look.px(2), text.height + look.px(2)];
        const x = Math.max(0, Math.min(rect.x + (rect.width - width) / 2 - scene.x, scene.width - width));
        const wanted = { x, y: Math.max(0, rect.y - scene.y - height), width, height };
        labels.push(clearOf(wanted, labels, { y: 0, height: scene.height }) ?? wanted);
      }
      return (
        <column
          style={{
            ...place,
            left: scene.x,
            top: scene.y,
            width: scene.width,
            height: scene.height,
            overflow: "hidden",
          }}
        >
          {shown.map(({ points }) => (
            <row
              style={{ ...place, left: -scene.x, top: -scene.y }}
              components={[Shape({ kind: "polygon", points, ...paint })]}
            />
          ))}
          {shown.map(({ key, name, rect }, at) => (
            <text
              key={`hotspot:${key}`}
              content={literal(name)}
              style={{
                ...type,
                ...place,
                left: Math.round(rect.x + rect.width / 2 - scene.x),
                top: Math.round(labels[at]?.y ?? 0),
                anchor: { x: 0.5, y: 0 },
                fit: "contain",
              }}
            />
          ))}
        </column>
      );
    },
  });
}
