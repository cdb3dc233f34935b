import { constants, existsSync } from "node:fs";
import { access, copyFile, realpath, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { type Program, savesOf } from "../../../src/adventure/index.ts";
import { InkgateError, messageOf } from "../../../src/kernel/index.ts";
import { decodeSave, type Save, storageError } from "../saves/index.ts";
import { replaceFile } from "./file-storage.ts";

export type SaveFile = {
  /** Resolves with the name of the copy, if the save that was there had to be kept. */
  write(text: string): Promise<string | undefined>;
};

/**
 * A file that someone has named to save to. It is refused unless it is new or a save of this game. A save there that
 * the new one does not simply carry on is first copied beside it.
 */
export async function openSaveFile(name: string, program: Program, read: (file: string) => string): Promise<SaveFile> {
  const game = { id: program.id, version: savesOf(program).version };
  let written: string | undefined;

  function present(): { text: string; save: Save } | undefined {
    if (!existsSync(name)) return undefined;
    try {
      const text = read(name);
      return { text, save: decodeSave(text, game) };
    } catch (cause) {
      const why = cause instanceof InkgateError ? cause.problem : messageOf(cause);
      throw new InkgateError(`"${name}" will not be overwritten. ${why}`, "Save under another name.", { cause });
    }
  }

  if ((await stat(name).catch(() => undefined))?.isFile() === false) {
    throw new InkgateError(`"${name}" is not a file.`, "Name a file to save to.");
  }
  present();
  await access(dirname(name), constants.W_OK).catch((cause: unknown) => {
    throw new InkgateError(`"${name}" cannot be written.`, "Name a file in a folder that exists.", { cause });
  });

  return {
    async write(text) {
      const old = present();
      const copy =
        old && old.text !== written && !carriesOn(decodeSave(text, game), old.save) ? freeName(name) : undefined;
      try {
        if (copy) await copyFile(name, copy, constants.COPYFILE_EXCL);
        await replaceFile(old ? await realpath(name) : name, text);
      } catch (error) {
        throw storageError(error);
      }
      written = text;
      return copy;
    },
  };
}

/** Whether the old save can be got back by rewinding the new one. */
function carriesOn(save: Save, old: Save): boolean {
  const inputs = ({ log, pending }: Save): string[] =>
    [...log.entries, ...pending]
      .filter(({ name }) => name !== "wait")
      .map((one) => JSON.stringify([one.name, one.payload]));
  const now = inputs(save);
  return save.playthrough === old.playthrough && inputs(old).every((input, index) => input === now[index]);
}

function freeName(name: string): string {
  let number = 1;
  while (existsSync(`${name}.${number}.bak`)) number++;
  return `${name}.${number}.bak`;
}
