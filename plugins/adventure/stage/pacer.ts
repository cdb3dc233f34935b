import { type Move, type SceneRules, untilNextTimer, waitingAt } from "../../../src/adventure/index.ts";
import type { Point } from "../../../src/geometry/index.ts";
import type { CastOnStage } from "./cast-on-stage.ts";
import type { Deps } from "./deps.ts";
import { Errand } from "./errand.ts";
import { keepOnFloor, spotMove } from "./spots.ts";
import type { Phase } from "./types.ts";

/**
 * Turns frame time into game time. It spends whole milliseconds and stops at each timer, region and arrival, so the
 * gate gets the same answers at any frame rate.
 */
export class Pacer {
  errand: Errand | undefined;
  /** Game time that the rules have not been told of. */
  gathered = 0;
  readonly #deps: Deps;
  readonly #castOnStage: CastOnStage;
  /** Frame time that has not been spent. */
  #budget = 0;
  /** Moves that are due now, and whether the gate's next answer is one of them. */
  #due: Move[] = [];
  #answering = false;

  constructor(deps: Deps, castOnStage: CastOnStage) {
    this.#deps = deps;
    this.#castOnStage = castOnStage;
    deps.core.on("flow:input", ({ kind }) => {
      if (kind === "answer" && !this.#answering) this.halt();
      else if (kind === "answer") queueMicrotask(() => this.#spend());
      this.#answering = false;
    });
  }

  phase(): Phase {
    return waitingAt(this.#deps.program, this.#deps.flow.state().stack)?.op ?? "script";
  }

  /** How fast time runs. A hurried walk takes as much game time as any other. */
  get rate(): number {
    return this.errand?.hurried ? this.#deps.config.hurry : 1;
  }

  start(order: Move | Point): void {
    this.halt();
    this.errand = new Errand(this.#deps, this.#castOnStage, order);
    this.#spend();
  }

  /** Takes up a walk that a save broke into. It goes on with the next frame. */
  goOn(order: Move | Point, hurried: boolean): void {
    this.errand = new Errand(this.#deps, this.#castOnStage, order);
    this.errand.hurried = hurried;
  }

  hurry(): void {
    const { errand } = this;
    if (!errand) return;
    errand.hurried = true;
    if (errand.move?.intent !== "go") return;
    this.#budget = errand.msLeft;
    this.#spend();
  }

  halt(): void {
    this.errand?.drop();
    this.errand = undefined;
    this.#due = this.#due.filter(({ intent }) => intent === "step" || intent === "wait");
    this.#budget = 0;
  }

  /** Forgets the walk and the time in hand, which belong to the state before a load or a rollback. */
  reset(): void {
    this.halt();
    this.#due = [];
    this.gathered = 0;
    this.#answering = false;
  }

  /** The game waits again. An errand outlasts a script, but no conversation. */
  rested(phase: Phase): void {
    const hero = this.#castOnStage.hero();
    if (phase === "idle")
      keepOnFloor(hero, this.#castOnStage.sceneOf(hero) as SceneRules, this.#deps.adventure.facts());
    if (this.errand && (phase !== "idle" || !this.errand.live)) this.halt();
  }

  frame(ms: number, phase: Phase): void {
    this.#budget = phase === "idle" ? this.#budget + ms * this.rate : 0;
    if (phase === "idle") this.#spend();
  }

  #spend(): void {
    const { adventure, program, flow } = this.#deps;
    while (flow.gate.state().open && this.phase() === "idle") {
      if (this.#due.length > 0) {
        this.#answering = flow.gate.answer(this.#due.shift() as Move);
        continue;
      }
      if (this.errand && !this.errand.live) this.halt();
      const { errand } = this;
      const facts = adventure.facts();
      const timer = Math.max(0, untilNextTimer(program, facts) - this.gathered);
      const event = errand?.untilNext(facts) ?? Infinity;
      const ms = Math.min(Math.floor(this.#budget), timer, event);
      this.#budget -= ms;
      this.gathered += ms;
      errand?.hero.stride(ms);
      if (ms === timer && this.gathered > 0) {
        // A timer can close the floor behind a hero who is still walking.
        const hero = this.#castOnStage.hero();
        this.#tell(spotMove(this.#deps, hero, this.#castOnStage.playerScene() as SceneRules), true);
      } else if (!errand || ms < event) return;
      else {
        const { move, last } = errand.reach(facts);
        if (last) this.halt();
        if (move) this.#tell(move, false);
      }
    }
  }

  /** Queues a move, and the time that has passed before it or, for a timer, after it. */
  #tell(move: Move | undefined, waitLast: boolean): void {
    const wait = this.gathered > 0 ? { intent: "wait", payload: { ms: this.gathered } } : undefined;
    this.gathered = 0;
    this.#due.push(...(waitLast ? [move, wait] : [wait, move]).filter((one) => one !== undefined));
  }
}
