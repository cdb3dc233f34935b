import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const FENCE = /^ *(`{3,})[^\n]*\n([\s\S]*?)^ *\1$/gm;

const under = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`);

/** Every page that users read, with its path from the root. */
export const pages = ["README.md", "CHANGELOG.md", "llms.txt", ...under("docs"), ...under("examples")].map((page) => ({
  page,
  text: readFileSync(join(ROOT, page), "utf8"),
}));
