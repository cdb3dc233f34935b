import { CHOICE_COUNT, offer, rest, TURNS } from "./choices.ts";
import { type Call, type Instruction, type InstructionOf, NOWHERE } from "./code.ts";
import { externalOf, runsScripts, unknownExternal } from "./externals.ts";
import { operate, printable } from "./operators.ts";
import { inString, popText, pushGlue, pushText, tidy, trimFunction } from "./output.ts";
import { Fault, Refusal } from "./refusal.ts";
import { playSequence } from "./sequences.ts";
import { copyFrames, type Frame, frameOf, framesOf, topOf } from "./state.ts";
import { assign, countOf, read, slotOf, turnsSince, visit } from "./storage.ts";
import { asNumber, compared, joined, type Target, truthOf, typeOf, type Value, VOID } from "./values.ts";
import type { Way } from "./way.ts";

// What each instruction of compiled ink does to a way.

export function execute(way: Way, one: Instruction): void {
  switch (one.op) {
    case "enter":
      visit(way, one.container);
      if (one.container.content.length === 0) break;
      topOf(way.state).pc = one.next;
      return;
    case "value": {
      const { value } = one;
      give(way, typeof value === "object" && value.is === "ref" ? { ...slotOf(way, value.name), is: "ref" } : value);
      break;
    }
    case "glue":
      pushGlue(way.state);
      break;
    case "string":
      way.state.output.push({ mark: "string" });
      topOf(way.state).evaluating = false;
      break;
    case "count":
      way.push(countOf(way, way.deps.code.names.of(one.container)));
      break;
    case "assign":
      assign(way, one);
      break;
    case "refused":
      throw one.refusal;
    case "choice":
      offer(way, one);
      break;
    default:
      branch(way, one);
      return;
  }
  advance(way);
}

/** The instructions that decide for themselves where to go on. */
function branch(way: Way, one: Instruction): void {
  const { instructions } = way.deps.code;
  if (one.op === "read") {
    const [other, operator] = [instructions[one.next], instructions[instructions[one.next]?.next ?? NOWHERE]];
    const compares = other?.op === "value" && operator?.op === "operator" && /^[=!]=$/.test(operator.name);
    read(way, one.name, goOnWith, compares && typeof other.value === "string");
  } else if (one.op === "operator") calculate(way, one);
  else if (one.op === "sequence") playSequence(way, one, goOnWith);
  else if (one.op === "external") callOut(way, one);
  else if (one.op === "command") command(way, one);
  else if (one.op === "divert") {
    way.when(one.conditional ? truthOf(way.pop()) : true, (yes) => divert(yes, one), advance);
  }
}

function goOnWith(way: Way, value: Value): void {
  way.push(value);
  advance(way);
}

function give(way: Way, value: Value): void {
  if (topOf(way.state).evaluating) way.push(value);
  else pushText(way.state, value, way.at);
}

/** Moves past the present instruction. At the end of a knot, a function returns and a thread is over. */
function advance(way: Way): void {
  const { state } = way;
  const top = topOf(state);
  state.from = top.pc;
  top.pc = way.deps.code.at(top.pc).next;
  if (top.pc !== NOWHERE) return;
  if (top.call === "function") {
    leave(way);
    if (topOf(state).evaluating) way.push(VOID);
  } else if (state.threads.length > 1) state.threads.pop();
  else {
    rest(way, { op: "loose" });
    return;
  }
  advance(way);
}

function leave({ state }: Way): void {
  const frame = framesOf(state).pop() as Frame;
  if (frame.call === "function") trimFunction(state, frame);
}

/** A divert that is written out counts the knots that it enters on the way. One to a variable counts only its target. */
function jump(way: Way, to: number | Target, call?: Call): void {
  const { state } = way;
  const from = topOf(state).pc;
  const pc = typeof to === "number" ? to : to.pc;
  if (
    call &&
    framesOf(state)
      .slice(0, -1)
      .some((frame) => frame.pc === from)
  ) {
    const fix =
      call === "function"
        ? "Write a loop in a knot, or write the cases out."
        : "Return with ->-> before it is entered again, or divert to it.";
    throw new Refusal(`this ${call} can come to call itself.`, fix);
  }
  if (call) framesOf(state).push(frameOf(call, pc, call === "function" ? state.output.length : -1));
  topOf(state).pc = pc;
  state.from = from;
  if (typeof to === "number") for (const container of way.deps.code.visitedBetween(from, pc)) visit(way, container);
}

function targetOf(value: Value): Target {
  if (typeof value === "object" && value.is === "target") return value;
  throw new Fault(`a ${typeOf(value)} is used as a divert`);
}

