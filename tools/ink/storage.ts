import { hexHash } from "../../src/kernel/index.ts";
import type { InstructionOf } from "./code.ts";
import type { Container } from "./inkjs.ts";
import { Fault, Refusal } from "./refusal.ts";
import { type Frame, framesOf } from "./state.ts";
import { asNumber, type Constant, calculated, compared, typeOf, type Value, variable } from "./values.ts";
import { type Declared, optionOf } from "./variables.ts";
import type { Way } from "./way.ts";

// Reading and writing a story's variables and counts.

type Slot = { readonly name: string; readonly frame?: number };

/** The variable that a name stands for here, at the end of any `ref`. */
export function slotOf({ deps, state }: Way, name: string): Slot {
  if (deps.variables.roleOf(name) === "global") return { name };
  const frames = framesOf(state);
  const held = frames.at(-1)?.temps[name];
  return typeof held === "object" && held.is === "ref" ? held : { name, frame: frames.length - 1 };
}

/** Hands on a variable's value. A text or a divert is made known, with a way for each, so that sentences stay whole. */
export function read(way: Way, given: string, use: (way: Way, value: Value) => void, onlyCompared = false): void {
  const { variables, inAdventure } = way.deps;
  const { name, frame } = slotOf(way, given);
  if (frame !== undefined) {
    const value = framesOf(way.state)[frame]?.temps[name];
    if (value === undefined) {
      way.deps.warn(way.at, `"${name}" may be read before it is declared, and is then 0.`, "Move its ~ temp line up.");
    }
    use(way, value ?? 0);
    return;
  }
  const own = variable(name, variables.typeOf(name));
  const { constants, assigned } = variables.declared.get(name) as Declared;
  const options = [...constants.values()];
  // The adventure may give it texts that the story does not know.
  const onlyTexts = options.every((option) => typeof option === "string");
  const open = inAdventure && onlyTexts;
  const from = (one: Way, index: number): void => {
    const option = options[index];
    if (option === undefined || (!open && index === options.length - 1)) use(one, option ?? own);
    else
      one.when(
        compared("equal", own, optionOf(option)),
        (yes) => use(yes, option),
        (no) => from(no, index + 1),
      );
  };
  if (own.type !== "text" || (open && !assigned) || (onlyTexts && onlyCompared)) use(way, own);
  else from(way, 0);
}

export function assign(way: Way, { name: given, declares, at }: InstructionOf<"assign">): void {
  const { variables, outlook } = way.deps;
  const value = way.pop();
  const depth = framesOf(way.state).length - 1;
  const { name, frame } = declares ? { name: given, frame: depth } : slotOf(way, given);
  if (frame === undefined) {
    if (typeOf(value) === "void")
      throw new Refusal(`"${name}" is given nothing.`, "End the function with ~ return and a value.");
    variables.give(name, value);
    const type = variables.typeOf(name);
    way.set(name, type === "text" ? optionOf(value as Constant) : type === "flag" ? value : asNumber(value));
    return;
  }
  const { temps, call, pc } = framesOf(way.state)[frame] as Frame;
  if (!declares && !(name in temps)) throw new Fault(`"${name}" is set before it is declared`);
  // A knot that takes a variable by ref under its own name goes on using that variable.
  if (typeof value === "object" && value.is === "ref" && value.frame === frame && value.name === name) return;
  const owner = frame === depth ? at.owner : way.deps.code.at(pc).at.owner;
  const steady = declares && !outlook.changing.has(`${owner} ${name}`);
  const numeric = ["number", "flag", "mixed"].includes(typeOf(value));
  // A number that is worked out could differ in each round of a loop, so only those that the story has written out stay known.
  const written = typeof value === "boolean" || (typeof value === "number" && outlook.numbers.has(value));
  let held = value;
  if (numeric && !(steady && (call === "function" || written))) {
    const { threads } = way.state;
    const thread = threads.length > 1 ? `@${hexHash(way.context)}` : "";
    const register = variables.register(`temp:${owner}.${name}${thread}`, value);
    delete temps[name];
    way.set(register.id, value);
    held = register;
  }
  (framesOf(way.state)[frame] as Frame).temps[name] = held;
}

export const countOf = ({ deps }: Way, name: string): Value => deps.variables.count(`seen:${name}`);
export const turnsSince = ({ deps }: Way, name: string): Value => deps.variables.count(`since:${name}`, -1);

export function visit(way: Way, container: Container): void {
  const name = way.deps.code.names.of(container);
  if (container.visitsShouldBeCounted && name !== "") way.set(`seen:${name}`, calculated(countOf(way, name), "+", 1));
  if (container.turnIndexShouldBeCounted && way.deps.counts.since.has(name)) {
    turnsSince(way, name);
    way.set(`since:${name}`, 0);
  }
}
