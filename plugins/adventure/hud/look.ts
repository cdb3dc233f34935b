import type { Program } from "../../../src/adventure/index.ts";
import type { Ui } from "../../screen/ui/index.ts";
import type { Theme } from "./themes.ts";

/** The view that HUD units are the pixels of. */
const [WIDTH, HEIGHT] = [320, 180];
/** The tallest view that is taken for pixel art once it has pictures, unless the game says otherwise. */
const MOST_PIXEL_ROWS = 400;

export type Metrics = {
  /** View units to a HUD unit. */
  readonly unit: number;
  readonly pixelArt: boolean;
};

/** A theme at the size of a game's view: all that a widget or a menu needs to match the HUD. */
export type Look = Theme & {
  /** A length in HUD units, as whole view units. */
  px(length: number): number;
  /** A text style in a colour, by default the theme's, and at a multiple of the usual size. */
  type(fill?: number, times?: number): Ui.TextElementStyle;
  /** The same with an outline, for text that stands on the scene. */
  outlined(fill?: number, times?: number): Ui.TextElementStyle;
  /** The style of a box with a border. */
  readonly frame: Ui.Style;
};

export function metricsOf({ view, spec, scenes, cast }: Program): Metrics {
  const hasArt = (): boolean =>
    [...scenes.values()].some((scene) => scene.spec.background) || [...cast.values()].some((who) => who.spec.sprite);
  const pixelArt = spec.pixelArt ?? (view[1] <= MOST_PIXEL_ROWS && hasArt());
  const unit = Math.min(view[0] / WIDTH, view[1] / HEIGHT);
  return { pixelArt, unit: pixelArt && unit >= 1 ? Math.floor(unit) : unit };
}

export function toViewUnits(length: number, { unit }: Metrics): number {
  return Math.round(length * unit) || Math.sign(length);
}

const HIGH_CONTRAST: Omit<Theme, "font" | "radius"> = {
  panel: 0x000000,
  border: 0xffffff,
  text: 0xffffff,
  muted: 0xe0e0e0,
  accent: 0xffee00,
  onAccent: 0x000000,
  button: 0x2b2b2b,
  buttonHover: 0x00349e,
  slot: 0x161616,
  speech: 0xffffff,
  bubble: 0x000000,
  outline: 0x000000,
  cursor: 0xffffff,
  hotspot: 0xffee00,
};

export function createLook(given: Theme, metrics: Metrics, { textSize = 1, highContrast = false } = {}): Look {
  const theme = highContrast ? { ...given, ...HIGH_CONTRAST } : given;
  const font = theme.font === "auto" ? (metrics.pixelArt && metrics.unit >= 1 ? "pixel" : "body") : theme.font;
  // Either way a line is nine units high, so a theme changes no layout.
  const [em, lineHeight] = font === "pixel" ? [8, 9 / 8] : [7, 9 / 7];
  const px = (length: number): number => toViewUnits(length, metrics);
  const type = (fill = theme.text, times = 1): Ui.TextElementStyle => ({
    font,
    fill,
    lineHeight,
    size: em * metrics.unit * times * textSize,
  });
  const strokeWidth = metrics.unit * (font === "pixel" ? 1 : 0.8);
  return {
    ...theme,
    px,
    type,
    outlined: (fill = theme.cursor, times = 1) => ({ ...type(fill, times), stroke: theme.outline, strokeWidth }),
    frame: { fill: theme.panel, stroke: theme.border, strokeWidth: px(0.5), radius: px(theme.radius) },
  };
}
