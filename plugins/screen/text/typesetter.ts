import { InkgateError, isRecord, type Log, messageOf } from "../../../src/kernel/index.ts";
import type { Assets } from "../assets/index.ts";
import type { I18n } from "../i18n/index.ts";
import type { Renderer } from "../renderer/index.ts";
import { listen } from "../world/index.ts";
import { Fonts } from "./fonts.ts";
import { type Layout, layOut, type Typeface } from "./layout.ts";
import { LineBreaks } from "./line-breaks.ts";
import { markupOf, parseMarkup } from "./markup.ts";
import { StyleSheet } from "./styles.ts";
import type { Api, Config, Content, MeasureOptions, StyleRef } from "./types.ts";

const MAX_LENGTH = 50_000;
/** How many layouts are remembered. Flex layout asks for the same few again and again. */
const REMEMBERED = 500;

export type Typesetter = {
  api: Api;
  fonts: Fonts;
  styles: StyleSheet;
  breaks: LineBreaks;
  set(content: Content, style?: StyleRef, options?: MeasureOptions): { layout: Layout; face: Typeface };
  invalidate(): void;
};

type Deps = { config: Config; log: Log; assets: Assets.Api; i18n: I18n.Api; renderer: Renderer.Api };

export function createTypesetter({ config, log, assets, i18n, renderer }: Deps): Typesetter {
  const listeners = new Set<() => void>();
  const layouts = new Map<string, Layout>();
  const styles = new StyleSheet(config.fonts);
  const fonts = new Fonts(assets, invalidate);
  const breaks = new LineBreaks(invalidate, (error) =>
    log.warn("text: the line-breaking tables did not load", { error: messageOf(error) }),
  );

  function invalidate(): void {
    layouts.clear();
    for (const listener of listeners) listener();
  }

  function markup(content: Content, locale?: string): string {
    const isMessage = isRecord(content) && typeof content.key === "string";
    if (!isMessage && typeof content !== "string") {
      throw new InkgateError(`A text's content is ${JSON.stringify(content)}.`, "Pass a string, or tr(key, params).");
    }
    const text = typeof content === "string" ? content : markupOf(i18n.format(content, locale));
    if (text.length <= MAX_LENGTH) return text;
    throw new InkgateError(`The text "${text.slice(0, 30)}…" is over ${MAX_LENGTH} characters long.`, "Split it.");
  }

  const set: Typesetter["set"] = (content, ref = "body", { width = Number.POSITIVE_INFINITY, locale } = {}) => {
    const style = styles.resolve(ref);
    const face = { style, font: fonts.metrics(style.font) };
    const { wrap } = style;
    const room = wrap === "none" ? Number.POSITIVE_INFINITY : typeof wrap === "number" ? Math.min(width, wrap) : width;
    const text = markup(content, locale);
    const { font, size, bold, italic, strokeWidth, letterSpacing, lineHeight, digits } = style;
    const id = [font, size, bold, italic, strokeWidth, letterSpacing, lineHeight, digits, wrap, room, text].join();
    const layout = layouts.get(id) ?? layOut(text, face, room, breaks.find);
    if (layouts.size >= REMEMBERED) layouts.clear();
    layouts.set(id, layout);
    return { layout, face };
  };

  const api: Api = {
    measure(...asked) {
      const { width, height } = set(...asked).layout;
      return { width, height };
    },
    lines: (...asked) => set(...asked).layout.lines.map(({ cells }) => cells.map(({ text }) => text).join("")),
    plain: (content) => parseMarkup(markup(content)).reduce((all, { text, icon }) => (icon ? all : all + text), ""),
    style: (ref) => styles.resolve(ref),
    setStyles(given) {
      styles.set(given);
      invalidate();
    },
    preload: (font) => renderer.beforeStart(() => fonts.preload(font)),
    onChange: (listener) => listen(listeners, listener),
    async settled() {
      await Promise.all([fonts.settled(), breaks.settled()]);
      await assets.settled();
    },
  };
  return { api, fonts, styles, breaks, set, invalidate };
}
