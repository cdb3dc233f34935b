/** @jsxImportSource inkgate */
import { literal } from "inkgate";
import { defineWidget, StageTargets, StageView } from "inkgate/adventure/screen";

/** The map's lettering. It is text, and no part of the picture, so that it is translated. */
export const mapNames = defineWidget({
  layer: "scene",
  from: ({ screen }) =>
    screen.resource(StageView).scene !== "chart"
      ? undefined
      : screen
          .resource(StageTargets)
          .all.filter(({ id }) => id !== "back")
          .map(({ name, rect }) => ({ name, left: rect.x + rect.width / 2, top: rect.y + rect.height })),
  view: (places, { look }) => (
    <column style={{ grow: 1 }}>
      {places.map(({ name, ...at }) => (
        <text
          content={literal(name)}
          style={{
            ...look.type(0x63394a),
            position: "absolute",
            reason: "under its place",
            ...at,
            anchor: { x: 0.5, y: 0 },
          }}
        />
      ))}
    </column>
  ),
});
