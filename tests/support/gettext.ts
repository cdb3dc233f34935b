import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Saves a PO file again as Poedit does: through `msgcat`, and through `msgmerge` if it has a template. */
export function throughGettext(file, ...msgcatOptions) {
  const template = join(dirname(file), "template.pot");
  const saved = execFileSync("msgcat", [...msgcatOptions, file], { stdio: "pipe", maxBuffer: 1e8 });
  writeFileSync(file, saved);
  if (existsSync(template)) execFileSync("msgmerge", ["--quiet", "--previous", "-o", file, file, template]);
}
