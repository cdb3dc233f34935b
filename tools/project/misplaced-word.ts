import { defineWorld, words } from "../../src/adventure/index.ts";

/** How Bun's loader, its bundler and its engine each name a word that is not there. */
const MISSING = /Export named '(\w+)' not found|No matching export in .* for import "(\w+)"|^(\w+) is not defined/m;

/** The fix for a fault that comes of taking a word of the vocabulary from the wrong place, or from none. */
export function fixForMisplacedWord(fault: string): string | undefined {
  const word = MISSING.exec(fault)?.slice(1).find(Boolean);
  if (word === undefined) return undefined;
  if (Object.hasOwn(words, word)) return `Import ${word} from "inkgate/adventure".`;
  if (!Object.hasOwn(defineWorld({ scenes: [], cast: {} }), word)) return undefined;
  return `defineWorld returns ${word}. Name it in export const { ${word}, … } = defineWorld(…), and import it from that file.`;
}
