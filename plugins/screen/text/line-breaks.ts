/** The offsets in a paragraph at which a new line may start. */
export type BreakFinder = (text: string) => Set<number>;

/** Latin and Cyrillic with their punctuation. */
const PLAIN = /^[\0-\u024f\u0400-\u04ff\u1e9e\u2013-\u2026\u2039\u203a\u20ac\u2116\u2122\u2212\ufffc]*$/;
/**
 * What the Unicode algorithm comes to for such text. A quotation mark binds across a space only if it stands alone, as in
 * French: in German, » opens and « closes.
 */
const PLAIN_BREAK = /* @__PURE__ */ new RegExp(
  [
    String.raw`(?<![([{¿¡„‚ ]|^|(?:^|[ ([{«‹“‘„‚\u00a0])[«‹“‘]) +(?![ )\]},;:!?/]|\.(?!\d)|[»›”’](?![^ ,.;:!?)\]}/"'«»‹›“”‘’]))`,
    String.raw`(?<=[^ ][-–—/…\u00ad])(?=\p{L})|(?<=[^ ][–—\u00ad])(?=\d)|(?<=[\p{L}\d,.!?])(?=—)`,
  ].join("|"),
  "gu",
);

/** Scripts with no spaces between words, which Unicode leaves to a dictionary. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;

function wordStarts(text: string): number[] {
  return [...text.matchAll(UNSPACED)].flatMap(({ 0: run, index: start }) =>
    [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(run)]
      .filter(({ index, isWordLike }) => index > 0 && isWordLike)
      .map(({ index }) => start + index),
  );
}

/**
 * Finds where lines may break. Latin and Cyrillic prose needs only spaces and dashes. Any other text follows the
 * Unicode algorithm, whose tables are downloaded when they are first needed: `onLoaded` then asks for a new layout.
 */
export class LineBreaks {
  #unicode: BreakFinder | undefined;
  #loading: Promise<void> | undefined;
  readonly #onLoaded: () => void;
  readonly #onError: (error: unknown) => void;

  constructor(onLoaded: () => void, onError: (error: unknown) => void) {
    this.#onLoaded = onLoaded;
    this.#onError = onError;
  }

  readonly find: BreakFinder = (text) => {
    if (!PLAIN.test(text)) {
      if (this.#unicode) return this.#unicode(text);
      this.load();
    }
    return new Set(Array.from(text.matchAll(PLAIN_BREAK), ({ 0: found, index }) => index + found.length));
  };

  load(): Promise<void> {
    this.#loading ??= import("linebreak").then(({ LineBreaker }) => {
      this.#unicode = (text) =>
        new Set([...Array.from(new LineBreaker(text), ({ position }) => position), ...wordStarts(text)]);
      this.#onLoaded();
    }, this.#onError);
    return this.#loading;
  }

  /** Resolves when no download is under way. */
  async settled(): Promise<void> {
    await this.#loading;
  }
}
