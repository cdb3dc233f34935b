import type { Program } from "../../../src/adventure/index.ts";
import { didYouMean, InkgateError } from "../../../src/kernel/index.ts";

/** Draws that a route has fixed, by the id of the `random` step. Each is an option's index, and is used once. */
export type Luck = Map<string, number[]>;

/** Reads what follows `luck` in a route: the id of a `random` step, and an option counted from 1. */
export function fixLuck(luck: Luck, { draws }: Program, text: string): void {
  const [, id, digits] = /^(\S+)\s+(\d+)$/.exec(text) ?? [];
  if (!id) throw new InkgateError(`"luck ${text}" fixes no draw.`, 'Write "luck <id of the random step> <option>".');
  const [count, option] = [draws.get(id), Number(digits)];
  if (count === undefined) {
    const fix = `${didYouMean(id, draws.keys())}Its id is its owner's path, such as "quay.die.use".`;
    throw new InkgateError(`There is no random step "${id}".`, fix);
  }
  if (option < 1 || option > count) throw new InkgateError(`"${id}" has no option ${option}.`, `Give 1 to ${count}.`);
  luck.set(id, [...(luck.get(id) ?? []), option - 1]);
}
