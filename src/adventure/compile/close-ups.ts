import type { Fact } from "../rules/facts.ts";
import { ofPlayer } from "../rules/player-tests.ts";
import type { Character } from "../rules/program.ts";
import { allOf, anyOf, is, negated, type Test } from "../rules/tests.ts";
import { set, type Write, writesIf } from "../rules/writes.ts";
import type { SceneSpec } from "../vocabulary/specs.ts";
import type { Compilation } from "./compilation.ts";
import { emitCue } from "./cue-steps.ts";
import type { Declarations } from "./declarations.ts";
import { Cursor, DONE, jump, type Label, link, testNode } from "./flow-builder.ts";
import { forPlayer } from "./state-steps.ts";

// While a hero looks at a close-up, it is their scene. Their spot stays as it was, and the scene behind is remembered.

const CLOSE = "@close";
const CLOSE_ONWARD = "@close.onward";

const behind = (hero: Character): Fact => hero.behind as Fact;
/** The close-up that another was opened from, or null. */
const opener = (game: Declarations, { id }: Character, closeUp: string): Fact =>
  game.mark(`opener:${id}.${closeUp}`, null);
const isSet = (fact: Fact): Test => negated(is(fact, null));
const copy = (fact: Fact, from: Fact, among?: readonly string[]): Write => ({
  op: "copy",
  fact,
  from,
  ...(among && { among }),
});

/** Puts someone in a scene. A hero who looked at a close-up no longer stands behind it. */
export function putIn({ scene, behind }: Character, to: string | null): Write[] {
  return behind ? [set(scene, to), set(behind, null)] : [set(scene, to)];
}

/** A game can start in a close-up, and then nothing lies behind it. */
export function wayBack(game: Declarations, closeUp: string): Test {
  return ofPlayer(game, (hero) => anyOf([isSet(behind(hero)), isSet(opener(game, hero, closeUp))]));
}

export function checkCloseUp({ problems }: Declarations, id: string, spec: SceneSpec): void {
  for (const key of ["people", "regions", "floor", "floors"] as const) {
    if (spec[key] === undefined) continue;
    const fix = "Make it a thing, or drop closeUp.";
    problems.error("bad-shape", `${id}.${key}`, `nobody stands or walks in a close-up, so it has no ${key}.`, fix);
  }
}

/** The flows that open and close a game's close-ups. `leave` runs the `leave` of whatever scene the player is in. */
export class CloseUps {
  readonly ids: readonly string[];
  readonly #compilation: Compilation;
  readonly #leave: (cursor: Cursor) => void;

  constructor(compilation: Compilation, leave: (cursor: Cursor) => void) {
    const { game, scenes } = compilation;
    this.#compilation = compilation;
    this.#leave = leave;
    this.ids = [...scenes.values()].filter(({ closeUp }) => closeUp).map(({ id }) => id);
    if (this.ids.length === 0) return;
    for (const id of [CLOSE, CLOSE_ONWARD]) {
      const cursor = new Cursor(compilation.flow(id, id));
      this.#show(cursor, id === CLOSE_ONWARD, (hero) => [
        copy(hero.scene, behind(hero)),
        set(behind(hero), null),
        ...this.ids.map((closeUp) => set(opener(game, hero, closeUp), null)),
      ]);
      cursor.finish();
    }
  }

  /** Opens a close-up over the scene or the close-up that the player is in. */
  open(cursor: Cursor, closeUp: string, writes: readonly Write[]): void {
    const { game } = this.#compilation;
    const nested = ofPlayer(game, (hero) => this.#looks(hero));
    cursor.arms(cursor.node("nested", testNode(nested)), [
      ["yes", () => this.#leave(cursor)],
      ["no", () => {}],
    ]);
    const move = (hero: Character): Write[] => {
      const own = opener(game, hero, closeUp);
      const first = [copy(behind(hero), hero.scene), set(own, null)];
      return [...writesIf(this.#looks(hero), [copy(own, hero.scene, this.ids)], first), set(hero.scene, closeUp)];
    };
    cursor.write([...forPlayer(this.#compilation, move), ...writes]);
    emitCue(cursor, { type: "closeUp", onward: false }, {});
  }

  /** Closes whatever is open before a trip. A trip to the scene behind is over with that. */
  closeBefore(cursor: Cursor, scene: string): void {
    if (this.ids.length === 0) return;
    const { game } = this.#compilation;
    const test = ofPlayer(game, (hero) => allOf([this.#looks(hero), isSet(behind(hero))]));
    const close = (): void => {
      const home = cursor.node("behind", testNode(ofPlayer(game, (hero) => is(behind(hero), scene))));
      link(home, "yes", jump(CLOSE));
      cursor.from(home, "no");
      cursor.call(CLOSE_ONWARD);
    };
    cursor.arms(cursor.node("looking", testNode(test)), [
      ["yes", close],
      ["no", () => {}],
    ]);
  }

  /** The flow that `back()` is in a close-up: to the close-up that it was opened from, or else to the scene behind. */
  back(closeUp: string): string {
    const { game } = this.#compilation;
    const cursor = new Cursor(this.#compilation.flow(`@back.${closeUp}`, closeUp));
    const ask = (factOf: (hero: Character) => Fact): Label =>
      cursor.node("test", testNode(ofPlayer(game, (hero) => isSet(factOf(hero)))));
    const own = (hero: Character): Fact => opener(game, hero, closeUp);
    const nested = ask(own);
    cursor.from(nested, "no");
    const covers = ask(behind);
    link(covers, "yes", jump(CLOSE));
    link(covers, "no", DONE);
    cursor.from(nested, "yes");
    this.#show(cursor, false, (hero) => [copy(hero.scene, own(hero)), set(own(hero), null)]);
    cursor.finish();
    return cursor.flow.id;
  }

  #looks({ scene }: Character): Test {
    return anyOf(this.ids.map((id) => is(scene, id)));
  }

  #show(cursor: Cursor, onward: boolean, move: (hero: Character) => readonly Write[]): void {
    this.#leave(cursor);
    cursor.write(forPlayer(this.#compilation, move));
    emitCue(cursor, { type: "closeUp", onward }, {});
  }
}
