import { expect, it } from "vitest";
import { localeTag } from "../../plugins/screen/i18n/index.ts";
import { bestLocale } from "./best-locale.ts";

it.each([
  ["zh-TW", "zh_Hans zh_Hant", "zh-Hant"],
  ["zh-HK", "zh zh_TW", "zh-TW"],
  ["zh", "zh_Hant zh_CN", "zh-CN"],
  ["no", "nb_NO", "nb-NO"],
  ["nb", "nn no", "no"],
  ["nn", "nb nn_NO", "nn-NO"],
  ["sr-Latn-RS", "sr sr@latin", "sr-Latn"],
  ["sr", "sr_RS.UTF-8@latin sr_RS", "sr-RS"],
  ["ca", "ca@valencia ca", "ca"],
  ["pt-PT", "pt_BR pt", "pt"],
  ["pt-PT", "pt_BR", "pt-BR"],
  ["pt-BR", "pt pt_BR", "pt-BR"],
  ["es-MX", "es es_419", "es-419"],
  ["es-ES", "es_419 es", "es"],
  ["fr not-a-!tag de-AT en", "de", "de"],
  ["fr", "de", undefined],
])("gives a reader of %s, of the files %s, %s", (wanted, files, best) => {
  expect(bestLocale(wanted.split(" "), ["en", ...files.split(" ").map(localeTag)])).toBe(best);
});
