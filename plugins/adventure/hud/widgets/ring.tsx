/** @jsxImportSource inkgate */
import type { Renderer } from "../../../screen/renderer/index.ts";
import type { TextTypes } from "../../../screen/text/index.ts";
import type { Ui } from "../../../screen/ui/index.ts";
import type { Look } from "../look.ts";

/** In view units: the whole, one button, and how far the buttons' middles stand from the centre. */
type Ring = Renderer.Size & { pill: Renderer.Size; across: number; down: number };

export function ringFor(look: Look, labels: readonly TextTypes.Content[]): Ring {
  const { px, tap } = look;
  const pill = {
    width: Math.max(px(38), tap, ...labels.map((label) => look.measure(label).width + px(8))),
    height: Math.max(look.line + px(7), tap),
  };
  const count = Math.max(4, labels.length);
  const [across, down] = [pill.width * (count === 4 ? 0.79 : 0.215 * count), pill.height * 0.297 * count];
  return { pill, across, down, width: Math.round(2 * across + pill.width), height: Math.round(2 * down + pill.height) };
}

/** Whether it can still be read and tapped once it has been shrunk into this size. */
export function fitsIn({ width, height, pill }: Ring, size: Renderer.Size, look: Look): boolean {
  const share = Math.min(1, size.width / width, size.height / height);
  return share * pill.height >= look.tap && share * (look.type().size ?? 0) >= look.leastText;
}

/** A disc with buttons around it, clockwise from the top. Each is made from the style that puts it in its place. */
export function ring(
  look: Look,
  { width, height, pill, across, down }: Ring,
  style: Ui.Style,
  buttons: readonly ((style: Ui.Style) => Ui.Element)[],
): Ui.Element {
  const { px } = look;
  const oval = (x: number, y: number, wide: number, tall: number): Ui.Style => ({
    ...look.frame,
    position: "absolute",
    reason: "on a ring",
    left: Math.round((width - wide) / 2 + x),
    top: Math.round((height - tall) / 2 + y),
    width: wide,
    height: tall,
    radius: tall / 2,
  });
  const disc = Math.round(2 * down + px(8));
  return (
    <column style={{ width, height, fit: "contain", ...style }}>
      <row style={{ ...oval(0, 0, disc, disc), fill: look.slot, fillAlpha: 0.94, strokeWidth: px(1) }} />
      <row style={{ ...oval(0, 0, px(4), px(4)), fill: look.accent, stroke: undefined }} />
      {buttons.map((button, index) => {
        const angle = (2 * Math.PI * index) / buttons.length;
        const place = oval(across * Math.sin(angle), -down * Math.cos(angle), pill.width, pill.height);
        return button({ ...place, fill: look.button });
      })}
    </column>
  );
}
