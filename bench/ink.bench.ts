import { readFileSync } from "node:fs";
import { createApp } from "inkgate";
import { adventurePlugin } from "inkgate/adventure";
import { loadStory } from "inkgate/ink";
import { createHeadless, prove } from "inkgate/testing";
import { Compiler } from "inkjs/compiler/Compiler";
import { holds, spoken } from "../src/adventure/index.ts";
import { compileInk } from "../tools/ink/compile-ink.ts";
import { type Row, race, timed } from "./measure.ts";

/** The figures in the docs are for inkle's The Intercept, which is not part of this repository. */
const FILE = process.env.INKGATE_INK ?? `${import.meta.dir}/../examples/story/story.ink`;
const CHOICES = 10_000;

function picker(): (count: number) => number {
  let state = 1;
  return (count) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** A story whose every knot has a loop of questions, and leads to the next. */
function compileKnots(count: number): void {
  const knots = Array.from({ length: count }, (_, n) => {
    const asked = ["Who", "Why", "When"].map((word) => `* ${word}?\n  Part ${n} {hub > 1:again|at first}.\n  -> hub`);
    return `== k${n}\n- (hub)\n${asked.join("\n")}\n+ On.\n- -> ${n + 1 < count ? `k${n + 1}` : "END"}`;
  });
  compileInk({ file: "long.ink", base: ".", read: () => `-> k0\n${knots.join("\n")}` }, false);
}

/** Both play the same random routes, start again at each end, and read every line and every choice on offer. */
export default async function ink(): Promise<Row[]> {
  const start = performance.now();
  const game = await loadStory(FILE);
  const compiling = performance.now() - start;
  const letters = { ours: 0, inkjs: 0 };

  const story = new Compiler(readFileSync(FILE, "utf8").replace(/^\uFEFF/, "")).Compile();
  story.onError = () => {};
  function inkjs(): void {
    const pick = picker();
    const read = (): void => {
      while (story.canContinue) letters.inkjs += story.Continue()?.trim().length ?? 0;
    };
    story.ResetState();
    read();
    for (let made = 0; made < CHOICES; read()) {
      const choices = story.currentChoices;
      for (const { text } of choices) letters.inkjs += text.length;
      if (choices.length === 0) story.ResetState();
      else story.ChooseChoiceIndex(pick(choices.length));
      made += Math.min(1, choices.length);
    }
  }

  const app = createApp({ plugins: [adventurePlugin], pluginConfigs: { adventure: { game } } });
  const { adventure, flow } = app;
  const state = app.model.store.current();
  await createHeadless(app);
  app.on("adventure:transcript", ({ type, text }) => {
    if (type !== "move") letters.ours += text.length;
  });
  async function ours(): Promise<void> {
    const pick = picker();
    await flow.walk([], { restart: { state } });
    for (let made = 0; made < CHOICES; ) {
      const [waiting, facts] = [adventure.waiting(), adventure.facts()];
      const choices = waiting?.op === "menu" ? waiting.choices.filter(({ offered }) => holds(offered, facts)) : [];
      for (const { line } of choices) letters.ours += spoken(line, facts).text.length;
      if (choices.length === 0) await flow.walk([], { restart: { state } });
      else await flow.walk([{ intent: "choose", payload: { target: choices[pick(choices.length)]?.id ?? "" } }]);
      made += Math.min(1, choices.length);
    }
  }

  const ms = await race({ ours, inkjs }, 5);
  if (letters.ours !== letters.inkjs)
    throw new Error(`The two read different texts: ${JSON.stringify(letters)} letters.`);
  return [
    { name: "compiling the story", value: compiling, unit: "ms" },
    { name: "compiling 100 knots", value: await timed(() => compileKnots(100)), unit: "ms" },
    { name: "compiling 1,000 knots", value: await timed(() => compileKnots(1000)), unit: "ms" },
    { name: "random play with all its text", value: (CHOICES * 1000) / ms.ours, unit: "choices/s" },
    { name: "the same in inkjs", value: (CHOICES * 1000) / ms.inkjs, unit: "choices/s" },
    { name: "times as fast as inkjs", value: ms.inkjs / ms.ours, unit: "×", goal: { atLeast: 5 } },
    { name: "proving it", value: await timed(() => prove(game)), unit: "ms", goal: { atMost: 5000 } },
  ];
}
