import { defineWorld, words } from "../../src/adventure/index.ts";
import { didYouMean } from "../../src/kernel/index.ts";

/** How Bun's loader, its bundler and its engine each name a word that is not there. */
const MISSING = /Export named '(\w+)' not found|No matching export in .* for import "(\w+)"|^(\w+) is not defined/m;
/** `v.coins.plus`, `score.above` or `ask("Hi").when`, as the engine names what was called. */
const NO_METHOD = /^(\w+)(?:[.(].*)?\.(\w+) is not a function/s;

const world = defineWorld({ scenes: [], cast: {} });
/** One of each thing that has methods, by the word that it starts with. */
const SAMPLES: Record<string, object> = {
  v: Reflect.get(world.v, "any"),
  cast: Reflect.get(world.cast, "any"),
  timer: Reflect.get(world.timer, "any"),
  score: world.score,
  visits: world.score,
  ask: words.ask(""),
  say: words.say(""),
  when: words.when(words.all()),
};

/** The fix for a fault that comes of taking a word of the vocabulary from the wrong place, or from none. */
export function fixForMisplacedWord(fault: string): string | undefined {
  const word = MISSING.exec(fault)?.slice(1).find(Boolean);
  if (word === undefined) return fixForMethod(fault);
  if (Object.hasOwn(words, word)) return `Import ${word} from "inkgate/adventure".`;
  if (!Object.hasOwn(world, word)) return undefined;
  return `defineWorld returns ${word}. Name it in export const { ${word}, … } = defineWorld(…), and import it from that file.`;
}

function fixForMethod(fault: string): string | undefined {
  const [, start = "", tried = ""] = NO_METHOD.exec(fault) ?? [];
  const sample = Object.hasOwn(SAMPLES, start) ? SAMPLES[start] : undefined;
  if (!sample) return undefined;
  const members = Object.entries({ ...sample, ...Object.getPrototypeOf(sample) });
  const methods = members.filter(([, member]) => typeof member === "function").map(([name]) => name);
  const speaks = typeof sample === "function" ? ' To make someone speak, call them: cast.otto("Hello.").' : "";
  return `${didYouMean(tried, methods)}There is no ${tried}(). Use ${methods.map((name) => `${name}()`).join(", ")}.${speaks}`;
}
