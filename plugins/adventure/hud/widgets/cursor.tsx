/** @jsxImportSource inkgate */
import { Pointer } from "../../../screen/input/index.ts";
import { clearOf } from "../../../screen/renderer/index.ts";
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
        ? {
            x: Math.round(pointer.x),
            y: Math.round(pointer.y),
            icon: item?.icon,
            content,
            captions: read.hud.captions(),
          }
        : undefined;
    },
    view({ x, y, icon, content, captions }, { look, size }) {
      const text = content ? look.measure(content, size.width) : { width: 0, height: 0 };
      const [width, height] = [text.width + look.px(2), text.height + look.px(icon === undefined ? 2 : 20)];
      const wanted = {
        x: Math.max(0, Math.min(x - width / 2, size.width - width)),
        y: y - look.px(6) - height,
        width,
        height,
      };
      // It keeps off the names on placeholder art, and off the pointer.
      const pointer = { x, y: y - look.px(6), width: 1, height: look.px(12) };
      const box = (content && clearOf(wanted, [...captions, pointer], { y: 0, height: size.height })) || wanted;
      return (
        <column
          style={{
            position: "absolute",
            reason: "follows the pointer",
            left: x,
            top: Math.round(box.y + height),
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
      );
    },
  });
}
