import { createApp } from "inkgate";
import { adventurePlugin } from "inkgate/adventure";
import { createHeadless } from "inkgate/testing";
import { Compiler, CompilerOptions } from "inkjs/compiler/Compiler";
import { holds, spoken, storyGame } from "../../src/adventure/index.ts";
import { compileInk } from "../../tools/ink/compile-ink.ts";

/** What a story shows between two choices, and how it stands then. */
export type Turn = { lines: string[]; choices: string[]; state: "choosing" | "over" | "stuck" };
export type Reader = { turn(): Promise<Turn>; choose(index: number): Promise<void> };
type Files = Record<string, string>;

const nameOf = (path: string) => path.split("/").at(-1) as string;
const tagged = (text: string, tags: readonly string[] = []) => [text, ...tags].join(" # ");

export const storyOf = (source: string, inAdventure = false, files: Files = {}) =>
  compileInk(
    { file: "story.ink", base: ".", read: (path) => ({ "story.ink": source, ...files })[nameOf(path)] as string },
    inAdventure,
  );

/** Each call starts the story again in inkjs. Blank lines are left out, and their tags with them. */
export function inkjsReaders(source: string, files: Files = {}, errors: string[] = []) {
  const handler = { ResolveInkFilename: nameOf, LoadInkFileContents: (name: string) => files[name] as string };
  const story = new Compiler(source, new CompilerOptions("story.ink", [], false, () => {}, handler)).Compile();
  story.allowExternalFunctionFallbacks = true;
  story.onError = (message, type) => void (type === 2 && errors.push(message));
  return (): Reader => {
    story.ResetState();
    errors.length = 0;
    return {
      async turn() {
        const lines: string[] = [];
        while (story.canContinue && errors.length === 0) {
          if (lines.length > 5000) throw new Error("endless");
          const parts = (story.Continue() as string).split("\n").map((part) => part.replace(/^[ \t]+/, ""));
          for (const part of parts.filter(Boolean)) lines.push(tagged(part, story.currentTags ?? []));
        }
        const choices = errors.length > 0 ? [] : story.currentChoices.map(({ text, tags }) => tagged(text, tags ?? []));
        return { lines, choices, state: errors.length > 0 ? "stuck" : choices.length > 0 ? "choosing" : "over" };
      },
      choose: async (index) => story.ChooseChoiceIndex(index),
    };
  };
}

export function ourReaders(source: string, files: Files = {}) {
  const game = storyGame(storyOf(source, false, files));
  return async (seed = 1): Promise<Reader & { moves(): string[] }> => {
    const app = createApp({ plugins: [adventurePlugin], pluginConfigs: { adventure: { game }, model: { seed } } });
    const { adventure } = app;
    const lines: string[] = [];
    adventure.present((cue) => void (cue.type === "narrate" && lines.push(tagged(cue.text, cue.tags))));
    await createHeadless(app);
    return {
      async turn() {
        const [waiting, facts] = [adventure.waiting(), adventure.facts()];
        const offered = waiting?.op === "menu" ? waiting.choices.filter((one) => holds(one.offered, facts)) : [];
        const fill = (line, text) => spoken({ ...line, text }, facts).text;
        const choices = offered.map(({ line }) =>
          tagged(
            fill(line, line.text),
            line.tags?.map((tag) => fill(line, tag)),
          ),
        );
        const state = adventure.state().ending === "end" ? "over" : choices.length > 0 ? "choosing" : "stuck";
        return { lines: lines.splice(0), choices, state };
      },
      moves: adventure.moves,
      choose: async (index) => void (await adventure.play([`choose ${index + 1}`])),
    };
  };
}

/** Plays a reader to its end, or for `most` choices. */
export async function turnsOf(reader: Reader, pick: (count: number) => number | undefined, most = 1000) {
  const turns = [await reader.turn()];
  for (let last = turns[0]; last.choices.length > 0 && turns.length <= most; last = turns.at(-1) as Turn) {
    const index = pick(last.choices.length);
    if (index === undefined) break;
    await reader.choose(index);
    turns.push(await reader.turn());
  }
  return turns;
}

/** Whole numbers below a limit, the same for each seed. */
export function picker(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (count: number) => {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39) | 0;
    return Math.floor(((state >>> 0) / 2 ** 32) * count);
  };
}
