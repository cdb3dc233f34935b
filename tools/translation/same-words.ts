/** A placeholder's name, a number with its sign and its inner marks, a word, or a sign that is read out. */
const TOKEN = /\{\s*\w+|[-−]?\.?\p{N}+(?:[.,:/-]\p{N}+)*|[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*|[\p{S}{}#%&@‰§]/gu;

/** What a text says, whatever its letter case, punctuation and spacing. "3.14" and "31.4" stay apart. */
export function wordsOf(text: string): string {
  const tokens = text.normalize().match(TOKEN) ?? [];
  return tokens.map((token) => (token[0] === "{" ? token : token.toLowerCase().replace(/['’]/g, ""))).join(" ");
}

export const sameWords = (one: string, other: string): boolean => one === other || wordsOf(one) === wordsOf(other);
