import { type Core, didYouMean, InkgateError, messageOf } from "../../../src/kernel/index.ts";
import { formatMessage } from "../../../src/messages/index.ts";
import type { Catalogue } from "./catalogue.ts";
import { lineage, localeTag } from "./locale-tag.ts";
import type { Api, Config, Events, Message, Part } from "./types.ts";

export type Translator = { api: Api; start(): Promise<void> };

export function createTranslator(catalogue: Catalogue, config: Config, core: Core<Events>): Translator {
  const fallback = localeTag(config.fallback);
  const warned = new Set<string>();
  let current = localeTag(config.locale);
  let wanted = current;
  const chain = (tag: string): string[] => [...lineage(tag), ...lineage(fallback)];

  function warnOnce(problem: string, fix: () => string): void {
    if (!warned.has(problem)) core.log.warn(`i18n: ${problem}`, { fix: fix() });
    warned.add(problem);
  }

  function format({ key, params = {} }: Message, tag: string): Part[] {
    for (const found of chain(tag)) {
      const message = catalogue.get(found, key);
      if (message === undefined) continue;
      return formatMessage(message, {
        // A fallback's plurals follow the fallback's grammar.
        locale: lineage(tag).includes(found) ? tag : fallback,
        params,
        nested: (inner) => format(inner, tag),
        missing: (name) => warnOnce(`"${key}" got no param "${name}"`, () => `Call tr("${key}", { ${name} }).`),
      });
    }
    warnOnce(
      `there is no message "${key}"`,
      () => `${didYouMean(key, catalogue.keys(fallback))}Add it to the strings.`,
    );
    return [{ kind: "value", text: key }];
  }

  const api: Api = {
    locale: () => current,
    async setLocale(locale) {
      const [tag, known] = [localeTag(locale), api.locales()];
      if (!lineage(tag).some((general) => known.includes(general))) {
        throw new InkgateError(`There are no strings for "${locale}".`, `The locales are: ${known.join(", ")}.`);
      }
      wanted = tag;
      await api.load(tag);
      if (wanted !== tag || current === tag) return;
      const previous = current;
      current = tag;
      core.emit("i18n:locale-changed", { locale: tag, previous });
    },
    load: async (locale) => void (await Promise.all(lineage(localeTag(locale)).map((tag) => catalogue.load(tag)))),
    format: (message, locale) => format(message, locale === undefined ? current : localeTag(locale)),
    plain: (message, locale) => api.format(message, locale).reduce((text, part) => text + part.text, ""),
    has: (key) => chain(current).some((tag) => catalogue.get(tag, key) !== undefined),
    locales: () => [...new Set([...catalogue.locales(), fallback])].sort(),
    add: (locale, source) => catalogue.add(locale, source),
  };

  /** A locale that cannot be fetched must not keep the game from starting. */
  async function start(): Promise<void> {
    const report = (error: unknown): void => core.log.error("i18n: a locale did not load", { error: messageOf(error) });
    await Promise.all([...new Set(chain(current))].map((tag) => catalogue.load(tag).catch(report)));
  }
  return { api, start };
}
