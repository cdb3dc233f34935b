import { checkKeys, deepFreeze, didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import type { Config, ResolvedStyle, StyleRef, TextStyle, TextStyles } from "./types.ts";

const DEFAULTS: ResolvedStyle = {
  font: "body",
  size: 32,
  fill: 0xffffff,
  bold: false,
  italic: false,
  stroke: 0x000000,
  strokeWidth: 0,
  letterSpacing: 0,
  lineHeight: undefined,
  align: "start",
  wrap: "auto",
  digits: false,
};

type Rule = readonly [holds: (value: never) => boolean, expected: string];
const NAME: Rule = [(value) => typeof value === "string", "a string"];
const FLAG: Rule = [(value) => typeof value === "boolean", "true or false"];
const COLOR: Rule = [
  (value) => Number.isInteger(value) && value >= 0 && value <= 0xffffff,
  "a colour such as 0xffe082",
];
const POSITIVE: Rule = [(value) => Number.isFinite(value) && value > 0, "a number above 0"];
const RULES: Record<keyof TextStyle, Rule> = {
  base: NAME,
  font: NAME,
  size: POSITIVE,
  fill: COLOR,
  bold: FLAG,
  italic: FLAG,
  stroke: COLOR,
  strokeWidth: [(value) => Number.isFinite(value) && value >= 0, "0 or more"],
  letterSpacing: [Number.isFinite, "a number"],
  lineHeight: POSITIVE,
  align: [(value) => ["start", "left", "center", "right"].includes(value), '"start", "left", "center" or "right"'],
  wrap: [(value) => value > 0 || ["auto", "words", "none"].includes(`${value}`), 'a width, "auto", "words" or "none"'],
  digits: FLAG,
};

export const TEXT_STYLE_KEYS: readonly string[] = /* @__PURE__ */ Object.keys(RULES);

/** The values that a style sets, checked. */
function valuesOf(style: TextStyle, where: string): TextStyle {
  const given = Object.fromEntries(Object.entries(style).filter(([, value]) => value !== undefined));
  checkKeys(where, given, TEXT_STYLE_KEYS);
  for (const [name, value] of Object.entries(given)) {
    const [holds, expected] = RULES[name as keyof TextStyle];
    if (!holds(value as never))
      throw new InkgateError(`${where} has the ${name} ${JSON.stringify(value)}.`, `Use ${expected}.`);
  }
  return given;
}

/** Checked and frozen styles, for a feature's `textStyles`. */
export function defineTextStyles<const Styles extends TextStyles>(styles: Styles): Styles {
  for (const [key, style] of Object.entries(styles)) valuesOf(style ?? {}, `The text style "${key}"`);
  return deepFreeze(styles);
}

/** The styles of one app, by key. */
export class StyleSheet {
  readonly #builtIn: ReadonlyMap<string, TextStyle>;
  readonly #styles: Map<string, TextStyle>;
  readonly #resolved = new Map<string, ResolvedStyle>();

  constructor({ body, digits }: Config["fonts"]) {
    this.#builtIn = new Map<string, TextStyle>([
      ["body", body ? { font: body } : {}],
      ["digits", digits ? { font: digits, digits: true } : { digits: true }],
      ["pixel", { font: "pixel", size: 8 }],
    ]);
    this.#styles = new Map(this.#builtIn);
  }

  set(styles: TextStyles): void {
    for (const [key, style = {}] of Object.entries(styles)) {
      this.#styles.set(key, { ...this.#builtIn.get(key), ...valuesOf(style, `The text style "${key}"`) });
    }
    this.#resolved.clear();
  }

  fonts(): string[] {
    return [...this.#styles.values()].flatMap(({ font }) => font ?? []);
  }

  resolve(ref: StyleRef): ResolvedStyle {
    return typeof ref === "string" ? this.#named(ref, []) : this.#filled(valuesOf(ref, "A text style"), []);
  }

  #filled({ base = "body", ...values }: TextStyle, path: readonly string[]): ResolvedStyle {
    return { ...this.#named(base, path), ...values } as ResolvedStyle;
  }

  #named(key: string, path: readonly string[]): ResolvedStyle {
    const known = this.#resolved.get(key);
    if (known) return known;
    const style = this.#styles.get(key);
    if (!style) {
      const fix = `${didYouMean(key, this.#styles.keys())}Styles are listed under a feature's textStyles.`;
      throw new InkgateError(`There is no text style "${key}".`, fix);
    }
    // A base that leads back to a style on the way ends the chain, so "body" can be based on "pixel".
    const resolved = Object.freeze(path.includes(key) ? DEFAULTS : this.#filled(style, [...path, key]));
    if (path.length === 0) this.#resolved.set(key, resolved);
    return resolved;
  }
}
