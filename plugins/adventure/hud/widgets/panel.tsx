/** @jsxImportSource inkgate */
import { defineWidget } from "../mount.tsx";
import type { Placing, Widget } from "../types.ts";

export type PanelOptions = Placing & {
  /** By default the theme's. */
  readonly fill?: number;
  /** The one side that has a border. By default all have. */
  readonly edge?: "left" | "top" | "right" | "bottom";
};

/** A backdrop for other widgets. Clicks do not pass through it. */
export function panel({ fill, edge, ...placing }: PanelOptions = {}): Widget {
  const direction = ({ left: "row", top: "column", right: "row-reverse", bottom: "column-reverse" } as const)[
    edge ?? "top"
  ];
  const across = direction.startsWith("row") ? "width" : "height";
  return defineWidget({
    layer: "panel",
    ...placing,
    view: (_, { look }) => (
      <panel
        style={{ ...(!edge && look.frame), grow: 1, direction, fill: fill ?? look.panel, nineSlice: look.frameImage }}
      >
        {edge && !look.frameImage && <row style={{ [across]: look.px(0.5), fill: look.border }} />}
      </panel>
    ),
  });
}
