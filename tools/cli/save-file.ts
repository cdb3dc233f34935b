import { MAX_MEGABYTES, SaveError } from "../../plugins/adventure/saves/index.ts";
import { InkgateError } from "../../src/kernel/index.ts";
import { readText } from "../project/index.ts";

export const readSave = (file: string): string => readText(file, MAX_MEGABYTES);

/** Uses the text of a save. What is wrong with it is told with the file's name. */
export async function withSave<Result>(file: string, use: (text: string) => Promise<Result>): Promise<Result> {
  try {
    return await use(readSave(file));
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    throw new InkgateError(`${file}: ${error.problem}`, error.fix, { cause: error });
  }
}
