import { InkgateError } from "../../../src/kernel/index.ts";

/** What gettext writes after an `@`. Any other modifier, such as `valencia`, is a variant. */
const SCRIPTS: Readonly<Record<string, string>> = {
  latin: "Latn",
  cyrillic: "Cyrl",
  devanagari: "Deva",
  arabic: "Arab",
};

/** The standard spelling of a language tag: "pt_br" is "pt-BR", and "sr@latin" is "sr-Latn". */
export function localeTag(locale: string): string {
  const [name = "", modifier = ""] = locale
    .trim()
    .toLowerCase()
    .replace(/\.utf-?8|@euro$/g, "")
    .split("@");
  const script = SCRIPTS[modifier] ?? (modifier.length === 4 ? modifier : undefined);
  try {
    const tag = (script || !modifier ? name : `${name}-${modifier}`).replaceAll("_", "-");
    return new Intl.Locale(tag, script ? { script } : {}).toString();
  } catch {
    throw new InkgateError(`"${locale}" is not a language tag.`, 'Use a tag such as "en", "uk" or "pt-BR".');
  }
}

/** A tag and each more general one: "pt-BR", then "pt". */
export function lineage(tag: string): string[] {
  return tag.split("-").map((_, dropped, parts) => parts.slice(0, parts.length - dropped).join("-"));
}
