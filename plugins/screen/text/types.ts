import type { I18n } from "../i18n/index.ts";
import type { Renderer } from "../renderer/index.ts";

/** A string, in which inline tags are read, or a message to translate. */
export type Content = string | I18n.Message;

export type ResolvedStyle<Asset extends string = string> = {
  /** "body" and "pixel" are shipped. Any other is the asset key of a font. */
  font: Asset | "body" | "pixel";
  /** The em, in view units. The pixel font is sharp at multiples of 8. */
  size: number;
  fill: number;
  bold: boolean;
  italic: boolean;
  /** The outline's colour. It is drawn when `strokeWidth` is above 0. */
  stroke: number;
  /** How far the outline reaches out from the glyphs. The shipped fonts allow 0.15 of the size. */
  strokeWidth: number;
  letterSpacing: number;
  /** In ems. By default the font's own. */
  lineHeight: number | undefined;
  /** "start" is left, and right in a paragraph that reads from the right. */
  align: "start" | "left" | "center" | "right";
  /**
   * The widest that a line may be. "auto" wraps at the box that the text is in, "words" does too but is rather wider
   * than cut a word, and "none" never wraps.
   */
  wrap: number | "auto" | "words" | "none";
  /** Gives every digit the same width, so that a counter stands still. */
  digits: boolean;
};

export type StyleValues<Key extends string = string, Asset extends string = string> = ResolvedStyle<Asset> & {
  /** The style that supplies what this one leaves out. By default "body". */
  base: Key | BuiltInStyle;
};
export type TextStyle<Key extends string = string, Asset extends string = string> = {
  readonly [Name in keyof StyleValues]?: StyleValues<Key, Asset>[Name] | undefined;
};
export type BuiltInStyle = "body" | "digits" | "pixel";
/** A style's key, or a style written in place. */
export type StyleRef<Key extends string = string> = Key | BuiltInStyle | TextStyle<Key>;
export type TextStyles<Key extends string = string, Asset extends string = string> = {
  readonly [Name in Key | BuiltInStyle]?: TextStyle<Key, Asset>;
};

/** Lengths are in texels, `size` of them to the em. */
export type FontMetrics = {
  readonly size: number;
  readonly lineHeight: number;
  /** From the top of a line to its baseline. */
  readonly base: number;
  readonly advances: ReadonlyMap<string, number>;
  /** By the two characters. */
  readonly kernings: ReadonlyMap<string, number>;
  /** In a pixel font, the side of a pixel in ems. */
  readonly pixel?: number | undefined;
};

export type TextData<Key extends string = string> = {
  content: Content;
  style: StyleRef<Key>;
  /** The point of the text's box that lies on the entity's origin, from 0 to 1. By default its middle. */
  anchor: Renderer.Point;
  /** The width of the box to wrap and align in. With 0 the box is as wide as the text. */
  width: number;
  /** How many characters show, for a typewriter. The layout stays that of the whole text. */
  reveal: number;
};

export type LabelOptions<Key extends string = string> = {
  readonly text: Content;
  readonly style?: StyleRef<Key> | undefined;
  readonly at?: Renderer.Point | undefined;
  readonly anchor?: Renderer.Point | undefined;
  readonly width?: number | undefined;
  readonly reveal?: number | undefined;
};

export type MeasureOptions = {
  /** The widest that the text may be. */
  readonly width?: number | undefined;
  /** A loaded locale, in place of the current one. */
  readonly locale?: string | undefined;
};

export type Config = {
  /** The fonts of the built-in styles `body` and `digits`. */
  fonts: { readonly body?: string; readonly digits?: string };
};

export type Api = {
  /** The size of the text's box with its outline, in whole units. It is the same in a browser and headless. */
  measure(content: Content, style?: StyleRef, options?: MeasureOptions): Renderer.Size;
  /** The lines that the text breaks into, without tags. */
  lines(content: Content, style?: StyleRef, options?: MeasureOptions): string[];
  /** The text as a player reads it: translated, and without tags or icons. */
  plain(content: Content): string;
  /** A style with every value filled in. */
  style(style: StyleRef): Readonly<ResolvedStyle>;
  /** Adds styles, or replaces those with the same keys. Text on screen follows at once. */
  setStyles(styles: TextStyles): void;
  /** Called when any text may have another size: after a change of locale or styles, or when a font has arrived. */
  onChange(listener: () => void): () => void;
  /** Resolves when the fonts and line-breaking tables that text has asked for are there. */
  settled(): Promise<void>;
  /** Before the app starts: fetches a font while the renderer gets ready, and not only when it is first drawn. */
  preload(font: string): void;
};
