import { type Condition, type Step, words } from "../../src/adventure/index.ts";
import { didYouMean } from "../../src/kernel/index.ts";
import { Refusal } from "./refusal.ts";
import { idsOf, type Value } from "./values.ts";

// The words of an adventure that a story calls as EXTERNAL functions. The game's compiler checks the ids in them.

const world = words.defineWorld<string, string, string, string, string, string, string>({ scenes: [], cast: {} });
const actor = (who: string): (typeof world.cast)[string] => world.cast[who] as (typeof world.cast)[string];
const timer = (id: string): (typeof world.timer)[string] => world.timer[id] as (typeof world.timer)[string];

type Word<Result> = (...given: never[]) => Result;

const TESTS: Record<string, Word<Condition>> = {
  has: (item: string) => world.has(item),
  lies: (item: string, place: string) => world.lies(item, place),
  playing: (who: string) => world.playing(who),
  inScene: (scene: string) => world.inScene(scene),
  isIn: (who: string, scene: string) => actor(who).in(scene),
  visited: (scene: string) => world.visits(scene).atLeast(1),
};

const STEPS: Record<string, Word<Step>> = {
  give: (item: string) => world.give(item),
  giveTo: (item: string, who: string) => world.give(item, who),
  lose: (item: string) => world.lose(item),
  put: (item: string, place: string) => world.put(item, place),
  go: (scene: string) => world.go(scene),
  back: () => words.back(),
  moveTo: (who: string, scene: string) => actor(who).moveTo(scene === "" ? null : scene),
  playAs: (who: string) => world.playAs(who),
  award: (points: number, id: string) => words.award(points).id(id),
  end: (ending: string) => world.end(ending),
  run: (script: string) => world.run(script),
  startTimer: (id: string) => timer(id).start(),
  stopTimer: (id: string) => timer(id).stop(),
  walkTo: (who: string, place: string) => actor(who).walkTo(place),
  face: (who: string, towards: string) => actor(who).face(towards),
  act: (who: string, pose: string) => actor(who).act(pose),
  animate: (thing: string, clip: string) => words.animate(thing, clip),
  sound: (key: string) => words.sound(key),
  music: (key: string) => words.music(key === "" ? null : key),
  video: (key: string) => words.video(key),
  fade: (to: "out" | "in") => words.fade(to),
  shake: () => words.shake(),
  wait: (ms: number) => words.wait(ms),
  signal: (name: string) => words.signal(name),
};

export const isWord = (name: string): boolean => Object.hasOwn(TESTS, name) || Object.hasOwn(STEPS, name);

/** What a call means in an adventure. Nothing for a function that is not one of its words. */
export function externalOf(name: string, given: readonly Value[]): { test: Condition } | { step: Step } | undefined {
  const test = Object.hasOwn(TESTS, name) ? TESTS[name] : undefined;
  const word = test ?? (Object.hasOwn(STEPS, name) ? STEPS[name] : undefined);
  if (!word) return undefined;
  if (given.length !== word.length) {
    throw new Refusal(`${name}() is given ${given.length} arguments.`, `Declare it and call it with ${word.length}.`);
  }
  if (given.some((value) => typeof value === "object")) {
    throw new Refusal(
      `${name}() is given a value that only play knows.`,
      "Write the id in quotes, or the number itself.",
      given.flatMap(idsOf),
    );
  }
  const made = word(...(given as never[]));
  return test ? { test: made as Condition } : { step: made as Step };
}

export function unknownExternal(name: string, inAdventure: boolean): Refusal {
  const known = Object.keys({ ...TESTS, ...STEPS });
  const own = `${didYouMean(name, known)}An adventure has: ${known.join(", ")}. For any other, call run("a script of the game").`;
  return new Refusal(
    `nothing answers EXTERNAL ${name}.`,
    inAdventure ? own : `Write it in ink: === function ${name} ===.`,
  );
}

/** Whether other scripts can run during a step, and so change any variable or play any knot. */
export const runsScripts = ({ kind }: Step): boolean => kind === "go" || kind === "back" || kind === "run";
