/** @jsxImportSource inkgate */
import { literal } from "inkgate";
import { defineWidget, StageTargets, StageView } from "inkgate/adventure/screen";

const [INK, PAPER] = [0x63394a, 0xf3dba6];

/** The map's lettering. It is text, and no part of the picture, so that it is translated. */
export const mapNames = defineWidget({
  layer: "scene",
  from: ({ screen }) =>
    screen.resource(StageView).scene !== "chart"
      ? undefined
      : screen.resource(StageTargets).all.filter(({ id }) => id !== "back"),
  view(places, { look }) {
    // An upright phone has room only for the least size of text, and for the longest name only over its house.
    const small = look.shape === "portrait";
    const type = {
      ...look.type(INK),
      stroke: PAPER,
      strokeWidth: look.px(0.8),
      ...(small && { size: look.leastText }),
    };
    return places.map(({ id, name, rect }) => {
      const over = small && id === "office";
      const place = { left: rect.x + rect.width / 2, top: rect.y + (over ? 0 : rect.height) };
      const anchor = { x: 0.5, y: over ? 1 : 0 };
      return (
        <text
          key={`place:${id}`}
          content={literal(name)}
          style={{ ...type, ...place, anchor, wrap: "none", position: "absolute", reason: "by its place" }}
        />
      );
    });
  },
});
