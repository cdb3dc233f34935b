import { InkgateError } from "../../../src/kernel/index.ts";

/** The standard spelling of a language tag: "pt_br" is "pt-BR". */
export function localeTag(locale: string): string {
  try {
    return new Intl.Locale(locale.trim().replaceAll("_", "-")).toString();
  } catch {
    throw new InkgateError(`"${locale}" is not a language tag.`, 'Use a tag such as "en", "uk" or "pt-BR".');
  }
}

/** A tag and each more general one: "pt-BR", then "pt". */
export function lineage(tag: string): string[] {
  return tag.split("-").map((_, dropped, parts) => parts.slice(0, parts.length - dropped).join("-"));
}
