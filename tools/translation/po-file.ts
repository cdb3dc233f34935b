import { isDeepStrictEqual } from "node:util";
import { type GetTextTranslation, type GetTextTranslations, po } from "gettext-parser";
import { InkgateError, messageOf } from "../../src/kernel/index.ts";
import { readText } from "../project/index.ts";
import { expandEscapes } from "./po-escapes.ts";

/** One message of a PO file. Its `msgctxt` is the id that the game knows it by. */
export type Entry = {
  readonly id: string;
  readonly source: string;
  /** Empty while it is not translated. */
  readonly translation: string;
  /** For the translator, as `Name: value` lines. */
  readonly notes: readonly string[];
  /** The translator's own. */
  readonly comment: string | undefined;
  readonly flags: readonly string[];
  /** The source that a stale translation was made for. */
  readonly previous: string | undefined;
};
/** `retired` holds the translations of lines that have left the game. */
export type Catalogue = {
  readonly headers: Readonly<Record<string, string>>;
  /** The comment at the top, where translators are credited. */
  readonly credits?: string | undefined;
  readonly entries: readonly Entry[];
  readonly retired: readonly Entry[];
};

export const STALE = "fuzzy";
export const isStale = ({ flags }: Entry): boolean => flags.includes(STALE);

type Section = GetTextTranslations["translations"];

/** The `msgid` of a `#|` comment, which gettext may have wrapped, and put a `msgctxt` before. */
function previousIn(comment = ""): string | undefined {
  const strings = /(?:^|\n)msgid((?:\s*"(?:[^"\\]|\\.)*")+)/.exec(comment)?.[1];
  const read = strings && po.parse(`msgctxt "before"\nmsgid ${strings}\nmsgstr ""`).translations.before;
  return read ? Object.keys(read)[0] : undefined;
}

function entriesOf(section: Section = {}): Entry[] {
  const messages = Object.values(section).flatMap((context) => Object.values(context));
  const plural = messages.find(({ msgid_plural }) => msgid_plural !== undefined);
  if (plural)
    throw new Error(`"${plural.msgid}" has a msgid_plural. Plurals are written {n, plural, one {…} other {…}}.`);
  return messages
    .filter(({ msgid, msgctxt }) => msgid !== "" || msgctxt)
    .map(({ msgctxt = "", msgid, msgstr, comments = {} }) => ({
      id: msgctxt,
      source: msgid,
      translation: msgstr[0]?.trim() ? msgstr[0] : "",
      notes: comments.extracted?.split("\n") ?? [],
      comment: comments.translator,
      flags: comments.flag?.split(/[\s,]+/).filter((flag) => flag !== "") ?? [],
      previous: previousIn(comments.previous),
    }));
}

export function readPo(file: string): Catalogue {
  const text = readText(file).replace(/\r\n?/g, "\n");
  try {
    const { headers = {}, translations, obsolete } = po.parse(expandEscapes(text), { validation: true });
    const credits = translations[""]?.[""]?.comments?.translator;
    return { headers, credits, entries: entriesOf(translations), retired: entriesOf(obsolete) };
  } catch (cause) {
    const fix =
      'Mend it and save it again. Text stands in straight double quotes, and a quote inside it is written \\".';
    throw new InkgateError(`${file} is not a valid PO file. ${messageOf(cause)}`, fix, { cause });
  }
}

function sectionOf(entries: readonly Entry[]): Section {
  // The compiler takes the context from each message, so a key of its own for each keeps them in order.
  const messages = entries.map(({ id, source, translation, notes, comment, flags, previous }): GetTextTranslation => {
    const comments = {
      translator: comment ?? "",
      extracted: notes.join("\n"),
      flag: flags.join(", "),
      previous: previous === undefined ? "" : `msgid ${JSON.stringify(previous)}`,
    };
    return { msgctxt: id, msgid: source, msgstr: [translation], comments };
  });
  return { all: Object.fromEntries(messages.entries()) };
}

export function poText({ headers, credits = "", entries, retired }: Catalogue): string {
  const others = Object.entries(headers).filter(([name]) => name.toLowerCase() !== "content-type");
  const table = {
    charset: "utf-8",
    headers: { ...Object.fromEntries(others), "Content-Type": "text/plain; charset=UTF-8" },
    translations: { "": { "": { msgid: "", msgstr: [], comments: { translator: credits } } }, ...sectionOf(entries) },
    obsolete: sectionOf(retired),
  };
  return po.compile(table, { foldLength: 0 }).toString();
}

/** Whether two catalogues would be written alike. Writing is slow, so only the entries that differ as data are. */
export function samePo(one: Catalogue, other: Catalogue): boolean {
  const textOf = (own: Catalogue, { entries }: Catalogue): string =>
    poText({ ...own, entries: own.entries.filter((entry, at) => !isDeepStrictEqual(entry, entries[at])) });
  return one.entries.length === other.entries.length && textOf(one, other) === textOf(other, one);
}

/** The value of a note such as `Speaker: Ida`. */
export function noteOf({ notes }: Pick<Entry, "notes">, name: string): string | undefined {
  return notes
    .find((note) => note.startsWith(`${name}: `))
    ?.slice(name.length + 2)
    .trim();
}
