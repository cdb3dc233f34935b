/** @jsxImportSource inkgate */

import type { TextTypes } from "../../../screen/text/index.ts";
import type { Ui } from "../../../screen/ui/index.ts";
import type { Hud } from "../../hud/index.ts";
import { MenuButton } from "../frame.tsx";
import type { Context } from "../types.ts";

type ListProps = { look: Hud.Look; follow?: boolean; autoFocus?: boolean; children?: Ui.Child };

/** The part of a panel that takes the room that is left, and scrolls. */
export function List({ look, children, ...props }: ListProps): Ui.Element {
  const style = { grow: 1, gap: look.px(2), padding: { right: look.px(4) }, margin: { right: -look.px(4) } };
  return (
    <scroll key="list" bar={look.accent} style={style} {...props}>
      {children}
    </scroll>
  );
}

type ProseProps = { look: Hud.Look; content: TextTypes.Content; fill?: number };

export function Prose({ look, content, fill }: ProseProps): Ui.Element {
  return <text content={content} style={look.type(fill)} />;
}

type RowActionProps = {
  ctx: Pick<Context, "look" | "text" | "task">;
  /** The key of its message, and the id and the name of what it acts on. */
  action: string;
  on: { id: string; name: string };
  style: Ui.Style;
  disabled?: boolean;
  work(): unknown;
};

/** A button beside a row of a list. A screen reader hears which row. */
export function rowAction({
  ctx: { look, text, task },
  action,
  on,
  style,
  disabled,
  work,
}: RowActionProps): Ui.Element {
  const label = text("actOn", { action: text(action), name: on.name });
  const key = `${action.replace("profiles.", "")}:${on.id}`;
  return (
    <MenuButton key={key} {...{ look, label, style }} text={text(action)} state={{ disabled }} onTap={task(work)} />
  );
}

/** A question in a small box, over its buttons. */
export function Prompt({ look, content, children }: ProseProps & { children: Ui.Child }): Ui.Element {
  const { px } = look;
  const size = { width: (px(190) * look.line) / px(9), maxWidth: "96%", padding: px(10), gap: px(10) } as const;
  return (
    <panel style={{ ...look.frame, ...size, stroke: look.accent, fit: "contain" }}>
      <text key="heading" role={{ is: "heading" }} content={content} style={{ ...look.type(), align: "center" }} />
      <row style={{ gap: px(4), justify: "center", wrap: true }}>{children}</row>
    </panel>
  );
}
