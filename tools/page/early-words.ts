import { menusMessages, TITLE_ID } from "../../plugins/adventure/index.ts";
import type { I18n } from "../../plugins/screen/i18n/index.ts";
import { bestLocale } from "./best-locale.ts";

export type Translations = ReadonlyMap<string, I18n.CompiledMessages>;
type Words = Record<"title" | "loading" | "failed" | "oldBrowser", unknown>;

function wordsOf(messages: I18n.CompiledMessages): Words {
  const worded = (name: Exclude<keyof Words, "title">): unknown =>
    messages[`inkgate.menu.page.${name}`] ?? menusMessages[`inkgate.menu.page.${name}`];
  const title = messages[TITLE_ID];
  return { title, loading: worded("loading"), failed: worded("failed"), oldBrowser: worded("oldBrowser") };
}

/** What the page says before the game runs: by the lower-case tags that browsers send, and untranslated under "". */
export function earlyWords(locales: Translations): Record<string, Words> {
  const known = [...locales.keys()];
  const tags = known.flatMap((tag) => {
    const { language, region } = new Intl.Locale(tag).maximize();
    return [tag, language, `${language}-${region}`];
  });
  const words = tags.map((tag) => [tag.toLowerCase(), wordsOf(locales.get(bestLocale([tag], known) ?? "") ?? {})]);
  return { ...Object.fromEntries(words), "": wordsOf({}) };
}
