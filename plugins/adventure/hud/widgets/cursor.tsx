/** @jsxImportSource inkgate */
import { Pointer } from "../../../screen/input/index.ts";
import { literal } from "../../../screen/text/index.ts";
import { defineWidget } from "../mount.tsx";
import { HudState } from "../resources.ts";
import type { Placing, Widget } from "../types.ts";
import { heldItem, isIdle, sentenceOf } from "./readings.ts";

export type CursorOptions = Placing & {
  /** Also says what a click would do. */
  readonly sentence?: boolean;
};

/** What travels with the mouse: the item in hand. */
export function cursor({ sentence = false, ...placing }: CursorOptions = {}): Widget {
  return defineWidget({
    layer: "cursor",
    ...placing,
    from(read) {
      const pointer = read.screen.resource(Pointer);
      if (!isIdle(read) || !pointer.inside || pointer.device !== "mouse" || read.screen.resource(HudState).coin)
        return undefined;
      const item = heldItem(read);
      const name = item && item.icon === undefined ? literal(item.name) : undefined;
      const content = sentence ? sentenceOf(read) : name;
      return (item ?? content)
        ? { x: Math.round(pointer.x), y: Math.round(pointer.y), icon: item?.icon, content }
        : undefined;
    },
    view: ({ x, y, icon, content }, { look }) => (
      <column
        style={{
          position: "absolute",
          reason: "follows the pointer",
          left: x,
          top: y - look.px(6),
          anchor: { x: 0.5, y: 1 },
          align: "center",
          keepInside: look.px(1),
        }}
      >
        {icon !== undefined && <image texture={icon} style={{ width: look.px(18), height: look.px(18) }} />}
        {content && (
          <text key="pointed" content={content} style={{ ...look.outlined(look.hotspot), align: "center" }} />
        )}
      </column>
    ),
  });
}
