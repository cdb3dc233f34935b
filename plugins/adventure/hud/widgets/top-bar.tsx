/** @jsxImportSource inkgate */
import type { Quantity } from "../../../../src/adventure/index.ts";
import { literal, type TextTypes } from "../../../screen/text/index.ts";
import { StageView } from "../../stage/index.ts";
import { defineWidget } from "../mount.tsx";
import type { Placing, Widget } from "../types.ts";
import { scoreOf, shownValue } from "./readings.ts";

export type TopBarOptions = Placing & {
  /** In place of the scene's title. */
  readonly title?: TextTypes.Content;
  /** A variable to show on the right, such as the time of day. */
  readonly time?: Quantity;
};

/** The scene's title, the score if the game awards any, and a variable. */
export function topBar({ title, time, ...placing }: TopBarOptions = {}): Widget {
  return defineWidget({
    box: { left: 0, top: 0, right: 0, height: 13 },
    ...placing,
    from: (read) => ({
      left: title ?? literal(read.words.scene(read.screen.resource(StageView).scene ?? "")),
      others: [scoreOf(read), time && shownValue(read, time)],
    }),
    view: ({ left, others }, { look }) => (
      <panel style={{ height: "100%", fill: look.panel }}>
        <row style={{ grow: 1, align: "center", justify: "between", gap: look.px(8), padding: { x: look.px(4) } }}>
          <row style={{ grow: 1, width: 0 }}>
            <text
              key="title"
              content={left}
              style={{ ...look.type(look.accent), wrap: "none", fit: "contain", origin: "topLeft" }}
            />
          </row>
          {others.map((content) => content && <text content={content} style={{ ...look.type(), wrap: "none" }} />)}
        </row>
        <row style={{ height: look.px(0.5), fill: look.border }} />
      </panel>
    ),
  });
}
