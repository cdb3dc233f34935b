import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";

const ENGINE = resolve(import.meta.dir, "../..");
const PACKAGE = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/** The licences of the engine, the fonts and each package in the bundle, which ask to be shipped with them. */
export async function licenceNotices(sources: readonly string[], fonts: ReadonlyMap<string, string>): Promise<string> {
  const packages = sources.flatMap((source) => PACKAGE.exec(source)?.[0] ?? []).sort();
  const notices: string[] = [];
  for (const folder of new Set([ENGINE, join(ENGINE, "fonts"), ...packages])) {
    const manifest = Bun.file(join(folder, "package.json"));
    const { name = basename(folder), license = "" } = (await manifest.exists()) ? await manifest.json() : {};
    // ogv keeps the licences of its codecs beside them.
    const files = [folder, ...(name === "ogv" ? [join(folder, "dist")] : [])]
      .flatMap((place) => readdirSync(place, { withFileTypes: true }))
      .filter((file) => file.isFile() && /^(licen[sc]e|copying)/i.test(file.name));
    const texts = await Promise.all(files.map((file) => readFile(join(file.parentPath, file.name), "utf8")));
    notices.push(`===== ${name} =====\n\n${texts.join("\n\n").trim() || license}\n`);
  }
  for (const [path, notice] of fonts) notices.push(`===== ${basename(path)} =====\n\n${notice}\n`);
  return notices.join("\n");
}
