import {
  BoolValue,
  ChoicePoint,
  Container,
  ControlCommand,
  Divert,
  DivertTargetValue,
  FloatValue,
  Glue,
  type InkObject,
  IntValue,
  NativeFunctionCall,
  type Path,
  PushPopType,
  StringValue,
  VariableAssignment,
  VariablePointerValue,
  VariableReference,
  Void,
} from "./inkjs.ts";
import { Names } from "./names.ts";
import type { Parsed } from "./parse.ts";
import { type Place, Refusal } from "./refusal.ts";
import { type Target, type Value, VOID, whole } from "./values.ts";

const { CommandType } = ControlCommand;
/** The `next` of the last instruction of a knot. */
export const NOWHERE = -1;

export type Command = keyof typeof CommandType;
export type Call = "function" | "tunnel" | undefined;
/** After `count` elements, it starts again, or stays at the element `count`. */
export type Sequence = {
  readonly id: string;
  readonly count: number;
  readonly cycles: boolean;
  readonly shuffled: boolean;
};

type Operation =
  | { readonly op: "enter"; readonly container: Container }
  /** `printed` marks text that goes straight to the page. */
  | { readonly op: "value"; readonly value: Value; readonly printed?: boolean }
  | { readonly op: "glue" }
  | { readonly op: "command"; readonly command: Command }
  /** The start of a text in an expression, and the instruction that ends it. */
  | { readonly op: "string"; readonly end: number }
  | { readonly op: "operator"; readonly name: string; readonly arity: number }
  | { readonly op: "read"; readonly name: string }
  | { readonly op: "count"; readonly container: Container }
  | { readonly op: "assign"; readonly name: string; readonly declares: boolean }
  /** `to` is an instruction, or the variable that holds one. */
  | { readonly op: "divert"; readonly to: number | string; readonly conditional: boolean; readonly call: Call }
  | { readonly op: "external"; readonly name: string; readonly arity: number; readonly fallback: number | undefined }
  | { readonly op: "choice"; readonly point: ChoicePoint; readonly target: Container; readonly to: number }
  | { readonly op: "refused"; readonly refusal: Refusal }
  | ({ readonly op: "sequence" } & Sequence);
export type Instruction = Operation & { readonly next: number; readonly at: Place; readonly object: InkObject };
export type InstructionOf<Op extends Instruction["op"]> = Instruction & { readonly op: Op };

const FRACTIONS = "Count in whole numbers, such as pence or tenths.";
const LISTS = new Refusal("lists cannot be played.", "Write a VAR that is true or false for each entry.");
const REFUSED: Partial<Record<Command, Refusal>> = {
  Random: new Refusal(
    "RANDOM() cannot be played.",
    "Write a shuffle, as in {~heads|tails}. Its branches can set a variable.",
  ),
  SeedRandom: new Refusal(
    "SEED_RANDOM() cannot be played.",
    "Remove it. A game has its own seed: inkgate play --seed 1.",
  ),
  ListFromInt: LISTS,
  ListRange: LISTS,
  ListRandom: LISTS,
};

/** What ink's compiler made of a story, as one list of instructions. */
export class Code {
  readonly instructions: Instruction[];
  readonly names: Names;
  readonly parsed: Parsed;
  readonly #pcs = new Map<InkObject, number>();

