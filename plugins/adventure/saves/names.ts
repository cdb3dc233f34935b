import { InkgateError } from "../../../src/kernel/index.ts";

const LONGEST_NAME = 40;

/** A name that a player has typed, on one line. */
export function tidyName(typed: string, of: "profile" | "save"): string {
  const name = String(typed)
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (name !== "" && [...name].length <= LONGEST_NAME) return name;
  throw new InkgateError(`That cannot be a ${of}'s name.`, `Give 1 to ${LONGEST_NAME} characters.`);
}
