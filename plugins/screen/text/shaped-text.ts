import type { Renderer } from "../renderer/index.ts";
import type { Stretch } from "./placement.ts";
import type { ResolvedStyle } from "./types.ts";

/** Text of one look. `shown` is the part of it that a typewriter has reached. */
type Piece = { text: string; shown: string; font: string; color: string };

/** `family` is a list of CSS font families. */
type Style = ResolvedStyle & { readonly family: string };

const css = (color: number): string => `#${color.toString(16).padStart(6, "0")}`;

/** Has the browser draw what the font's atlas lacks. */
export function paintShaped(
  stretches: readonly Stretch[],
  box: Renderer.Rect,
  style: Style,
  locale: string,
): Partial<Renderer.PaintedData> {
  // Marks and swashes reach out of their lines.
  const margin = Math.ceil(style.size / 2);
  const left = stretches.reduce((least, { x }) => Math.min(least, x), Number.POSITIVE_INFINITY) - margin;
  const right = stretches.reduce((most, { x, width }) => Math.max(most, x + width), left) + margin;
  const [x, y] = [Math.floor(left), Math.floor(box.y - margin)];
  return {
    x,
    y,
    width: Math.ceil(right - x),
    height: box.height + 2 * margin,
    paint(context) {
      // `lang` picks the Japanese or the Chinese form of a character that both write.
      Object.assign(context, { lang: locale, lineJoin: "round", lineWidth: 2 * style.strokeWidth });
      context.strokeStyle = css(style.stroke);
      for (const pass of style.strokeWidth > 0 ? (["strokeText", "fillText"] as const) : (["fillText"] as const)) {
        for (const stretch of stretches) paintStretch(context, stretch, piecesOf(stretch, style), pass);
      }
    },
  };
}

function piecesOf({ cells }: Stretch, style: Style): Piece[] {
  const pieces: Piece[] = [];
  for (const { cell, shown } of cells) {
    const { bold, italic, color: fill = style.fill } = cell.emphasis;
    const font = `${italic ? "italic " : ""}${bold ? 700 : 500} ${style.size}px ${style.family}`;
    const color = css(fill);
    if (pieces.at(-1)?.font !== font || pieces.at(-1)?.color !== color)
      pieces.push({ text: "", shown: "", font, color });
    const piece = pieces.at(-1) as Piece;
    piece.text += cell.text;
    if (shown) piece.shown += cell.text;
  }
  return pieces;
}

function paintStretch(
  context: CanvasRenderingContext2D,
  { x, y, width, rtl, lean }: Stretch,
  pieces: readonly Piece[],
  pass: "strokeText" | "fillText",
): void {
  context.save();
  context.direction = rtl ? "rtl" : "ltr";
  const widths = pieces.map(({ text, font }) => Object.assign(context, { font }).measureText(text).width);
  const natural = widths.reduce((sum, one) => sum + one, 0);
  const drawn = Math.min(natural, width);
  context.translate(x + (width - drawn) * lean + (rtl ? drawn : 0), y);
  context.scale(natural > 0 ? drawn / natural : 1, 1);
  for (const [index, { shown, font, color }] of pieces.entries()) {
    Object.assign(context, { font, fillStyle: color })[pass](shown, 0, 0);
    context.translate((rtl ? -1 : 1) * (widths[index] ?? 0), 0);
  }
  context.restore();
}