  constructor(parsed: Parsed) {
    this.parsed = parsed;
    this.names = new Names(parsed);
    const nexts = new Map<InkObject, InkObject | undefined>();
    const lay = (object: InkObject, after: InkObject | undefined): void => {
      this.#pcs.set(object, this.#pcs.size);
      nexts.set(object, after);
      if (!(object instanceof Container)) return;
      const { content } = object;
      nexts.set(object, content[0] ?? after);
      for (const [index, part] of content.entries()) lay(part, content[index + 1] ?? after);
      for (const part of object.namedOnlyContent?.values() ?? []) lay(part, undefined);
    };
    lay(parsed.story.mainContentContainer, undefined);
    this.instructions = [...nexts].map(([object, next]) => {
      const at = { where: parsed.whereOf(object.debugMetadata), owner: this.names.ownerOf(object) };
      const rest = { next: this.#pcOf(next), at, object };
      try {
        return { ...rest, ...this.#operation(object) };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        // A first value has no line of its own, and is reported with its variable. Writers include whole files of
        // functions, so one of those is refused only if it is called.
        const later =
          object.parent === this.knot("global decl") || parsed.tree.subFlowsByName.get(at.owner)?.isFunction;
        if (!later) parsed.problems.push(error.at(at.where));
        return { ...rest, op: "refused", refusal: error };
      }
    });
  }

  at(pc: number): Instruction {
    return this.instructions[pc] as Instruction;
  }

  /** Where a divert to a knot, a stitch or a label lands. */
  start(container: Container): number {
    return this.#pcOf(container.content[0] ?? container);
  }

  knot(name: string): Container {
    const step = (outer: Container, part: string): Container => outer.namedContent.get(part) as Container;
    return name.split(".").reduce(step, this.parsed.story.mainContentContainer);
  }

  /** What ink counts as visited on a divert: all that is entered, but a label only at its start. */
  visitedBetween(from: number, to: number): Container[] {
    const left = new Set<InkObject>();
    for (let outer = this.instructions[from]?.object.parent; outer; outer = outer.parent) left.add(outer);
    const visited: Container[] = [];
    let atStart = true;
    for (let child = this.at(to).object; child.parent instanceof Container; child = child.parent) {
      const outer = child.parent;
      if (left.has(outer) && !outer.countingAtStartOnly) break;
      atStart &&= outer.content[0] === child;
      if (atStart || !outer.countingAtStartOnly) visited.push(outer);
    }
    return visited;
  }

  valueOf(object: InkObject | null): Value {
    if (object instanceof IntValue) return whole(object.value as number);
    if (object instanceof BoolValue || object instanceof StringValue) return object.value as boolean | string;
    if (object instanceof DivertTargetValue) return this.#target(object.targetPath);
    if (object instanceof VariablePointerValue) return { is: "ref", name: object.variableName as string };
    if (object instanceof Void) return VOID;
    throw object instanceof FloatValue
      ? new Refusal(`the fraction ${object.value} cannot be played.`, FRACTIONS)
      : LISTS;
  }

  #pcOf(object: InkObject | null | undefined): number {
    return (object && this.#pcs.get(object)) ?? NOWHERE;
  }

  #target(path: Path): Target {
    const { obj } = this.parsed.story.ContentAtPath(path);
    return { is: "target", pc: this.#pcOf(obj), name: obj instanceof Container ? this.names.of(obj) : "" };
  }

  #operation(object: InkObject): Operation & { next?: number } {
    if (object instanceof Container) return this.#sequence(object) ?? { op: "enter", container: object };
    if (object instanceof Glue) return { op: "glue" };
    if (object instanceof ControlCommand) return this.#command(object);
    if (object instanceof Divert) return this.#divert(object);
    if (object instanceof NativeFunctionCall) {
      if (object.name === "FLOAT") throw new Refusal("FLOAT() cannot be played.", FRACTIONS);
      if (/^(LIST_|L?\^)/.test(object.name)) throw LISTS;
      return { op: "operator", name: object.name, arity: object.numberOfParameters };
    }
    if (object instanceof VariableAssignment) {
      return { op: "assign", name: object.variableName as string, declares: object.isNewDeclaration };
    }
    if (object instanceof VariableReference) {
      const container = object.pathForCount && object.containerForCount;
      return container ? { op: "count", container } : { op: "read", name: object.name as string };
    }
    if (!(object instanceof ChoicePoint))
      return { op: "value", value: this.valueOf(object), printed: object instanceof StringValue };
    const target = object.choiceTarget as Container;
    return { op: "choice", point: object, target, to: this.start(target) };
  }

  #command(object: ControlCommand): Operation & { next?: number } {
    const command = CommandType[object.commandType] as Command;
    if (REFUSED[command]) throw REFUSED[command];
    if (command !== "BeginString") return { op: "command", command };
    const { content } = object.parent as Container;
    const start = content.indexOf(object);
    let end = start;
    for (let depth = 1; depth > 0 && ++end < content.length; ) {
      depth += Number(isCommand(content[end], "BeginString")) - Number(isCommand(content[end], "EndString"));
    }
    const inner = content.slice(start + 1, end);
    const [text = "", ...more] = inner.map((part) => (part instanceof StringValue ? part.value : undefined));
    if ((inner.length > 0 && (!(inner[0] instanceof StringValue) || more.length > 0)) || !content[end + 1]) {
      return { op: "string", end: this.#pcOf(content[end]) };
    }
    return { op: "value", value: text as string, next: this.#pcOf(content[end + 1]) };
  }

  #divert(divert: Divert): Operation {
    if (divert.isExternal) {
      const name = divert.targetPathString as string;
      const fallback = this.knot(name) as Container | undefined;
      return { op: "external", name, arity: divert.externalArgs, fallback: fallback && this.start(fallback) };
    }
    const call = divert.stackPushType === PushPopType.Function ? "function" : "tunnel";
    const to = divert.variableDivertName ?? this.#pcOf(divert.targetPointer.Resolve());
    if (to === NOWHERE) throw new Refusal("this divert leads nowhere.", "Name a knot, a stitch or a label.");
    return { op: "divert", to, conditional: divert.isConditional, call: divert.pushesToStack ? call : undefined };
  }

  /** Ink works an element out from a count that grows for ever. A sequence keeps only its place here, so its states are few. */
  #sequence(container: Container): (Operation & { next: number }) | undefined {
    const { content } = container;
    if (!isCommand(content[1], "VisitIndex")) return undefined;
    const end = content.findIndex((part) => isCommand(part, "EvalEnd"));
    const head = content.slice(0, end);
    const count = head.findLast((part) => part instanceof IntValue)?.value as number;
    const cycles = !head.some((part) => part instanceof NativeFunctionCall && part.name === "MIN");
    const shuffled = head.some((part) => isCommand(part, "SequenceShuffleIndex"));
    return {
      op: "sequence",
      id: this.names.of(container),
      count,
      cycles,
      shuffled,
      next: this.#pcOf(content[end + 1]),
    };
  }
}

function isCommand(object: InkObject | undefined, command: Command): boolean {
  return object instanceof ControlCommand && object.commandType === CommandType[command];
}
