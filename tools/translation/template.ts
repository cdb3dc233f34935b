import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { InkgateError } from "../../src/kernel/index.ts";
import { type Catalogue, readPo } from "./po-file.ts";

const GENERATOR = "inkgate strings";

export const templatePath = (folder: string): string => relative(".", join(folder, "template.pot"));

/** The game's lines as they were last extracted, with the names of their voice clips. */
export function readTemplate(folder: string): Catalogue {
  const file = templatePath(folder);
  if (!existsSync(file)) return { headers: { "X-Generator": GENERATOR }, entries: [], retired: [] };
  const template = readPo(file);
  if (template.headers["X-Generator"] === GENERATOR) return template;
  throw new InkgateError(
    `${file} was not written by \`${GENERATOR}\`.`,
    "Move it away, or restore it from version control.",
  );
}
