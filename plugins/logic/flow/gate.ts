import { frozenCopy, sameJson } from "../../../src/kernel/index.ts";
import type { Answer, GateApi, Refusal, Result } from "./types.ts";

/** Whoever waits at the gate: a rest node, or an effect with answers. */
export type Waiter = {
  intents(): readonly string[];
  judge(answer: Answer): Result | Refusal;
  take(result: Result, answer: Answer): void;
};

const CLOSED: Refusal = { problem: "the gate is closed", fix: "Answer when the graph rests." };

function sameAnswer(a: Answer, b: Answer): boolean {
  return a.intent === b.intent && sameJson(a.payload ?? null, b.payload ?? null);
}

/** An answer that is used later must not change meanwhile. */
function copyOf({ intent, payload }: Answer): Answer {
  return payload === undefined ? { intent } : { intent, payload: frozenCopy(payload, "The answer's payload") };
}

/** The one way in for the player's answers. It takes one, and closes before it hands that one on. */
export class Gate {
  waiter: Waiter | undefined;
  /** The only answer that a guide lets through. */
  only: Answer | undefined;
  /** Whether an answer was taken and has not been handed on yet. */
  taken: Answer | undefined;
  pointerDown = false;
  onPointerUp: (() => void) | undefined;
  readonly #live: () => boolean;
  #early: { answer: Answer; stale: boolean } | undefined;

  constructor(live: () => boolean) {
    this.#live = live;
  }

  readonly api: GateApi = {
    answer: (answer) => this.#answer(answer),
    pointer: (active) => {
      this.pointerDown = active;
      if (!active && this.onPointerUp) queueMicrotask(this.onPointerUp);
    },
    state: () => ({ open: this.waiter !== undefined, allowed: this.allowed(), narrowed: this.only !== undefined }),
  };

  allowed(): readonly string[] {
    const { only } = this;
    const intents = this.waiter?.intents() ?? [];
    return only ? intents.filter((intent) => intent === only.intent) : intents;
  }

  open(waiter: Waiter): void {
    this.waiter = waiter;
    const early = this.#early;
    this.#early = undefined;
    if (early) this.#answer(early.answer);
  }

  /** Forgets everything that belonged to the node that is being left. */
  reset(): void {
    this.waiter = this.only = this.taken = this.onPointerUp = undefined;
  }

  /** An answer that came while the gate was closed lasts until the end of the next whole frame. */
  startFrame(): void {
    if (this.#early) this.#early.stale = true;
  }

  endFrame(): void {
    if (this.#early?.stale) this.#early = undefined;
  }

  forgetEarly(): void {
    this.#early = undefined;
  }

  /** Hands an answer on at once, or says why not. */
  pass(answer: Answer): Refusal | undefined {
    const { waiter } = this;
    if (!waiter) return CLOSED;
    const verdict = this.#judge(waiter, answer);
    if ("problem" in verdict) return verdict;
    this.waiter = undefined;
    waiter.take(verdict, answer);
    return undefined;
  }

  #answer(answer: Answer): boolean {
    const { waiter } = this;
    if (!waiter) {
      const doubleTap = this.taken !== undefined && sameAnswer(this.taken, answer);
      if (this.#live() && !doubleTap) this.#early = { answer: copyOf(answer), stale: false };
      return false;
    }
    const verdict = this.#judge(waiter, answer);
    if ("problem" in verdict) return false;
    const taken = copyOf(answer);
    this.waiter = undefined;
    this.taken = taken;
    queueMicrotask(() => {
      if (this.taken !== taken) return;
      this.taken = undefined;
      waiter.take(verdict, taken);
    });
    return true;
  }

  #judge(waiter: Waiter, answer: Answer): Result | Refusal {
    const { only } = this;
    if (only && !sameAnswer(only, only.payload === undefined ? { intent: answer.intent } : answer)) {
      return { problem: "a guide has narrowed the gate", fix: `Only ${JSON.stringify(only)} passes.` };
    }
    return waiter.judge(answer);
  }
}
