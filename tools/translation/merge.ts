import { isRecast, matchLines } from "./match-lines.ts";
import { ICU } from "./placeholders.ts";
import { type Catalogue, type Entry, isStale, STALE } from "./po-file.ts";
import { sameWords } from "./same-words.ts";

/** A catalogue brought up to today's lines, in their order. No translation or comment is lost. */
export function mergeCatalogue(lines: readonly Entry[], before: Catalogue): Catalogue {
  const { entries, retired } = before;
  const matches = matchLines(lines, entries, retired);
  const used = new Set(matches.values());
  const gone = [...retired, ...entries].filter((old) => !used.has(old) && (old.translation || old.comment));
  const merged = lines.map((line): Entry => {
    const old = matches.get(line);
    if (!old) return line;
    const reworded = old.translation !== "" && !sameWords(old.source, line.source);
    // Another speaker may need another gender or tone.
    const recast = old.translation !== "" && isRecast(old, line);
    const previous = isStale(old) ? old.previous : undefined;
    const restored = reworded && previous !== undefined && sameWords(previous, line.source);
    const stale = recast || (!restored && (reworded || isStale(old)));
    const own = old.flags.filter((flag) => flag !== STALE && flag !== ICU);
    return {
      ...line,
      translation: old.translation,
      comment: old.comment,
      flags: [...(stale ? [STALE] : []), ...line.flags, ...own],
      previous: stale ? (previous ?? (reworded ? old.source : undefined)) : undefined,
    };
  });
  return { ...before, entries: merged, retired: gone };
}
