import { type Call, type Code, NOWHERE } from "./code.ts";
import type { Outlook } from "./outlook.ts";
import type { Piece } from "./output.ts";
import { keyOf, type Value } from "./values.ts";

/** A tunnel or a function that is being played, or the story itself. */
export type Frame = {
  readonly call: Call;
  /** The next instruction. In a frame that waits, it is the call. */
  pc: number;
  temps: Record<string, Value>;
  evaluating: boolean;
  /** For a function that has given no text yet: where that will start in the output. Otherwise -1. */
  textFrom: number;
};

/** A choice with no text, which is taken when no other is on offer. */
export type Fallback = { readonly test: Value; readonly frames: Frame[]; readonly from: number };

/** All that is known at a point of the story, before play. Each different one becomes nodes of its own. */
export type State = {
  /** The frames of each thread, the one that runs last. */
  threads: Frame[][];
  stack: Value[];
  output: Piece[];
  fallbacks: Fallback[];
  /** The instruction that ran last. */
  from: number;
  /** How the last few tests in this line fell, so that no translator gets a sentence that cannot come up. */
  known: (readonly [test: string, holds: boolean])[];
};

export const frameOf = (call: Call, pc: number, textFrom = -1): Frame => ({
  call,
  pc,
  temps: Object.create(null),
  evaluating: false,
  textFrom,
});

export function stateOf(frames: Frame[]): State {
  return { threads: [frames], stack: [], output: [], fallbacks: [], from: NOWHERE, known: [] };
}

export const framesOf = ({ threads }: State): Frame[] => threads.at(-1) as Frame[];
export const topOf = (state: State): Frame => framesOf(state).at(-1) as Frame;

type Change = (value: Value) => Value;
const same: Change = (value) => value;

export function copyFrames(frames: readonly Frame[], change = same): Frame[] {
  return frames.map((frame) => {
    const temps: Frame["temps"] = Object.create(null);
    for (const name in frame.temps) temps[name] = change(frame.temps[name] as Value);
    return { ...frame, temps };
  });
}

/** A copy, with `change` made to every value in it. */
export function copyState(state: State, change = same): State {
  return {
    threads: state.threads.map((frames) => copyFrames(frames, change)),
    stack: state.stack.map(change),
    output: state.output.map((piece) => ("text" in piece ? { ...piece, text: change(piece.text) } : piece)),
    fallbacks: state.fallbacks.map(({ test, frames, from }) => ({
      test: change(test),
      frames: copyFrames(frames, change),
      from,
    })),
    from: state.from,
    known: [...state.known],
  };
}

/** Forgets what nothing ahead can use, so that ways through the story come together again. */
export function prune(frames: Frame[], outlook: Outlook, stack: readonly Value[] = []): void {
  const pointed = new Set<string>();
  const point = (value: Value | undefined): void => {
    if (typeof value === "object" && value.is === "ref" && value.frame !== undefined)
      pointed.add(`${value.frame} ${value.name}`);
  };
  stack.forEach(point);
  for (let depth = frames.length - 1; depth >= 0; depth--) {
    const frame = frames[depth] as Frame;
    const kept: Frame["temps"] = Object.create(null);
    const live = Object.keys(frame.temps).filter((name) => outlook.mayRead(frame.pc, name));
    for (const name of live) point(frame.temps[name]);
    for (const name of Object.keys(frame.temps).sort()) {
      if (live.includes(name) || pointed.has(`${depth} ${name}`)) kept[name] = frame.temps[name] as Value;
    }
    frame.temps = kept;
    if (depth === 0 || frame.call !== "tunnel" || pointed.size > 0 || outlook.mayReturn(frame.pc)) continue;
    // A tunnel that has diverted away for good can be entered again, and is no recursion.
    frames.splice(0, depth + 1, { ...frame, call: undefined });
    return;
  }
}

/** What tells a state from the others. */
export function identityOf(state: State, code: Code): string {
  let first = code.instructions[topOf(state).pc];
  while (first?.op === "enter") first = code.instructions[first.next];
  const output = state.output.map((piece) => ("mark" in piece ? piece.mark : [piece.text, piece.at.where]));
  // Only a choice remembers what ran before it.
  return keyOf([
    state.threads,
    state.stack,
    output,
    state.fallbacks,
    state.known,
    first?.op === "choice" && state.from,
  ]);
}
