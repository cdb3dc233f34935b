/** @jsxImportSource inkgate */

import { Pointer, usesKeys } from "../../screen/input/index.ts";
import type { TextTypes } from "../../screen/text/index.ts";
import type { Ui } from "../../screen/ui/index.ts";
import { worldPlugin } from "../../screen/world/index.ts";
import { Button, type ButtonProps } from "../hud/index.ts";
import type { Context, Screen } from "./types.ts";

/** Gives a screen's functions the types of its state and its result. */
export function defineScreen<State extends object = Record<never, never>, Result = never>(
  screen: Screen<State, Result>,
): Screen {
  return screen as Screen;
}

/** A button of a menu's size. With `primary` it stands out, and has the focus at first. */
export function MenuButton({ primary, style, ...props }: ButtonProps & { primary?: boolean }): Ui.Element {
  const { px, accent } = props.look;
  const size = { minHeight: px(16), padding: { x: px(6), y: px(1) } };
  const marked = primary && { stroke: accent, strokeWidth: px(0.5) };
  // Called, and not a tag, since a key reaches only one tag down.
  return Button({ autoFocus: primary, hinted: primary, ...props, style: { ...size, ...marked, ...style } });
}

export type PanelProps = {
  readonly ctx: Pick<Context, "look" | "text" | "require"> & { close(): void };
  readonly title: TextTypes.Content;
  /** In HUD units. A `tall` panel keeps one height, whatever is in it. */
  readonly width?: number;
  readonly tall?: boolean;
  /** Buttons for the bottom row. `back={false}` leaves out the one that closes the screen. */
  readonly footer?: Ui.Child;
  readonly back?: boolean;
  readonly children?: Ui.Child;
};

/** The box of a menu: a heading, what is given, and a row of buttons. With keys in use, it names them. */
export function MenuPanel({ ctx, title, width = 280, tall, footer, back = true, children }: PanelProps): Ui.Element {
  const { look, text } = ctx;
  const { px } = look;
  const { device } = ctx.require(worldPlugin).resource(Pointer);
  const box = {
    ...look.frame,
    width: Math.round((px(width) * look.line) / px(9)),
    maxWidth: "100%",
    shrink: 1,
    padding: px(6),
    gap: px(4),
  } as const;
  return (
    <column style={{ width: "100%", height: "100%", padding: px(4), align: "center", justify: "center" }}>
      <panel style={{ ...box, ...(tall && { height: px(look.shape === "portrait" ? 300 : 184) }) }}>
        <row style={{ align: "center", justify: "between", gap: px(6) }}>
          <text
            key="heading"
            role={{ is: "heading" }}
            content={title}
            style={{ ...look.type(look.accent, look.shape === "wide" ? 1.5 : 1.2), shrink: 1 }}
          />
          {usesKeys(device) && (
            <text
              key="help"
              role={{ is: "decoration" }}
              content={text("help")}
              style={{ ...look.type(look.muted), align: "right" }}
            />
          )}
        </row>
        {children}
        {(footer || back) && (
          <row style={{ gap: px(3), justify: "end", wrap: true }}>
            {footer}
            {back && (
              <MenuButton
                key="back"
                look={look}
                text={text("back")}
                style={{ minWidth: px(44) }}
                onTap={() => ctx.close()}
              />
            )}
          </row>
        )}
      </panel>
    </column>
  );
}
