import type { I18n } from "../../screen/i18n/index.ts";
import type { TextTypes } from "../../screen/text/index.ts";
import { countedName, type Hud } from "../hud/index.ts";
import type { Stage } from "../stage/index.ts";
import { message } from "./messages.ts";

type Named = { readonly id: string; readonly name: string };

/** What a player who sees the screen takes in at a glance. */
export type Glance = {
  readonly scene: Named & { readonly kind: "closeUp" | "meanwhile" | undefined };
  readonly hero: Named;
  readonly items: readonly Hud.Item[];
  readonly targets: readonly Stage.Target[];
  readonly locale: string;
};
type Deps = {
  readonly words: Hud.Words;
  readonly manyHeroes: boolean;
  /** Whether the game has only just begun, when empty hands are no news. */
  readonly isFirst: boolean;
  plain(content: TextTypes.Content): string;
};
export type Told = I18n.Message | string;

const without = <One extends Named>(all: readonly One[], others: readonly One[]): One[] =>
  all.filter(({ id }) => !others.some((other) => other.id === id));
const peopleIn = ({ targets, hero }: Glance): Named[] =>
  targets.filter(({ kind, id }) => kind === "person" && id !== hero.id);
const thingsIn = ({ targets }: Glance): Named[] =>
  targets.filter(({ kind }) => kind !== "person").map(({ key, name }) => ({ id: key, name }));

/** What there is to say of the step from one glance to the next. With none before, that is where things stand. */
export function changesOf(
  { words, manyHeroes, isFirst, plain }: Deps,
  now: Glance,
  before: Glance | undefined,
): Told[] {
  function listOf(kind: Parameters<typeof message>[0], all: readonly Pick<Named, "name">[], bag = ""): Told[] {
    const names = all.map(({ name }) => name);
    return names.length > 0 ? [message(kind, { bag, names: new Intl.ListFormat(now.locale).format(names) })] : [];
  }
  function byBag(kind: "carrying" | "gained" | "lost", items: readonly Hud.Item[]): Told[] {
    return [...new Set(items.map(({ bag }) => bag))].flatMap((bag) => {
      const inside = items.filter((item) => item.bag === bag);
      const named = kind === "lost" ? inside : inside.map((item) => ({ name: plain(countedName(item)) }));
      return bag === undefined ? listOf(kind, named) : listOf(`bag.${kind}`, named, words.bag(bag));
    });
  }
  function renamed(all: readonly Named[], earlier: readonly Named[]): Told[] {
    return all.flatMap(({ id, name }) => {
      const old = earlier.find((one) => one.id === id && one.name !== name);
      return old && now.locale === before?.locale ? [message("renamed", { before: old.name, name })] : [];
    });
  }

  const { scene, hero, items } = now;
  const company = (): Told[] => listOf(scene.kind === "meanwhile" ? "seen" : "present", peopleIn(now));
  const place = scene.id === before?.scene.id ? [] : [...(scene.kind ? [message(scene.kind)] : []), scene.name];
  if (hero.id !== before?.hero.id) {
    const playing = manyHeroes ? [message("playing", { name: hero.name })] : [];
    const carried = items.length > 0 ? byBag("carrying", items) : isFirst ? [] : [message("carryingNothing")];
    return [...playing, ...place, ...company(), ...carried];
  }
  const gained = items.filter(({ id, count }) => !before.items.some((old) => old.id === id && old.count === count));
  const own = [
    ...byBag("lost", without(before.items, items)),
    ...byBag("gained", gained),
    ...renamed(items, before.items),
    ...renamed([hero], [before.hero]),
  ];
  if (place.length > 0) return [...place, ...own, ...company()];
  return [
    ...own,
    ...listOf("left", without(peopleIn(before), peopleIn(now))),
    ...listOf("came", without(peopleIn(now), peopleIn(before))),
    ...listOf("appeared", without(thingsIn(now), thingsIn(before))),
    ...renamed(peopleIn(now), peopleIn(before)),
    ...renamed(thingsIn(now), thingsIn(before)),
  ];
}
