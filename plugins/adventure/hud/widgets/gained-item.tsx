/** @jsxImportSource inkgate */
import { literal } from "../../../screen/text/index.ts";
import { defineWidget } from "../mount.tsx";
import { HudGain } from "../resources.ts";
import type { Placing, Widget } from "../types.ts";

/** An item that the player has just come by, on its way into the inventory. */
export function gainedItem(placing: Placing = {}): Widget {
  return defineWidget({
    layer: 250,
    ...placing,
    from({ screen }) {
      const { item, at, flown } = screen.resource(HudGain);
      return item && { item, at, flown };
    },
    view: ({ item: { icon, name }, at, flown }, { look }) => (
      <column
        role={{ is: "decoration" }}
        style={{
          ...look.frame,
          stroke: look.accent,
          position: "absolute",
          reason: "flies to its slot",
          left: Math.round(at.x),
          top: Math.round(at.y),
          anchor: { x: 0.5, y: 0.5 },
          align: "center",
          padding: { x: look.px(5), y: look.px(3) },
          alpha: 1 - flown ** 3,
        }}
      >
        {icon !== undefined && <image texture={icon} style={{ width: look.px(24), height: look.px(24) }} />}
        <text
          key="gained"
          content={literal(name)}
          style={{ ...look.type(look.accent), wrap: look.px(110), align: "center" }}
        />
      </column>
    ),
  });
}
