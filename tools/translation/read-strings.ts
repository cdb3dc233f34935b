import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { localeTag } from "../../plugins/screen/i18n/index.ts";
import { InkgateError, isRecord, messageOf } from "../../src/kernel/index.ts";
import { type ParsedMessage, parseMessage } from "../../src/messages/index.ts";

export type Entry = ParsedMessage & { file: string };
/** Entries by locale and then by key. */
export type Tables = Map<string, Map<string, Entry>>;

const MAX_DEPTH = 20;

/** Reads `strings/<locale>.json` of the root and of each feature. It adds what is wrong to `problems` and reads on. */
export async function readStrings(root: string, problems: InkgateError[]): Promise<Tables> {
  const tables: Tables = new Map();
  const attempt = (place: string, work: () => void): void => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof InkgateError)) throw error;
      problems.push(new InkgateError(`${place}: ${error.problem}`, error.fix));
    }
  };
  for (const file of await stringFiles(root)) {
    const text = new TextDecoder().decode(await readFile(join(root, file)));
    attempt(file, () => {
      const locale = localeTag(basename(file).slice(0, -".json".length));
      const table = tables.get(locale) ?? new Map<string, Entry>();
      tables.set(locale, table);
      for (const [key, source] of flatten(parseJson(text))) {
        attempt(`${file}, "${key}"`, () => {
          const first = table.get(key);
          if (first) throw new InkgateError(`It is in ${first.file} too.`, "Remove or rename one of the two.");
          if (typeof source !== "string") throw new InkgateError("It is not text.", "Put the message in quotes.");
          table.set(key, { ...parseMessage(source), file });
        });
      }
    });
  }
  return tables;
}

async function stringFiles(root: string): Promise<string[]> {
  const list = async (folder: string): Promise<string[]> => {
    const names = await readdir(join(root, folder)).catch((error: NodeJS.ErrnoException): string[] => {
      if (error.code === "ENOENT" || error.code === "ENOTDIR") return [];
      throw error;
    });
    const shown = names.filter((name) => !name.startsWith("."));
    return shown.sort().map((name) => `${folder}/${name}`);
  };
  const folders = ["strings", ...(await list("features")).map((feature) => `${feature}/strings`)];
  return (await Promise.all(folders.map(list))).flat().filter((file) => /\.json$/i.test(file));
}

function parseJson(text: string): Record<string, unknown> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text.trim() || "{}");
  } catch (error) {
    const fix = "Save it as UTF-8 JSON, with straight double quotes, no comments and no comma after the last entry.";
    throw new InkgateError(`It is not valid JSON: ${messageOf(error)}.`, fix);
  }
  if (!isRecord(parsed)) throw new InkgateError("It is not an object.", 'Write { "key": "message" }.');
  if (text.includes("\ufffd")) throw new InkgateError("Some of its letters are not UTF-8.", "Save it as UTF-8.");
  refuseRepeats(text);
  return parsed;
}

/** `JSON.parse` keeps only the last of two equal keys, which would lose a message in silence. */
function refuseRepeats(json: string): void {
  const open: Set<string>[] = [];
  for (const [token, key, colon] of json.matchAll(/("(?:[^"\\]|\\.)*")(\s*:)?|[{}]/g)) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else if (key && colon) {
      if (open.at(-1)?.has(key)) throw new InkgateError(`The key ${key} is written twice.`, "Remove or rename one.");
      open.at(-1)?.add(key);
    }
    if (open.length > MAX_DEPTH) throw new InkgateError(`It nests more than ${MAX_DEPTH} deep.`, "Use dotted keys.");
  }
}

function flatten(group: Record<string, unknown>, prefix = ""): [string, unknown][] {
  return Object.entries(group).flatMap(([name, value]): [string, unknown][] =>
    isRecord(value) ? flatten(value, `${prefix}${name.trim()}.`) : [[prefix + name.trim(), value]],
  );
}
