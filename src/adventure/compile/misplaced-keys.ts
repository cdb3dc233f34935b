/** Keys that makers try in the wrong place, or by another name. `beside` is a key that tells the place. */
const TRIED: readonly { keys: readonly string[]; beside?: string; fix: string }[] = [
  { keys: ["states"], fix: "States stand on a thing, or in game({ items }) or game({ cast })." },
  { keys: ["count"], fix: "A count stands in game({ items })." },
  { keys: ["bag"], fix: "A bag stands in defineWorld({ items })." },
  { keys: ["name", "icon", "in"], beside: "count", fix: "It stands in defineWorld({ items })." },
  { keys: ["look", "use", "talk", "take", "with"], beside: "bag", fix: "An item's scripts stand in game({ items })." },
  {
    keys: ["look", "use", "talk", "give", "with"],
    beside: "portrait",
    fix: "Their scripts stand in a scene's people.",
  },
  { keys: ["name"], beside: "title", fix: "Its name is its title." },
  { keys: ["hideHero"], fix: "For a scene with no hero, write closeUp: true." },
  { keys: ["withAny"], fix: 'For any other item, write with: { "*": … }.' },
  { keys: ["useWith"], fix: "For an item that is used on it, write with: { item: … }." },
  { keys: ["else"], beside: "do", fix: "For a script either way, write when(condition, …).else(…)." },
];

/** What to write in place of a key that is not among the known ones, with a space after it. */
export function fixForKey(key: string, known: readonly string[]): string | undefined {
  const found = TRIED.find(({ keys, beside }) => keys.includes(key) && (!beside || known.includes(beside)));
  return found && `${found.fix} `;
}
