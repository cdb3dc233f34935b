import { literal } from "../text/index.ts";
import { jsx } from "./jsx.ts";
import { keeperOf } from "./local-state.ts";
import type { Host } from "./nodes.ts";
import type { Child } from "./props.ts";
import type { UiState } from "./state.ts";

export function fieldValue({ owner, props }: Host): string {
  const field = String(props.local);
  return String(keeperOf(owner, [field]).local[field] ?? "");
}

/** What is inside an `<input>`: its text or placeholder and, while it is typed in, the selection and the caret. */
export function fieldView({ text, caret, yoga }: UiState, host: Host): Child {
  const value = fieldValue(host);
  const style = { ...text.style(host.props.textStyle ?? "body"), wrap: "none", align: "left" } as const;
  const widthOf = (end: number): number => text.measure(literal(value.slice(0, end)), style).width - style.strokeWidth;
  const mark = (from: number, width: number, fillAlpha: number): Child =>
    jsx("spacer", {
      style: {
        position: "absolute",
        reason: "caret",
        left: from,
        width,
        top: 0,
        bottom: 0,
        fill: style.fill,
        fillAlpha,
      },
    });
  const [start, end] = caret?.host === host ? [widthOf(caret.start), widthOf(caret.end)] : [];
  const thickness = Math.max(1, Math.round(style.size / 16));
  const room =
    host.box.width - host.flex.getComputedPadding(yoga.EDGE_LEFT) - host.flex.getComputedPadding(yoga.EDGE_RIGHT);
  return jsx("row", {
    style: { shrink: 0, offsetX: room > 0 ? Math.min(0, room - (end ?? 0) - thickness) : 0 },
    children: [
      start !== undefined && end !== undefined && mark(start, end - start || thickness, end > start ? 0.3 : 1),
      jsx("text", {
        content: value === "" ? (host.props.placeholder ?? "") : literal(value),
        style: { ...style, shrink: 0, alpha: value === "" ? 0.55 : 1 },
      }),
    ],
  });
}
