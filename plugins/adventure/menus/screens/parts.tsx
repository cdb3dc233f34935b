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

export function Prose({
  look,
  content,
  fill,
}: {
  look: Hud.Look;
  content: TextTypes.Content;
  fill?: number;
}): Ui.Element {
  return <text content={content} style={look.type(fill)} />;
}
