/** Languages that go by two codes. Norwegian is mostly Bokmål, which readers of Nynorsk read too. */
const SAME_AS: Readonly<Record<string, string>> = { no: "nb", nn: "nb", tl: "fil", iw: "he", in: "id" };

/** How well a locale serves a reader, from 0 for not at all. */
function fit(wanted: Intl.Locale, known: Intl.Locale): number {
  const [reader, text] = [wanted.maximize(), known.maximize()];
  const language = (locale: Intl.Locale): string => SAME_AS[locale.language] ?? locale.language;
  if (language(wanted) !== language(known)) return 0;
  const latinAmerican = known.region === "419" && reader.region !== "ES";
  const region = known.region === reader.region ? 3 : latinAmerican ? 2 : known.region === undefined ? 1 : 0;
  const ownCode = (wanted.language === "nn") === (known.language === "nn");
  const ownVariant = wanted.baseName === known.baseName;
  return 1 + Number(reader.script === text.script) * 32 + Number(ownCode) * 16 + Number(ownVariant) * 8 + region;
}

function parsed(tag: string): Intl.Locale[] {
  try {
    return [new Intl.Locale(tag.replaceAll("_", "-"))];
  } catch {
    return [];
  }
}

/**
 * The first of the wanted languages that the game has, in the reader's script and then the nearest region.
 * "zh-TW" takes "zh-Hant", and "pt-PT" takes "pt", or failing that "pt-BR".
 */
export function bestLocale(wanted: readonly string[], known: readonly string[]): string | undefined {
  for (const reader of wanted.flatMap(parsed)) {
    const fits = known.map((tag) => Math.max(0, ...parsed(tag).map((locale) => fit(reader, locale))));
    if (fits.some((score) => score > 0)) return known[fits.indexOf(Math.max(...fits))];
  }
  return undefined;
}
