import type { TextTypes } from "../text/index.ts";
import type { FlexValues } from "./flex.ts";
import { closest, type Host, isPressable, type Node } from "./nodes.ts";
import type { UiState } from "./state.ts";
import { atLeast } from "./style.ts";
import type { Reading } from "./types.ts";

// A popup is written for one size of window and one pair of eyes. These bring it to the player's.

const hasText = (host: Host): boolean => host.tag === "text" || host.kids.some(hasText);

/** The player's needs, for a host inside a popup. */
export function readingOf({ reading }: UiState, host: Host): Reading | undefined {
  return reading && closest(host.parent, ({ props }) => props.popup) ? reading : undefined;
}

export function readableText(reading: Reading, style: TextTypes.ResolvedStyle): TextTypes.ResolvedStyle {
  const { textScale, leastText, contrast } = reading;
  const size = Math.max(style.size, leastText) * textScale;
  const strokeWidth = (style.strokeWidth * size) / style.size;
  if (!contrast) return { ...style, size, strokeWidth };
  // The outline is for text that stands on a picture.
  return { ...style, size, fill: contrast.text, stroke: contrast.paper, strokeWidth: Math.max(strokeWidth, size / 12) };
}

/** A box with no text in it keeps its colours, since they may be the puzzle. */
export function readableBox(
  { textScale, leastText, leastTap, contrast }: Reading,
  host: Host,
  given: FlexValues,
): FlexValues {
  const values = { ...given };
  const [pressable, lettered] = [isPressable(host), host.tag !== "text" && hasText(host)];
  if (host.parent?.props.popup) Object.assign(values, { maxWidth: given.maxWidth ?? "100%", fit: "contain" });
  if (lettered && (textScale > 1 || leastText > 0) && host.kids.some(({ tag }) => tag === "text")) {
    // A box that was cut to its label grows with it.
    if (pressable && typeof given.width === "number")
      Object.assign(values, { width: undefined, minWidth: given.width });
    if (typeof given.height === "number") Object.assign(values, { height: undefined, minHeight: given.height });
  }
  if (host.kids.length > 1 && leastText > 0 && given.direction === "row" && host.kids.every(isLabelledButton)) {
    Object.assign(values, { wrap: true, justify: given.justify ?? "center" });
  }
  if (pressable) {
    values.minWidth = atLeast(values.minWidth, leastTap);
    values.minHeight = atLeast(values.minHeight, leastTap);
  }
  if (contrast && lettered && given.fill !== undefined) {
    const { hover, focus, selected, active } = host.flags;
    const fill = pressable && (hover || focus || selected || active) ? contrast.lit : contrast.paper;
    Object.assign(values, { fill, fillAlpha: 1, stroke: contrast.text, strokeWidth: contrast.line });
  }
  return values;
}

const isLabelledButton = (host: Host): boolean => isPressable(host) && hasText(host);

/** Has the popups on show viewed and styled again. */
export function rereadPopups(ui: UiState): void {
  function reread(node: Node): void {
    if (node.kind === "host") ui.unstyled.add(node);
    else ui.unviewed.add(node);
    node.children.forEach(reread);
  }
  for (const host of ui.hosts) if (host.props.popup) reread(host);
}
