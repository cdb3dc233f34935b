import type { Point } from "../../../src/geometry/index.ts";
import { argumentsOf, literalOf, type Ref, type Syntax, type Values, wordCalled } from "../../project/index.ts";

/** A number of a shape. It is a place or a length, along x (0) or y (1). */
export type Measure = Ref & { readonly axis: 0 | 1; readonly length: boolean };

const SHAPES = /^(at|stand|origin|floor|outline|holes)$/;
const LISTS = /^(layers|walkBehinds)$/;
const TABLES = /^(things|people|exits|regions|floors|spots)$/;

/** Finds the numbers in the maker's code that are units of a scene. */
export class Measures {
  readonly found = new Map<Syntax, Measure>();
  /** Those that are not spelt out. */
  readonly computed: Ref[] = [];
  readonly #values: Values;

  constructor(values: Values) {
    this.#values = values;
  }

  /** A scene, or anything in one: a thing, a floor, a layer, a point, an area. */
  shape(given: Ref): void {
    const values = this.#values;
    const elements = values.elements(given);
    const flat = elements.every((one) =>
      values.possible(one).every(({ node }) => !/^(Array|Object)Expression$/.test(node.type)),
    );
    for (const [index, one] of elements.entries()) {
      if (flat) this.#number(one, index % 2 === 0 ? 0 : 1, index > 1);
      else this.shape(one);
    }
    for (const { key, value } of values.entries(given)) {
      if (SHAPES.test(key) || LISTS.test(key)) this.shape(value);
      else if (TABLES.test(key)) for (const entry of values.entries(value)) this.shape(entry.value);
      else if (key === "baseline") this.#number(value, 1, false);
      else if (key === "speed") this.#number(value, 0, true);
      else if (key === "size")
        for (const [index, one] of values.elements(value).entries()) this.#number(one, index === 0 ? 0 : 1, true);
      else if (key === "depth")
        for (const line of values.elements(value)) this.#number(values.elements(line)[0] ?? line, 1, false);
    }
  }

  /** Every scene, the sizes and speeds of the cast, and the points that scripts walk, face and pan to. */
  game(): void {
    const values = this.#values;
    for (const call of values.calls()) {
      const [first, second] = argumentsOf(call);
      const word = wordCalled(values, call) ?? "";
      if (word === "scene" && second) this.shape(second);
      else if (/^\.?(walkTo|face|pan)$/.test(word) && first) this.shape(first);
    }
    for (const { value } of values.entries(values.entry(values.given("defineWorld"), "cast")?.value)) this.shape(value);
  }

  #number(given: Ref, axis: 0 | 1, length: boolean): void {
    const possible = this.#values.possible(given);
    if (possible.length === 0) this.computed.push(given);
    for (const ref of possible) {
      const { module, node } = ref;
      if (typeof literalOf(node) === "number") this.found.set(node, { ...ref, axis, length });
      else if (node.type === "BinaryExpression" && (node.operator === "+" || node.operator === "-")) {
        this.#number({ module, node: node.left }, axis, length);
        this.#number({ module, node: node.right }, axis, true);
      } else this.computed.push(ref);
    }
  }
}

export const numberOf = ({ node }: Measure): number => literalOf(node) as number;

/** Whole units, and no length of nothing. */
export function scaled(measure: Measure, factors: Point): number {
  const number = numberOf(measure);
  return Math.round(number * factors[measure.axis]) || (measure.length ? Math.sign(number) : 0);
}
