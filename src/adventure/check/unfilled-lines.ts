import type { Compilation } from "../compile/compilation.ts";
import { type Problem, problem, shown } from "../compile/problems.ts";
import { PLACEHOLDER } from "../rules/cues.ts";

/** Lines that were meant to show a value, and would show the player its stand-in. */
export function unfilledLines({ spoken }: Compilation): Problem[] {
  return spoken.flatMap(([where, { text, values, manner }]) => {
    // A choice and an ending take no values.
    const plain = values !== undefined || manner === "choice" || manner === "end" || !text.includes("{");
    const [[placeholder, name = "n"] = []] = plain ? [] : text.matchAll(PLACEHOLDER);
    const standIn = text.includes("[object Object]") ? "[object Object]" : placeholder;
    if (standIn === undefined) return [];
    const what = `the line ${shown(text)} shows ${standIn} in place of a value.`;
    const fix = `Give the value after the line: say("… {${name}} …", { ${name}: v.… }).`;
    return [problem("unfilled-line", "warning", where, what, fix)];
  });
}
