import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { stringify } from "csv-stringify/sync";
import type { Program } from "../../src/adventure/index.ts";
import { hexHash } from "../../src/kernel/index.ts";
import { type Speaker, speakersOf } from "./extract.ts";
import { type Entry, noteOf } from "./po-file.ts";
import { BY_HERO, CLIP, type Recordings } from "./voice-clips.ts";

const COLUMNS = ["Clip", "Scene", "Line before", "Line", "Status"];
/** Holds a hash of each script as it was written, by which one that somebody has worked in is known. */
const RECORD = "written.json";

/** A CSV for each speaker, by file name, with their lines in script order. With `locale` they are translated. */
export function recordingScripts(
  program: Program,
  template: readonly Entry[],
  recordings: Recordings,
  locale: string | undefined,
): Map<string, string> {
  const rows = new Map<Speaker["id"], string[][]>();
  let before = { script: "", said: "" };
  for (const entry of template) {
    const [line, clip] = [program.lines.get(entry.id), noteOf(entry, CLIP)];
    if (!line || clip === undefined) continue;
    const own = recordings.translationOf(entry, locale);
    const text = own?.translation || entry.source;
    const context = [noteOf(entry, "Scene") ?? "", before.script === line.owner ? before.said : "", text];
    const speakers = speakersOf(program, line);
    for (const { id } of speakers) {
      const hero = speakers.length > 1 && id !== program.spec.player ? id : undefined;
      const status = own?.translation === "" ? "not translated" : recordings.statusOf(entry, { locale, hero });
      const row = [hero ? clip + BY_HERO + hero : clip, ...context, status];
      if (!rows.get(id)?.push(row)) rows.set(id, [row]);
    }
    before = { script: line.owner, said: `${noteOf(entry, "Speaker")}: ${text}` };
  }
  const options = {
    bom: true,
    header: true,
    columns: COLUMNS,
    escape_formulas: true,
    quoted_match: /[\r\n]/,
    record_delimiter: "windows",
  } as const;
  const fileName = (id: string): string =>
    `${id.replace(/[\\<>"|?*%]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)}.csv`;
  return new Map(Array.from(rows, ([id, lines]) => [fileName(id), stringify(lines, options)]));
}

const hashOf = (text: string): string => hexHash(text.replace(/^\ufeff|\r/g, ""));

/** Brings a folder of scripts up to date. It gives those that it wrote, and those that it left because they were edited. */
export async function writeScripts(
  folder: string,
  scripts: ReadonlyMap<string, string>,
): Promise<{ written: string[]; kept: string[] }> {
  const record = Bun.file(join(folder, RECORD));
  const hashes = new Map<string, string>(Object.entries(await record.json().catch(() => ({}))));
  const result = { written: [] as string[], kept: [] as string[] };
  if (scripts.size === 0 && hashes.size === 0) return result;
  await mkdir(folder, { recursive: true });
  for (const name of new Set([...hashes.keys(), ...scripts.keys()])) {
    const [path, text] = [join(folder, basename(name)), scripts.get(name)];
    const found = existsSync(path) ? hashOf(await readFile(path, "utf8")) : undefined;
    const untouched = found === undefined || found === hashes.get(name);
    if (text === undefined) {
      if (untouched) await rm(path, { force: true });
      hashes.delete(name);
    } else if (found === hashOf(text)) hashes.set(name, found);
    else if (!untouched) result.kept.push(path);
    else {
      await writeFile(path, text);
      hashes.set(name, hashOf(text));
      result.written.push(path);
    }
  }
  await record.write(`${JSON.stringify(Object.fromEntries(hashes), null, 2)}\n`);
  return result;
}
