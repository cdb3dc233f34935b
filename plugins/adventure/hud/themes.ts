import { checkKeys, didYouMean, InkgateError } from "../../../src/kernel/index.ts";

/** Colours are 0xrrggbb. Sizes are HUD units: the pixels of a view of 320 by 180. */
export type Theme = {
  /** "auto" is the pixel font in a view of few pixels, and the body font in others. Else "pixel", "body" or an asset key. */
  readonly font: string;
  readonly radius: number;
  readonly panel: number;
  readonly border: number;
  readonly text: number;
  /** Hints, and what matters less. */
  readonly muted: number;
  /** What is chosen, hovered or new, and the text on it. */
  readonly accent: number;
  readonly onAccent: number;
  readonly button: number;
  readonly buttonHover: number;
  /** The inventory's slots, and other sunken places. */
  readonly slot: number;
  /** Speech of a speaker with no colour of their own. */
  readonly speech: number;
  /** Behind speech. With `false`, speech is outlined text. */
  readonly bubble: number | false;
  /** Around text and marks that stand on the scene. */
  readonly outline: number;
  readonly cursor: number;
  readonly hotspot: number;
  /** Asset keys of nine-slices, which lie over the colours of boxes and bands, of buttons, and of the inventory's slots. */
  readonly frameImage?: string | undefined;
  readonly buttonImage?: string | undefined;
  readonly slotImage?: string | undefined;
};

export const NO_IMAGES = { frameImage: undefined, buttonImage: undefined, slotImage: undefined } as const;

/** A maker's theme. What it leaves out comes from `base`, by default "classic-scumm". */
export type ThemeSpec = Partial<Theme> & { readonly base?: string };

export const DEFAULT_THEME = "classic-scumm";

export const themes = {
  "classic-scumm": {
    font: "auto",
    radius: 1,
    panel: 0x10132b,
    border: 0x3c4684,
    text: 0xe6e8fa,
    muted: 0x9199c8,
    accent: 0xffc14d,
    onAccent: 0x241800,
    button: 0x262d5c,
    buttonHover: 0x3c4684,
    slot: 0x191d3d,
    speech: 0xffffff,
    bubble: false,
    outline: 0x05060f,
    cursor: 0xffffff,
    hotspot: 0xffc14d,
  },
  "sierra-coin": {
    font: "auto",
    radius: 4,
    panel: 0x1f0f29,
    border: 0x733f85,
    text: 0xfbe9dc,
    muted: 0xb994c4,
    accent: 0xff8f3d,
    onAccent: 0x2b1000,
    button: 0x452256,
    buttonHover: 0x65347a,
    slot: 0x2d163b,
    speech: 0xfbe9dc,
    bubble: 0x1f0f29,
    outline: 0x0f0614,
    cursor: 0xffe2c7,
    hotspot: 0xff8f3d,
  },
  "paper-notebook": {
    font: "body",
    radius: 2,
    panel: 0xf4ecd6,
    border: 0xa8926a,
    text: 0x2c2620,
    muted: 0x6e6048,
    accent: 0x933d1a,
    onAccent: 0xfff8e8,
    button: 0xe2d4b0,
    buttonHover: 0xefdfb2,
    slot: 0xebe1c5,
    speech: 0x2c2620,
    bubble: 0xfdf8ea,
    outline: 0x2c2620,
    cursor: 0xfdf8ea,
    hotspot: 0xffe3a3,
  },
  "terminal-green": {
    font: "pixel",
    radius: 0,
    panel: 0x020803,
    border: 0x1b7a34,
    text: 0x4be872,
    muted: 0x2fa34d,
    accent: 0xb6ffc6,
    onAccent: 0x021a07,
    button: 0x07260f,
    buttonHover: 0x0f451e,
    slot: 0x051509,
    speech: 0x4be872,
    bubble: 0x020803,
    outline: 0x000000,
    cursor: 0x4be872,
    hotspot: 0x4be872,
  },
} as const satisfies Record<string, Theme>;

/** The shipped themes and the maker's, each with every value filled in. */
export function allThemes(own: Readonly<Record<string, ThemeSpec>>): Map<string, Theme> {
  const all = new Map<string, Theme>(Object.entries(themes));
  for (const [name, { base = DEFAULT_THEME, ...values }] of Object.entries(own)) {
    checkKeys(`hud.themes.${name}`, values, Object.keys({ ...themes[DEFAULT_THEME], ...NO_IMAGES }));
    for (const [key, value] of Object.entries(values)) {
      const isImage = Object.hasOwn(NO_IMAGES, key);
      const fits =
        key === "font" || isImage
          ? typeof value === "string"
          : (key === "bubble" && value === false) || (typeof value === "number" && value >= 0 && value <= 0xffffff);
      if (fits) continue;
      const usual = isImage ? "the key of a picture" : "a colour such as 0xffe082";
      const fix = { font: "the key of a font", radius: "a number" }[key] ?? usual;
      throw new InkgateError(`hud.themes.${name}.${key} is ${JSON.stringify(value)}.`, `Use ${fix}.`);
    }
    all.set(name, { ...themeNamed(all, base), ...values });
  }
  return all;
}

export function themeNamed(all: ReadonlyMap<string, Theme>, name: string): Theme {
  const theme = all.get(name);
  if (theme) return theme;
  const fix = `${didYouMean(name, all.keys())}The themes are: ${[...all.keys()].join(", ")}.`;
  throw new InkgateError(`There is no theme "${name}".`, fix);
}
