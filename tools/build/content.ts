import type { I18n } from "../../plugins/screen/i18n/index.ts";
import { type Scan, scanAssets } from "../assets/index.ts";
import type { Project } from "../project/index.ts";
import { compileEntries, keyClipsByLine, poFiles, readPo, readTemplate } from "../translation/index.ts";

export type FolderContent = {
  readonly scan: Scan;
  readonly locales: ReadonlyMap<string, I18n.CompiledMessages>;
  readonly warnings: readonly string[];
};

/** Reads what a game's folder holds besides code, for `dev` and for `build`. Fonts keep the letters of `words` too. */
export async function readContent({ folder, strings }: Project, words = ""): Promise<FolderContent> {
  const files = poFiles(strings);
  const scan = keyClipsByLine(await scanAssets({ root: folder, words }), readTemplate(strings).entries, [
    ...files.keys(),
  ]);
  const warnings = [...scan.warnings];
  const locales = new Map<string, I18n.CompiledMessages>();
  for (const [locale, file] of files) {
    const { messages, broken } = compileEntries(readPo(file).entries);
    locales.set(locale, messages);
    warnings.push(...broken.map(({ id, problem }) => `${file}, ${id}: ${problem}`));
  }
  return { scan, locales, warnings };
}
