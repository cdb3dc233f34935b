import { didYouMean, InkgateError } from "../../../src/kernel/index.ts";

/** The buttons of the standard gamepad layout, in the browser's order. */
export const PAD_BUTTONS: readonly string[] = /* @__PURE__ */ (() =>
  "A B X Y LB RB LT RT Back Start LS RS Up Down Left Right Home".split(" ").map((name) => `Pad:${name}`))();

const MODIFIERS = ["Ctrl", "Alt", "Shift", "Meta"];
const NAMED =
  "Enter Escape Space Tab Backspace Delete Insert Home End PageUp PageDown ArrowUp ArrowDown ArrowLeft ArrowRight " +
  "Pause CapsLock ContextMenu PrintScreen ScrollLock NumLock";
const ALIASES = new Map([
  ["esc", "Escape"],
  ["return", "Enter"],
  ["control", "Ctrl"],
  ["cmd", "Meta"],
]);

/** A binding as it is always spelt, from any order of modifiers, letter case and spacing. */
export function spell(binding: string): string {
  const known = [...MODIFIERS, ...NAMED.split(" "), ...PAD_BUTTONS];
  const parts = (binding === " " ? "Space" : binding.replace(/\s/g, "")).split(/\+(?!$)/).map((part) => {
    const upper = part.toUpperCase();
    if ([...part].length === 1 || /^F\d\d?$/.test(upper)) return upper.length === part.length ? upper : part;
    const lower = part.toLowerCase();
    return ALIASES.get(lower) ?? known.find((name) => name.toLowerCase() === lower) ?? refuse(binding, part, known);
  });
  const key = parts.pop() as string;
  const stray = parts.find((part) => !MODIFIERS.includes(part));
  if (stray) refuse(binding, stray, MODIFIERS);
  return [...MODIFIERS.filter((name) => parts.includes(name) && name !== key), key].join("+");
}

function refuse(binding: string, part: string, known: readonly string[]): never {
  throw new InkgateError(
    `"${binding}" is not a key: "${part}" has no meaning there.`,
    `${didYouMean(part, known)}Keys are spelt like "S", "Enter", "ArrowUp", "Ctrl+Shift+F5" and "Pad:A".`,
  );
}

/** A binding without its modifiers. */
export const keyOf = (binding: string): string => binding.replace(/^(?:(?:Ctrl|Alt|Shift|Meta)\+)+/, "");

type Keystroke = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "altKey" | "shiftKey" | "metaKey"> &
  Partial<Pick<KeyboardEvent, "getModifierState">>;

const isSign = (key: string): boolean => /^[^\p{L}\d\s]$/u.test(key);

/** Whether AltGr typed a sign. Windows tells of it as Ctrl and Alt, and a Mac has Option do the same to letters and digits. */
function isThirdLevel(stroke: Keystroke): boolean {
  const { key, code, ctrlKey, altKey, shiftKey } = stroke;
  const option = /^(Digit|Key)/.test(code) && /^[!-~]$/.test(key) && (!shiftKey || key === "\\");
  return isSign(key) && (stroke.getModifierState?.("AltGraph") === true || (altKey && (ctrlKey || option)));
}

/** The binding of a browser's key event, or nothing for a key that cannot be bound. */
export function bindingOf(stroke: Keystroke, isBound: (sign: string) => boolean = () => false): string | undefined {
  const { key, code, ctrlKey, altKey, shiftKey, metaKey } = stroke;
  const third = isThirdLevel(stroke);
  // Digits, and letters of other scripts, go by their place, so that "S" and "1" work on any layout.
  const byPlace = /^Digit(\d)$/.exec(code) ?? (/^[ -~]+$/.test(key) ? null : /^Key([A-Z])$/.exec(code));
  const name = third || (isSign(key) && isBound(key)) ? key : (byPlace?.[1] ?? (key === " " ? "Space" : key));
  // Shift and AltGr are how a sign such as "?" is typed, and so are no modifiers of it.
  const held = [ctrlKey && !third, altKey && !third, shiftKey && !isSign(name), metaKey];
  try {
    return spell([...MODIFIERS.filter((_, index) => held[index]), name].join("+"));
  } catch {
    return undefined;
  }
}
