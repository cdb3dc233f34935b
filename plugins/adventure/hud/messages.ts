import { type I18n, tr } from "../../screen/i18n/index.ts";
import type { Input } from "../../screen/input/index.ts";
import { literal, type TextTypes } from "../../screen/text/index.ts";
import type { Item } from "./types.ts";

/** Every word of the HUD, as ICU messages. Only `{name}` placeholders are used, so no parser is shipped. */
export const hudMessages = {
  "inkgate.verb.look": "Look at",
  "inkgate.verb.use": "Use",
  "inkgate.verb.talk": "Talk to",
  "inkgate.verb.take": "Take",
  "inkgate.verb.give": "Give",
  "inkgate.verb.go": "Go to",
  "inkgate.verb.switch": "Play as",
  "inkgate.sentence.verb": "{verb} {target}",
  "inkgate.sentence.use": "Use {item} on {target}",
  "inkgate.sentence.give": "Give {item} to {target}",
  "inkgate.sentence.blank": "…",
  "inkgate.hint.click": "Click to walk or act. Right-click to look.",
  "inkgate.hint.tap": "Tap to walk or act. Hold to look.",
  "inkgate.hint.clickCoin": "Click to walk. Click a thing to choose an action.",
  "inkgate.hint.tapCoin": "Tap to walk. Tap a thing to choose an action.",
  "inkgate.hint.clickOn": "Click to continue. Hold to skip.",
  "inkgate.hint.tapOn": "Tap to continue. Hold to skip.",
  "inkgate.hint.keys": "Choose with the arrows. {Confirm} acts, {Alternate} looks.",
  "inkgate.hint.keysOn": "{Confirm} continues. {Skip} skips.",
  "inkgate.lesson.use": "Choose {item} again to use it by itself.",
  "inkgate.lesson.give": "Choose a person to hand {item} over.",
  "inkgate.lesson.switch": "Choose a name to play as someone else.",
  "inkgate.lesson.hotspots": "Press and hold the floor to see what can be used.",
  "inkgate.lesson.hotspotKeys": "{Hotspots} shows what can be used.",
  "inkgate.inventory.open": "Items: {count}",
  "inkgate.inventory.items": "Items",
  "inkgate.inventory.bag": "{name}: {count}",
  "inkgate.inventory.counted": "{name} ({count})",
  "inkgate.inventory.earlier": "Earlier items",
  "inkgate.inventory.later": "More items",
  "inkgate.choice.heard": "{line} (heard before)",
  "inkgate.question.ok": "OK",
  "inkgate.question.space": "Space",
  "inkgate.question.erase": "Erase",
  "inkgate.question.tooLong": "That is more than {most} characters.",
  "inkgate.question.badSign": "That holds a tab or another sign that cannot be shown.",
  "inkgate.film": "Film",
  "inkgate.film.skip": "Skip",
  "inkgate.score": "Score: {score} / {max}",
  "inkgate.panel.player": "You",
  "inkgate.value.true": "Yes",
  "inkgate.value.false": "No",
  "inkgate.log.said": "{name}: {line}",
  "inkgate.log.move": "> {move}",
  "inkgate.end.title": "The End",
  "inkgate.end.again": "Play again",
} as const;

type Name<Key> = Key extends `inkgate.${infer Rest}` ? Rest : never;

export function message(name: Name<keyof typeof hudMessages>, params?: I18n.Params): I18n.Message {
  return tr(`inkgate.${name}`, params);
}

/** A binding as the player's keyboard has it: "Shift+Enter" is "Umschalt+Eingabe" in German. */
export function keyName(i18n: I18n.Api, binding: string): string {
  const named = (word: string): string => {
    const key = `inkgate.menu.keys.${word}`;
    return i18n.has(key) ? i18n.plain(tr(key)) : word;
  };
  return binding.replace(/Pad:|Arrow/, "").replace(/[A-Z]\w+/g, named);
}

/** The player's key for each action, as the params `{Confirm}`, `{Cancel}` and so on. */
export function keyParams(input: Input.Api, i18n: I18n.Api): Record<string, string> {
  const param = (action: string): string => action.replace(/^./, (first) => first.toUpperCase());
  return Object.fromEntries(
    Object.keys(input.bindings()).map((action) => [param(action), keyName(i18n, input.label(action) ?? "?")]),
  );
}

/** An item's name, with its count if it has one. */
export function countedName({ name, count }: Pick<Item, "name" | "count">): TextTypes.Content {
  return count === undefined ? literal(name) : message("inventory.counted", { name, count });
}

export const verbKey = (verb: string): string => `inkgate.verb.${verb}`;

/** A table of English messages as `i18n.add` takes it. */
export function compiledMessages(table: Readonly<Record<string, string>>): I18n.CompiledMessages {
  const compile = (text: string): I18n.CompiledMessage =>
    text.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? { type: "value", name: part } : part));
  return Object.fromEntries(Object.entries(table).map(([key, text]) => [key, compile(text)]));
}
