import { type Passage, type Problem, problem } from "../../src/adventure/index.ts";
import { isWord, unknownExternal } from "./externals.ts";
import { type ParsedObject, Return, Text } from "./inkjs.ts";
import type { Parsed } from "./parse.ts";

// Valid ink that silently does nothing where the writer meant it to change the game.

/** Functions that only stand in for a word of the adventure in Inky, and that the game would play as well. */
export function idleStandIns({ tree, whereOf }: Parsed): Problem[] {
  return [...tree.subFlowsByName].flatMap(([name, flow]) => {
    if (!flow.isFunction || isWord(name) === tree.externals.has(name) || !flow.content.every(isIdle)) return [];
    const what = `${name}() does nothing in the game, which plays this function in its place.`;
    const names = (flow.args ?? []).map(({ identifier }) => identifier?.name).join(", ");
    const fix = isWord(name) ? `Declare it at the top: EXTERNAL ${name}(${names}).` : unknownExternal(name, true).fix;
    return problem("ink", "warning", whereOf(flow.debugMetadata), what, fix);
  });
}

/** Whether a part of a function shows nothing, changes nothing and reads nothing. */
function isIdle(part: ParsedObject): boolean {
  if (part instanceof Text) return part.text.trim() === "";
  if (part instanceof Return) return (part.returnedExpression?.typeName ?? "Number") === "Number";
  return ["Weave", "ContentList"].includes(part.typeName) && part.content.every(isIdle);
}

const STATEMENT = /^([\p{L}\p{N}_]+)(?:(\(.*\))|\s*(?:[-+]?=\s*\S.*|\+\+|--))$/u;

/** Lines such as `coins -= 2`, which without a `~` are shown to the player. */
export function unmarkedCode({ tree, globals }: Parsed, passages: readonly Passage[]): Problem[] {
  const isFunction = (name: string): boolean =>
    tree.externals.has(name) || tree.subFlowsByName.get(name)?.isFunction === true;
  return passages.flatMap((passage) => {
    const [line, name = "", call] = ("say" in passage && STATEMENT.exec(passage.say.text)) || [];
    // A line that shows a value, such as `coins = {coins}`, is meant to be read.
    if (line === undefined || line.includes("{") || !(call ? isFunction(name) : globals.has(name))) return [];
    return problem("ink", "warning", passage.at, `${line} is shown as a line, and not run.`, `Write: ~ ${line}`);
  });
}
