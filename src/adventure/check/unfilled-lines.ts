import { didYouMean } from "../../kernel/index.ts";
import type { Compilation } from "../compile/compilation.ts";
import { type Problem, problem, shown } from "../compile/problems.ts";
import { PLACEHOLDER, type Wording } from "../rules/wording.ts";

function unfilled({ text, values = {}, icu }: Wording): readonly string[] {
  if (icu || !text.includes("{")) return [];
  return [...text.matchAll(PLACEHOLDER)].find(([, name = ""]) => !Object.hasOwn(values, name)) ?? [];
}

export const unfilledLines = (compilation: Compilation): Problem[] => [
  ...inLines(compilation),
  ...inNames(compilation),
];

function inNames({ game }: Compilation): Problem[] {
  return game.namesShown.flatMap(([where, wording]) => {
    const [placeholder, name = ""] = unfilled(wording);
    if (placeholder === undefined) return [];
    const fix = `${didYouMean(name, game.vars.keys())}A name shows a variable by its id, and there is no "${name}".`;
    return [
      problem(
        "unfilled-line",
        "warning",
        where,
        `the name ${shown(wording.text)} shows ${placeholder} in place of a value.`,
        fix,
      ),
    ];
  });
}

/** Lines that were meant to show a value, and would show the player its stand-in. */
function inLines({ spoken }: Compilation): Problem[] {
  return spoken.flatMap(([where, line]) => {
    const { text, manner } = line;
    // A choice and an ending take no values.
    const [placeholder, name = "n"] = manner === "choice" || manner === "end" ? [] : unfilled(line);
    const standIn = text.includes("[object Object]") ? "[object Object]" : placeholder;
    if (standIn === undefined) return [];
    const what = `the line ${shown(text)} shows ${standIn} in place of a value.`;
    const fix = `Give the value after the line: say("… {${name}} …", { ${name}: v.… }).`;
    return [problem("unfilled-line", "warning", where, what, fix)];
  });
}
