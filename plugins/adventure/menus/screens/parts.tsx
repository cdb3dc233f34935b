/** @jsxImportSource inkgate */

import type { TextTypes } from "../../../screen/text/index.ts";
import type { Ui } from "../../../screen/ui/index.ts";
import type { Hud } from "../../hud/index.ts";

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
