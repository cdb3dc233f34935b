/** @jsxImportSource inkgate */
import { Shape } from "../../renderer/index.ts";
import { StageTargets, StageView } from "../../stage/index.ts";
import { literal } from "../../text/index.ts";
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
          {shown.map(({ key, name, rect }) => (
            <text
              key={`hotspot:${key}`}
              content={literal(name)}
              style={{
                ...look.outlined(),
                ...place,
                left: Math.round(rect.x + rect.width / 2 - scene.x),
                top: Math.round(rect.y - scene.y),
                anchor: { x: 0.5, y: 1 },
                fit: "contain",
              }}
            />
          ))}
        </column>
      );
    },
  });
}
