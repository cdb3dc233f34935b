import type { Json } from "../../kernel/index.ts";
import type { Choice, Condition, Direction, LineValues, Place, Script, Staging, Step, StepOf } from "./steps.ts";

/** Data with methods on its prototype, so that it still compares and prints as plain data. */
export function withMethods<Data extends object, Methods extends object>(data: Data, methods: Methods): Data & Methods {
  return Object.assign(Object.create(methods), data);
}

type Keyed<Data> = Data & {
  /** Names it, which a second one under the same owner needs. Saves remember it by this name. */
  id(key: string): Data;
};

function keyed<Data extends object>(data: Data): Keyed<Data> {
  return withMethods(data, { id: (key: string): Data => ({ ...data, key }) });
}

export const not = (condition: Condition): Condition => ({ kind: "not", condition });
export const all = (...conditions: Condition[]): Condition => ({ kind: "all", conditions });
export const any = (...conditions: Condition[]): Condition => ({ kind: "any", conditions });

/** Runs a script if the condition holds, and otherwise what `.else(...)` is given. */
export function when(condition: Condition, ...script: Script[]): StepOf<"when"> & { else(...script: Script[]): Step } {
  const step = { kind: "when", condition, script, otherwise: [] } as const;
  return withMethods(step, { else: (...otherwise: Script[]): Step => ({ ...step, otherwise }) });
}

/** The next rung each time, then the last for ever. */
export function ladder(...rungs: Script[]): Keyed<Step> {
  return keyed<Step>({ kind: "ladder", options: rungs });
}

/** One of the options, by seeded chance. */
export function random(...options: Script[]): Keyed<Step> {
  return keyed<Step>({ kind: "random", options });
}

/** Adds to the score, the first time only. */
export function award(points: number): Keyed<Step> {
  return keyed<Step>({ kind: "award", points });
}

/** A menu of choices. It returns after each, until one leaves or none is left. */
export function talk(choices: Readonly<Record<string, Choice>>): Keyed<Step> {
  return keyed<Step>({ kind: "talk", choices });
}

export type ChoiceBuilder = Choice & {
  /** Offers it only while the condition holds. Several must all hold. */
  if(condition: Condition): ChoiceBuilder;
  /** Spends it when it is picked. */
  once(): ChoiceBuilder;
  /** Closes the innermost talk after it. */
  leave(): ChoiceBuilder;
  /** The player does not say the text aloud. */
  quietly(): ChoiceBuilder;
};

/** A choice: the player says `text`, and then the script runs. */
export function ask(text: string, ...script: Script[]): ChoiceBuilder {
  const build = (choice: Choice): ChoiceBuilder =>
    withMethods(choice, {
      if: (shown: Condition) => build({ ...choice, shown: "shown" in choice ? all(choice.shown, shown) : shown }),
      once: () => build({ ...choice, single: true }),
      leave: () => build({ ...choice, leaves: true }),
      quietly: () => build({ ...choice, silent: true }),
    });
  return build({ kind: "ask", text, script });
}

/** Named topics. It starts at the first, moves on with `topic(name)`, and is over when a topic runs out. */
export const dialogue = (topics: Readonly<Record<string, Script>>): Step => ({ kind: "dialogue", topics });
/** Goes on at a topic of the dialogue around it, and does not come back. */
export const topic = (name: string): Step => ({ kind: "topic", topic: name });
/** Ends the choice that it stands in, or else its script. */
export const stop = (): Step => ({ kind: "stop" });
/** Goes to the scene that the player came from. */
export const back = (): Step => ({ kind: "back" });
/** The lanes' cues overlap. Their writes commit in written order. */
export const parallel = (...lanes: Script[]): Step => ({ kind: "parallel", lanes });

/** One script for several verbs: `{ ...on(["push", "pull"], "It is stuck.") }`. */
export function on<const Verb extends string>(verbs: readonly Verb[], ...script: Script[]): Record<Verb, Step> {
  const shared: Step = { kind: "shared", verb: verbs[0] ?? "", script };
  return Object.fromEntries(verbs.map((verb) => [verb, shared])) as Record<Verb, Step>;
}

export type Speech = Step & {
  /** Shows the speaker's portrait of that name, and plays their clip `<mood>-talk`. */
  mood(mood: string): Step;
};

export function speech(line: StepOf<"line">): Speech {
  return withMethods(line, { mood: (feeling: string): Step => ({ ...line, feeling }) });
}

/** The player speaks. With `values`, `{name}` in the text shows a variable. */
export const say = (text: string, values?: LineValues): Speech => speech({ kind: "line", manner: "say", text, values });
export const narrate = (text: string, values?: LineValues): Step => ({ kind: "line", manner: "narrate", text, values });
/** A notice in the status line. The script does not wait for it. */
export const flash = (text: string, values?: LineValues): Step => ({ kind: "line", manner: "flash", text, values });

export const staging = (cue: Staging): Step => ({ kind: "staging", cue });
export const walkTo = (to: Place): Step => staging({ type: "walk", to });
export const face = (towards: Direction | Place): Step => staging({ type: "face", towards });
/** Plays one of the player's poses through. */
export const act = (pose: string): Step => staging({ type: "pose", pose, hold: false });
/** Plays one of a thing's clips through. */
export const animate = (thing: string, clip: string): Step => staging({ type: "animate", thing, clip });
/** A pause in a script. Game time stands still. */
export const wait = (ms: number): Step => staging({ type: "wait", ms });
export const sound = (key: string): Step => staging({ type: "sound", key });
/** Changes the music until the next scene that names its own. `null` stops it. */
export const music = (key: string | null): Step => staging({ type: "music", key });
export const fade = (to: "out" | "in", ms = 400): Step => staging({ type: "fade", to, ms });
export const pan = (to: Place | null, ms = 800): Step => staging({ type: "pan", to, ms });
export const shake = (ms = 400, strength = 3): Step => staging({ type: "shake", ms, strength });
export const theme = (name: string): Step => staging({ type: "theme", theme: name });
/** Plays a film, which the player can skip. Its subtitles are the `.vtt` file beside it. */
export const video = (key: string): Step => staging({ type: "video", key });
/** Tells the page, which hears `adventure:signal`. A load, a rewind, a hint and a proof send none. */
export const signal = (name: string, data: Json = null): Step => staging({ type: "signal", name, data });
