/** A page that would hold less than this share of its room does not end at a sentence's end. */
const LEAST_FULL = 0.55;
/** No page is longer, so that the search does not grow with the line. */
const MOST_LETTERS = 1500;

/** Where the page of a text that starts at `from` ends: after a sentence if that wastes little, else between words. */
export function pageEnd(text: string, from: number, fits: (page: string) => boolean): number {
  const rest = text.slice(from, from + MOST_LETTERS);
  if (from + rest.length === text.length && fits(rest)) return text.length;
  const starts = (granularity: "word" | "sentence"): number[] =>
    [...new Intl.Segmenter(undefined, { granularity }).segment(rest)]
      .filter(({ index, isWordLike }) => index > 0 && isWordLike !== false)
      .map(({ index }) => index);
  const lastFitting = (cuts: readonly number[]): number | undefined => {
    let [low, high] = [0, cuts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (fits(rest.slice(0, cuts[middle]).trimEnd())) low = middle + 1;
      else high = middle;
    }
    return cuts[low - 1];
  };
  const letters = (): number[] =>
    Array.from(new Intl.Segmenter().segment(rest), ({ index, segment }) => index + segment.length);
  const most = lastFitting(starts("word")) ?? lastFitting(letters()) ?? letters()[0] ?? 0;
  const sentence = starts("sentence").findLast((start) => start <= most) ?? 0;
  return from + (sentence >= most * LEAST_FULL ? sentence : most);
}