function divert(way: Way, { to, call }: InstructionOf<"divert">): void {
  if (typeof to === "number") jump(way, to, call);
  else read(way, to, (one, value) => jump(one, targetOf(value), call));
}

function calculate(way: Way, { name, arity }: InstructionOf<"operator">): void {
  const operands = Array.from({ length: arity }, () => way.pop()).reverse();
  const divides = (name === "/" || name === "%") && !operands.some((one) => typeOf(one) === "text");
  const byZero = (): never => {
    throw new Fault("a number is divided by 0");
  };
  way.when(divides && compared("equal", asNumber(operands[1] ?? 0), 0), byZero, (one) =>
    goOnWith(one, operate(name, operands)),
  );
}

function callOut(way: Way, { name, arity, fallback }: InstructionOf<"external">): void {
  const { state, deps } = way;
  const given = state.stack.slice(state.stack.length - arity);
  const word = deps.inAdventure ? externalOf(name, given) : undefined;
  if (!word) {
    if (fallback === undefined) throw unknownExternal(name, deps.inAdventure);
    jump(way, fallback, "function");
    return;
  }
  state.stack.length -= arity;
  if ("test" in word) {
    goOnWith(way, { is: "world", condition: word.test });
    return;
  }
  if (inString(state))
    throw new Refusal(`${name}() stands in the text of a choice.`, "Call it on a line under the choice.");
  way.endLine();
  const { step } = word;
  way.keep((leaf) => leaf.is === "world" || (runsScripts(step) && deps.variables.roleOf(leaf.id) !== "register"), VOID);
  way.emit({ op: "do", step });
  advance(way);
}

function print(way: Way, value: Value): void {
  if (typeOf(value) === "target")
    throw new Refusal("this shows a divert as text.", "Remove the arrow to show its read count.");
  const shown = (text: Value) => (one: Way) => {
    if (text !== VOID) pushText(one.state, printable(text), one.at);
    advance(one);
  };
  if (typeOf(value) === "flag") way.when(value, shown("true"), shown("false"));
  else shown(value)(way);
}

function command(way: Way, { command }: InstructionOf<"command">): void {
  const { state, deps } = way;
  const top = topOf(state);
  switch (command) {
    case "EvalStart":
    case "EvalEnd":
      top.evaluating = command === "EvalStart";
      break;
    case "EvalOutput":
      print(way, state.stack.pop() ?? VOID);
      return;
    case "Duplicate":
      way.push(state.stack.at(-1) ?? VOID);
      break;
    case "PopEvaluatedValue":
      state.stack.pop();
      break;
    case "PopFunction":
    case "PopTunnel":
      goBack(way, command === "PopTunnel" ? "tunnel" : "function");
      return;
    case "EndString":
      way.push(joined(popText(state, "string")));
      top.evaluating = true;
      break;
    case "BeginTag":
      state.output.push({ mark: "tag" });
      break;
    case "EndTag":
      if (inString(state)) way.push({ is: "tag", of: tidy(popText(state, "tag")) });
      else state.output.push({ mark: "/tag" });
      break;
    case "ChoiceCount":
    case "Turns":
      way.push(deps.variables.count(command === "Turns" ? TURNS : CHOICE_COUNT));
      break;
    case "ReadCount":
    case "TurnsSince":
      way.push((command === "ReadCount" ? countOf : turnsSince)(way, targetOf(way.pop()).name));
      break;
    case "StartThread":
      startThread(way);
      return;
    case "Done":
      if (state.threads.length === 1) {
        rest(way, { op: "end" });
        return;
      }
      state.threads.pop();
      break;
    case "End":
      way.stop({ op: "end" });
      return;
  }
  advance(way);
}

function startThread(way: Way): void {
  advance(way);
  const { threads } = way.state;
  if (threads.slice(0, -1).some((frames) => frames.at(-1)?.pc === topOf(way.state).pc)) {
    throw new Refusal("this thread can come to start itself.", "End it with -> DONE, and divert from under a choice.");
  }
  threads.push(copyFrames(framesOf(way.state)));
}

function goBack(way: Way, call: Call): void {
  const onward = call === "tunnel" ? way.pop() : VOID;
  if (topOf(way.state).call !== call) {
    // A handler plays a knot as a tunnel does.
    if (!way.deps.inAdventure || call !== "tunnel")
      throw new Fault(`${call === "tunnel" ? "->->" : "~ return"} has nowhere to return to`);
    if (onward === VOID) way.stop({ op: "end" });
    else jump(way, targetOf(onward));
    return;
  }
  leave(way);
  if (onward === VOID) advance(way);
  else jump(way, targetOf(onward));
}
