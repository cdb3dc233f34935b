import { existsSync } from "node:fs";
import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { InkgateError } from "../../src/kernel/index.ts";
import { MARK } from "./emit.ts";

/** The text of a file that the command wrote earlier, if it is there. A maker's own file at that path is an error. */
export async function readOwn(path: string): Promise<string | undefined> {
  if (!existsSync(path)) return undefined;
  const text = (await stat(path)).isFile() ? new TextDecoder().decode(await readFile(path)) : "";
  if (text.slice(0, 100).includes(MARK)) return text.replaceAll("\r\n", "\n");
  throw new InkgateError(
    `${path} was not written by \`inkgate assets\`, so it is left as it is.`,
    "Move it away, or name another path.",
  );
}

export async function writeOwn(path: string, contents: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, contents);
}
