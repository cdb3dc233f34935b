import { ICU } from "./compile-po.ts";
import { matchLines } from "./match-lines.ts";
import { type Catalogue, type Entry, isStale, noteOf, STALE } from "./po-file.ts";

const previousOf = ({ source }: Entry): string => `msgid ${JSON.stringify(source)}`;

/** A catalogue brought up to today's lines, in their order. No translation or comment is lost. */
export function mergeCatalogue(lines: readonly Entry[], before: Catalogue): Catalogue {
  const { entries, retired } = before;
  const matches = matchLines(lines, entries, retired);
  const used = new Set(matches.values());
  const gone = [...retired, ...entries].filter((old) => !used.has(old) && (old.translation || old.comment));
  const merged = lines.map((line): Entry => {
    const old = matches.get(line);
    if (!old) return line;
    const reworded = old.translation !== "" && old.source !== line.source;
    // Another speaker may need another gender or tone. An id that is the same means that only their name changed.
    const recast = old.translation !== "" && old.id !== line.id && noteOf(old, "Speaker") !== noteOf(line, "Speaker");
    const previous = isStale(old) ? old.previous : undefined;
    const restored = reworded && previous === previousOf(line);
    const stale = recast || (!restored && (reworded || isStale(old)));
    const own = old.flags.filter((flag) => flag !== STALE && flag !== ICU);
    return {
      ...line,
      translation: old.translation,
      comment: old.comment,
      flags: [...(stale ? [STALE] : []), ...line.flags, ...own],
      previous: stale ? (previous ?? (reworded ? previousOf(old) : undefined)) : undefined,
    };
  });
  return { ...before, entries: merged, retired: gone };
}
