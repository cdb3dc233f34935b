import { mkdir, open, readdir, readFile, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import { type Storage, uniqueName } from "../saves/index.ts";

const EXTENSION = ".json";
const STALE_MS = 24 * 60 * 60 * 1000;

/** Writes beside the file and renames, so that a crash leaves the old text or the new, and never a mix. */
export async function replaceFile(path: string, text: string): Promise<void> {
  const draft = join(dirname(path), `.${basename(path).slice(0, 100)}.${uniqueName()}.tmp`);
  try {
    await withFile(draft, "wx", text);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw error;
  }
  // The rename itself outlives a power cut only once the folder is synced, which Windows has no way to ask for.
  if (process.platform !== "win32") await withFile(dirname(path), "r");
}

async function withFile(path: string, flags: string, text?: string): Promise<void> {
  const file = await open(path, flags);
  try {
    if (text !== undefined) await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Capitals and dots are escaped too: a key then means one file on every file system, and none outside the folder. */
function escaped(segment: string): string {
  return segment.replace(/[^a-z0-9_@-]/g, (char) => `%${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function unescaped(name: string): string {
  return name.replace(/%([0-9a-f]{4})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

function orAbsent(error: unknown): undefined {
  if ((error as { code?: string }).code !== "ENOENT") throw error;
}

/** Storage as one file a key, under a folder that is made when it is first written to. */
export function fileStorage(folder: string): Storage {
  const pathOf = (key: string): string => join(folder, ...key.split("/").map(escaped));
  return {
    get: (key) => readFile(pathOf(key) + EXTENSION, "utf8").catch(orAbsent),
    async set(key, text) {
      await mkdir(dirname(pathOf(key)), { recursive: true });
      await replaceFile(pathOf(key) + EXTENSION, text);
    },
    delete: (key) => rm(pathOf(key) + EXTENSION, { force: true }),
    async keys(prefix) {
      const names = (await readdir(pathOf(prefix), { recursive: true }).catch(orAbsent)) ?? [];
      const paths = names.map((name) => join(pathOf(prefix), name));
      await removeStaleDrafts(paths);
      return paths
        .filter((path) => path.endsWith(EXTENSION))
        .map((path) => relative(folder, path.slice(0, -EXTENSION.length)).split(sep).map(unescaped).join("/"));
    },
  };
}

/** A crash leaves its draft behind. One that is a day older than its folder's last change is nobody's. */
async function removeStaleDrafts(paths: readonly string[]): Promise<void> {
  const drafts = paths.filter((path) => /^\..*\.[0-9a-z]{14}\.tmp$/.test(basename(path)));
  await Promise.allSettled(
    drafts.map(async (path) => {
      if ((await stat(dirname(path))).mtimeMs - (await stat(path)).mtimeMs > STALE_MS) await rm(path);
    }),
  );
}
