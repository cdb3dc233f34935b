import type { Program } from "../../../src/adventure/index.ts";
import type { Renderer } from "../../screen/renderer/index.ts";
import type { TextTypes } from "../../screen/text/index.ts";
import type { Ui } from "../../screen/ui/index.ts";
import { NO_IMAGES, type Theme } from "./themes.ts";
import type { Room, Shape } from "./types.ts";

/** The view that HUD units are the pixels of. */
const [WIDTH, HEIGHT] = [320, 180];
/** The tallest view that is taken for pixel art once it has pictures, unless the game says otherwise. */
const MOST_PIXEL_ROWS = 400;

/** The height of a line of text of the usual size, in HUD units. */
export const LINE = 9;

/** The base of the look's text styles, by which a popup's text is known to follow the player's options already. */
export const TEXT_STYLE = "hud";

export type Metrics = {
  readonly shape: Shape;
  /** View units to a HUD unit. */
  readonly unit: number;
  readonly pixelArt: boolean;
  /** Whether the font "auto" is the pixel font. */
  readonly pixelFont: boolean;
  /** In view units: the least side of a control, and the least size of text. Both are 0 while there is no window. */
  readonly tap: number;
  readonly leastText: number;
};

/** A theme at the size of the window: all that a widget or a menu needs to match the HUD. */
export type Look = Theme &
  Pick<Metrics, "shape" | "tap" | "leastText"> & {
    /** The height of a line of text, in view units. */
    readonly line: number;
    /** The size of text in `type()`, broken between words if it is given a width. */
    measure(content: TextTypes.Content, width?: number): Renderer.Size;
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
  const pixelFont = pixelArt && unit >= 1;
  return { shape: "wide", pixelArt, pixelFont, unit: pixelFont ? Math.floor(unit) : unit, tap: 0, leastText: 0 };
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

export function createLook(
  given: Theme,
  metrics: Metrics,
  text: TextTypes.Api,
  { textSize = 1, highContrast = false }: { textSize?: number; highContrast?: boolean } = {},
): Look {
  const theme = highContrast ? { ...given, ...HIGH_CONTRAST, ...NO_IMAGES } : given;
  const font = theme.font === "auto" ? (metrics.pixelFont ? "pixel" : "body") : theme.font;
  // Either way a line is nine units high, so a theme changes no layout.
  const [em, lineHeight] = font === "pixel" ? [8, LINE / 8] : [7, LINE / 7];
  const px = (length: number): number => toViewUnits(length, metrics);
  const size = em * metrics.unit * textSize;
  const type = (fill = theme.text, times = 1): Ui.TextElementStyle => ({
    base: TEXT_STYLE,
    font,
    fill,
    lineHeight,
    size: size * times,
  });
  const strokeWidth = metrics.unit * (font === "pixel" ? 1 : 0.8);
  return {
    ...theme,
    shape: metrics.shape,
    tap: metrics.tap,
    leastText: metrics.leastText,
    line: Math.ceil(LINE * metrics.unit * textSize),
    measure: (content, width) => text.measure(content, { font, lineHeight, size, wrap: "words" }, { width }),
    px,
    type,
    outlined: (fill = theme.cursor, times = 1) => ({ ...type(fill, times), stroke: theme.outline, strokeWidth }),
    frame: {
      fill: theme.panel,
      stroke: theme.border,
      strokeWidth: px(0.5),
      radius: px(theme.radius),
      nineSlice: theme.frameImage,
    },
  };
}

/** The game's own view, with no window to fit and text of the usual size. */
export function designedRoom(program: Program): Room {
  const { unit } = metricsOf(program);
  const size = { width: program.view[0] / unit, height: program.view[1] / unit };
  return { ...size, shape: "wide", tap: 0, line: LINE, verbWidth: 0, heroWidth: 0, sceneIn: () => size };
}
